#!/usr/bin/env bash
# The Python package, installed as its users install it and tested outside the checkout.
source "$(dirname "$0")/../lib.sh"
source "$root/.ci/release.sh"
need git python3-build python3-dev python3-numpy python3-pytest python3-setuptools python3-venv python3-wheel mypy

# Debian's modules serve Debian's interpreter, which may not be the first on PATH.
python=/usr/bin/python3
project=$root/examples/ffi/python
tests=$root/tests/ffi/python
export PYTHONDONTWRITEBYTECODE=1 RUFF_NO_CACHE=true MYPY_CACHE_DIR=$scratch/mypy
outside=$(mktemp -d)
at_exit "rm -rf '$outside'"
cd "$outside"

# install VENV REQUIREMENT
install() {
    "$python" -m venv --system-site-packages "$1"
    "$1/bin/pip" install --no-index --no-build-isolation "$2"
}

# The wheel is built from the sdist, which shows that the sdist is whole.
install_wheel() {
    "$python" -m build --no-isolation --outdir dist "$project"
    install from-wheel dist/libttt-*-cp311-abi3-linux_*.whl
}

install_from_git() {
    CFLAGS=-O0 install from-git "git+file://$root#subdirectory=examples/ffi/python"
    [[ $(from-git/bin/python -c 'import ttt; print(ttt.Engine().solve(ttt.Game()).name)') == DRAW ]]
}

# Python itself is built without ASan, so the runtime is preloaded, and its leaks are not ours.
sanitized() {
    CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all' \
        install sanitized dist/libttt-*.tar.gz
    grep -q __asan_init sanitized/lib/*/site-packages/ttt/_native.abi3.so
    LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
        sanitized/bin/python -m pytest -q -W error -p no:cacheprovider --capture=sys \
        --ignore "$tests/envs_test.py" --ignore "$tests/examples_test.py" "$tests"
}

types() {
    (cd "$project" && "$python" -m mypy --exclude /envs/ src setup.py)
    # As a user's program sees the installed package.
    cp "$project/learn.py" .
    "$python" -m mypy --strict --python-executable from-wheel/bin/python learn.py
}

# Debian 12 has no ruff.
lint() {
    if ! command -v ruff; then
        PATH=$root/build/ruff/bin:$PATH
        command -v ruff || micromamba create -qy -p "$root/build/ruff" -c conda-forge 'ruff=0.16'
    fi
    ruff check "$project" "$tests"
    ruff format --check "$project" "$tests"
    ruff check --config "$tests/ruff.toml" "$root/tests/cli"
    ruff format --check --config "$tests/ruff.toml" "$root/tests/cli"
}

# Nor has it Gymnasium. This Python is a later one than built the wheel, which the stable ABI allows.
environments() {
    local tools=$root/build/gymnasium
    [[ -x $tools/bin/python ]] ||
        micromamba create -qy -p "$tools" -c conda-forge python=3.12 'gymnasium>=1.1' pytest mypy
    "$python" -m zipfile -e dist/libttt-*.whl unpacked
    PYTHONPATH=unpacked "$tools/bin/python" -m pytest -q -W error -p no:cacheprovider \
        "$tests/batch_test.py" "$tests/envs_test.py"
    [[ -z ${release-} ]] || PYTHONPATH=unpacked "$tools/bin/python" -m pytest -q -W error \
        --rootdir "$release" "$release/tests/ffi/python/envs_test.py"
    (cd "$project" && "$tools/bin/python" -m mypy src)
}

check "sdist and wheel" install_wheel
check pytest from-wheel/bin/python -m pytest -q -W error -p no:cacheprovider --ignore "$tests/envs_test.py" "$tests"
if unpack_release; then
    # Its header_test.py reaches into the package.
    check "the tests of the last release" from-wheel/bin/python -m pytest -q -W error --rootdir "$release" \
        "$release"/tests/ffi/python/{batch,coach,engine,examples,game,opening,record,strategy}_test.py
fi
check "pytest under ASan and UBSan, from the sdist" sanitized
check "install from a git URL" install_from_git
check "mypy --strict" types
if command -v ruff >/dev/null || command -v micromamba >/dev/null; then
    check ruff lint
else
    skip ruff "neither ruff nor micromamba is on PATH"
fi
if command -v micromamba >/dev/null; then
    check "the Gymnasium environments, and their types" environments
else
    skip "the Gymnasium environments" "micromamba is not on PATH"
fi
