#!/usr/bin/env bash
# The ways to put the library into another project, with the snippets of docs/building.md.
source "$(dirname "$0")/../lib.sh"
need check clang cmake meson ninja-build

use_installed_library
single=$scratch/build/amalgamation

# Every option is turned the other way here, with the tests that could tell.
amalgamation_passes_the_tests() {
    local tests=(base/system_test strategy/strategy_test strategy/levels_test engine/handle_test
        engine/budget_test engine/signature_test faults/sequences_test)
    unset LD_LIBRARY_PATH PKG_CONFIG_PATH
    configure_in "$scratch/build" --enable-amalgamation --prefix="$scratch/prefix" \
        --disable-shared --disable-threads --enable-compact-table --without-gtk CFLAGS=-O1 \
        ac_cv_func_clock_gettime=no ac_cv_func_getentropy=no
    make -s -C "$scratch/build" -j "$(nproc)" check VERBOSE=1 self_play_tools= proof_tools= \
        unit_tests="${tests[*]/#/tests/}" script_tests=tests/hello/hello_test.sh
}

# Every build of the amalgamation in CI does the same for gcc.
compiles_without_warnings() {
    "$@" -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Werror -c "$single/ttt.c" -o "$scratch/ttt.o"
}

# try HEADING FILE COMMAND: saves the snippet as FILE in a new project, and builds and runs `game`.
try() {
    local project=$scratch/${1// /-}
    mkdir "$project"
    snippet docs/building.md "$1" >"$project/$2"
    cp tests/abi/portable_test.c "$project/game.c"
    [[ $1 != "One file" ]] || cp "$single"/ttt.[ch] "$project"
    cd "$project"
    eval "$3"
    ./game
}

links_statically() {
    make -s -C "$scratch/build" install
    unset LD_LIBRARY_PATH
    PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig try Statically build.sh 'sh build.sh'
}

found_statically() {
    unset LD_LIBRARY_PATH
    CMAKE_PREFIX_PATH=$scratch/prefix try find_package CMakeLists.txt \
        'cmake -B out -DTTT_SHARED=OFF && cmake --build out && cd out'
    [[ $(ldd game) != *libttt* ]]
}

check "the amalgamation passes the tests" amalgamation_passes_the_tests
check "ttt.c draws no warning from clang" compiles_without_warnings clang -DTTT_THREADS
check "the one-file snippet" try "One file" build.sh 'sh build.sh'
check "the pkg-config snippet" try pkg-config build.sh 'sh build.sh'
check "the static snippet" links_statically
check "find_package takes the static library when asked" found_statically
check "the Meson snippet" try Meson meson.build 'meson setup out && meson compile -C out && cd out'
