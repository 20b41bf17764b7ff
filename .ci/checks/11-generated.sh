#!/usr/bin/env bash
# What is generated from ttt.h is current, the packages are complete, and the generator is clean.
source "$(dirname "$0")/../lib.sh"
need clang python3 python3-pytest mypy

generator=lib/tools/bindings
export PYTHONDONTWRITEBYTECODE=1 RUFF_NO_CACHE=true MYPY_CACHE_DIR=$scratch/mypy

# Debian 12 has no ruff.
lint() {
    PATH=$PATH:$root/build/ruff-generator/bin
    command -v ruff || micromamba create -qy -p "$root/build/ruff-generator" -c conda-forge 'ruff=0.16'
    ruff check $generator
    ruff format --check $generator
}

check "nothing is stale, and each package has each function" python3 $generator/generate.py --check
check "mypy --strict" mypy --config-file $generator/pyproject.toml $generator
if command -v ruff >/dev/null || command -v micromamba >/dev/null; then
    check ruff lint
else
    skip ruff "neither ruff nor micromamba is on PATH"
fi
