#!/usr/bin/env bash
# Cross-builds for Windows with MinGW-w64, and runs the results under Wine.
source "$(dirname "$0")/../lib.sh"
need gcc-mingw-w64-x86-64-win32 wine wine64 xvfb xauth xdotool imagemagick cmake

host=x86_64-w64-mingw32
bin=$scratch/prefix/bin
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'

builds() {
    configure_in "$scratch/build" --host=$host --build="$(gcc -dumpmachine)" \
        --prefix="$scratch/prefix" --disable-static --enable-amalgamation CFLAGS=-O2
    make -C "$scratch/build" install amalgamation tests/abi/{portable_test,seeded_game}.exe
    cp "$scratch"/build/tests/abi/.libs/*.exe "$bin"
}

dll_exports_the_header_and_needs_only_the_system() {
    $host-objdump -p "$1/libttt-0.dll" >"$scratch/dll"
    diff <(sort "$scratch/build/lib/ttt.sym") \
        <(sed -n '/Name Pointer. Table/,/^$/s/.*[0-9]\] //p' "$scratch/dll" | sort)
    diff <(printf '%s\n' KERNEL32.dll msvcrt.dll) <(sed -n 's/.*DLL Name: //p' "$scratch/dll")
}

plays_the_seeded_game() {
    wine "$bin/seeded_game.exe" | tr -d '\r' >"$scratch/games"
    native_seeded_game | diff - "$scratch/games"
}

# GCC does not align this stack for AVX2, so no move of a vector may count on it, however it is built.
kernels_agree() {
    $host-gcc "$@" -Iinclude tests/engine/gomoku/kernels_check.c lib/engine/backends/gomoku/nnue/kernels*.c \
        -o "$scratch/kernels.exe"
    $host-objdump -d "$scratch/kernels.exe" >"$scratch/kernels.s"
    (($(grep -cE 'vmov(dqa|ap[sd]).*[yz]mm' "$scratch/kernels.s") == 0))
    wine "$scratch/kernels.exe"
}

# cmake_project HEADING OPTION...: cross-builds a snippet of docs/building.md as a new project.
cmake_project() {
    mkdir "$outside/$1"
    cd "$outside/$1"
    snippet "$root/docs/building.md" "$1" >CMakeLists.txt
    cp "$root/tests/abi/portable_test.c" game.c
    ln -s "$root" libttt
    cmake -B out -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$host-gcc "${@:2}"
    cmake --build out
}

cmake_finds_the_dll() {
    cmake_project find_package -DCMAKE_PREFIX_PATH="$scratch/prefix"
    WINEPATH=$bin wine out/game.exe
}

cmake_builds_the_same_dll() {
    cmake_project add_subdirectory -DBUILD_SHARED_LIBS=ON
    dll_exports_the_header_and_needs_only_the_system out/libttt/lib
    WINEPATH=$PWD/out/libttt/lib wine out/game.exe
}

pbrain_blocks_a_four() {
    printf '%s\r\n' 'START 15' 'INFO timeout_turn 1000' BOARD 0,7,2 0,0,1 1,7,2 14,0,1 2,7,2 \
        14,14,1 3,7,2 DONE >"$scratch/commands"
    : >"$scratch/answers"
    # shellcheck disable=SC2094 # END waits for the answer, as a manager's would
    {
        cat "$scratch/commands"
        for _ in {1..600}; do
            grep -q '^[0-9]' "$scratch/answers" || sleep 0.1
        done
        printf 'END\r\n'
    } | wine "$bin/pbrain-ttt.exe" >"$scratch/answers"
    diff <(printf '%s\n' OK 4,7) <(tr -d '\r' <"$scratch/answers" | grep -v ^MESSAGE)
}

window_plays() {
    # Wine closes its desktop soon after the last program ends: do not start in the middle of that.
    wineserver -w
    tests/win32/play.sh "$bin/ttt-win32.exe" "$scratch"
}

check "the library and the programs build for Windows" builds
((failed == 0)) || exit 0

# One display for everything, since Wine's server keeps the one that it starts with. Without
# -noreset it would restart whenever its last client left, and drop one that was just connecting.
mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 800x600x24 -nolisten tcp -noreset \
    3>"$scratch/display" 2>"$scratch/xvfb.log" &
at_exit "wineserver -k; wineserver -w; kill $!; rm -rf '$WINEPREFIX'"
read -r display <"$scratch/display"
export DISPLAY=:$display

check "the DLL exports the header, and needs only the system" \
    dll_exports_the_header_and_needs_only_the_system "$bin"
check "Wine starts" wineboot --init
check "the library works under Wine" wine "$bin/portable_test.exe"
check "the seeded games are the same under Wine" plays_the_seeded_game
check "the AVX2 kernels equal the portable ones under Wine" kernels_agree -O2
check "so they do without optimization" kernels_agree -O0
make_outside
check "CMake finds the installed DLL" cmake_finds_the_dll
check "CMake builds the same DLL" cmake_builds_the_same_dll
check "pbrain-ttt.exe blocks a four" pbrain_blocks_a_four
check "ttt-win32.exe plays by mouse, keys and menu" window_plays
