# shellcheck shell=bash
# Sourced by each of .ci/checks/NN-name.sh:
#
#     source "$(dirname "$0")/../lib.sh"
#     need luajit
#     use_installed_library
#     check "the LuaJIT sample plays a game" luajit examples/ffi/luajit/game.lua
#
# A script runs from the top of the tree, alone or beside another. It has check, skip, at_exit and
# library_sources from tests/support/support.sh, the functions below, and:
#
#   $root     the top of the tree
#   $build    the build that `./run test` makes
#   $prefix   where that build is installed
#   $scratch  an empty folder for this script

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=tests/support/support.sh
source "$root/tests/support/support.sh"

# shellcheck disable=SC2034 # for the scripts that source this
build=$root/build/native
prefix=$root/build/prefix
scratch=$root/build/ci/$(basename "$0" .sh)

cd "$root" || exit
[[ ! -d $scratch ]] || chmod -R u+w "$scratch"
rm -rf "$scratch"
mkdir -p "$scratch"

# need PACKAGE...: installs the Debian packages that are missing. Keep each call on one line at the
# left margin, where .ci/run finds it and installs for all the scripts at once.
need() {
    "$root/run" need "$@"
}

# Lets compilers, pkg-config, the loader and the shell find the installed library and programs.
use_installed_library() {
    [[ -e $prefix/lib/pkgconfig/ttt.pc ]] || "$root/run" build
    export PATH=$prefix/bin:$PATH
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    export LD_LIBRARY_PATH=$prefix/lib
}

# configure_in FOLDER OPTION...: configures a build of this script's own.
configure_in() {
    [[ -e $root/configure ]] || "$root/run" build
    mkdir -p "$1"
    (cd "$1" && "$root/configure" --disable-dependency-tracking "${@:2}")
}

# Sets $outside to an empty folder outside the checkout, for new projects, until the script ends.
make_outside() {
    outside=$(mktemp -d)
    at_exit "rm -rf '$outside'"
}

# snippet PAGE HEADING: prints the first block of code under a heading of a Markdown page.
snippet() {
    awk -v heading="$2" '
        /^#+ / && substr($0, index($0, " ") + 1) == heading { found = 1 }
        found && /^```/ { if (inside++) exit; next }
        inside' "$1"
}

# Prints the games that every other platform must repeat.
native_seeded_game() (
    use_installed_library
    cc -I"$prefix/include" tests/abi/seeded_game.c -L"$prefix/lib" -lttt -o "$scratch/seeded_game"
    "$scratch/seeded_game"
)
