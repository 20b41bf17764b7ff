# shellcheck shell=bash
# Sourced by each of .ci/checks/NN-name.sh:
#
#     source "$(dirname "$0")/../lib.sh"
#     need luajit
#     use_installed_library
#     check "the LuaJIT sample plays a game" luajit examples/ffi/luajit/game.lua
#
# A script runs from the top of the tree, alone or beside another. It ends by printing its counts,
# and fails if a check did or if any other command stopped it.
#
#   $root     the top of the tree
#   $build    the build that `./run test` makes
#   $prefix   where that build is installed
#   $scratch  an empty folder for this script
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # for the scripts that source this
build=$root/build/native
prefix=$root/build/prefix
scratch=$root/build/ci/$(basename "$0" .sh)
passed=0 failed=0 skipped=0

cd "$root"
rm -rf "$scratch"
mkdir -p "$scratch"

# need PACKAGE...: installs the Debian packages that are missing. Keep each call on one line at the
# left margin, where .ci/run finds it and installs for all the scripts at once.
need() {
    "$root/.ci/need" "$@"
}

# check NAME COMMAND...: counts a command or a function as one test, and shows its output if it
# fails. A function runs in a subshell and stops at its first failing command.
check() {
    local name=$1 log=$scratch/check.log status
    shift
    set +e
    (
        set -e
        "$@"
    ) >"$log" 2>&1
    status=$?
    set -e
    if ((status == 0)); then
        passed=$((passed + 1))
        echo "PASS: $name"
    else
        failed=$((failed + 1))
        tail -n 200 "$log"
        echo "FAIL: $name"
    fi
}

# skip NAME REASON
skip() {
    skipped=$((skipped + 1))
    echo "SKIP: $1 ($2)"
}

# Lets compilers, pkg-config, the loader and the shell find the installed library and programs.
use_installed_library() {
    [[ -e $prefix/lib/pkgconfig/ttt.pc ]] || "$root/run" build
    export PATH=$prefix/bin:$PATH
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    export LD_LIBRARY_PATH=$prefix/lib
}

# Lists the library's C files, for a build without configure.
library_sources() {
    find lib -name '*.c' -not -path '*/tools/*' | LC_ALL=C sort
}

# at_exit COMMAND: runs when the script ends. Use it in place of a trap.
exit_commands=()
at_exit() {
    exit_commands+=("$1")
}

finish() {
    local status=$? command
    for command in "${exit_commands[@]}"; do
        eval "$command" || true
    done
    if ((status != 0)); then
        failed=$((failed + 1))
        echo "FAIL: $0 stopped with status $status"
    fi
    echo "$passed passed, $failed failed, $skipped skipped"
    exit $((failed > 0))
}
trap finish EXIT
