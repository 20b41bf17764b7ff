#!/usr/bin/env bash
# `make installcheck`: builds programs against the installed library, as its users would.
# TTT_CLI_SOURCES and TTT_BRAIN_SOURCES list the files of the two larger ones, and
# TTT_CLI_FLAGS has what else the first needs.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"
cd "$TTT_SOURCE_DIR"

scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"

export PKG_CONFIG_PATH=$TTT_INSTALLED_LIBDIR/pkgconfig LD_LIBRARY_PATH=$TTT_INSTALLED_LIBDIR
read -ra build_flags <<<"$CFLAGS -O0 $LDFLAGS"
read -ra ttt_flags <<<"$(pkg-config --cflags --libs ttt)"

# compile COMPILER PROGRAM ARGUMENT...
compile() {
    $1 "${build_flags[@]}" "${@:3}" "${ttt_flags[@]}" -o "$scratch/$2"
}

shared_library_works() {
    compile "$CC" shared tests/abi/portable_test.c
    "$scratch/shared"
}

static_library_works() {
    read -ra ttt_flags <<<"$(pkg-config --static --cflags --libs ttt)"
    ttt_flags=("${ttt_flags[@]/#-lttt/$TTT_INSTALLED_LIBDIR/libttt.a}")
    compile "$CC" static tests/abi/portable_test.c
    LD_LIBRARY_PATH='' "$scratch/static"
}

header_serves_cxx() {
    compile "$CXX" cxx -Wall -Wextra -Wpedantic -Werror -x c++ - -x none <<'END'
#include <ttt.h>
#include <cstdio>
int main() { std::puts(ttt_version()); }
END
    [[ $("$scratch/cxx") == "$TTT_VERSION" ]]
}

# example_says SOURCES INPUT OUTPUT ARGUMENT...
example_says() {
    # shellcheck disable=SC2046 # one word for each file
    compile "$CC" example -D_GNU_SOURCE -pthread $(tr -s ' \t' '\n' <<<"$1" | grep '\.c$')
    printf %b "$2" | "$scratch/example" "${@:4}" >"$scratch/output"
    grep -q "$3" "$scratch/output"
}

cli_plays() {
    read -ra ttt_flags <<<"${ttt_flags[*]} $TTT_CLI_FLAGS"
    example_says "$TTT_CLI_SOURCES" '1\n2\n4\n' 'Computer wins' play
}

check "pkg-config knows this release" pkg-config --exact-version="$TTT_VERSION" ttt
check "a C program works with the installed library" shared_library_works
check "hello builds and plays" example_says examples/hello/hello.c 'a1\nb1\nc2\n' 'Computer wins'
check "ttt builds and plays" cli_plays
check "pbrain-ttt builds and answers" example_says "$TTT_BRAIN_SOURCES" 'START 15\nEND\n' OK
if [[ -e $TTT_INSTALLED_LIBDIR/libttt.a ]]; then
    check "a C program works with the static library" static_library_works
fi
if [[ $CXX == false ]]; then
    skip "the header serves C++" "no C++ compiler"
else
    check "the header serves C++" header_serves_cxx
fi
