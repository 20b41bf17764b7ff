#!/usr/bin/env bash
# New CMake projects outside the checkout, made from the snippets of docs/building.md. The one for
# Windows is in 20-windows.sh, where Wine runs.
source "$(dirname "$0")/../lib.sh"
need cmake ninja-build g++ clang gcc-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user

native_seeded_game >"$scratch/games"
make -s -C "$build" amalgamation
make_outside
export CMAKE_GENERATOR=Ninja CFLAGS='-Wall -Wextra -Wpedantic -Wshadow -Werror'

# project NAME HEADING: enters a new project, whose game.c passes over the whole interface.
project() {
    mkdir "$outside/$1"
    cd "$outside/$1"
    snippet "$root/docs/building.md" "$2" >CMakeLists.txt
    cp "$root/tests/abi/portable_test.c" game.c
}

build_project() {
    cmake -B out "$@"
    cmake --build out
}

# loads PROGRAM FOLDER: whether the program takes the shared library from there; "" for none.
loads() {
    [[ $(ldd "$1" | sed -n 's|.*libttt\.so\.0 => \(.*\)/.*|\1|p') == "$2" ]]
}

# Of what is committed.
fetches_from_git() {
    project fetched FetchContent
    sed -i -e "s|GIT_REPOSITORY .*|GIT_REPOSITORY \"file://$root\"|" \
        -e "s|GIT_TAG [^ )]*|GIT_TAG $(git -C "$root" rev-parse HEAD)|" CMakeLists.txt
    build_project
    out/game
    loads out/game ""
    cmake --install out --prefix installed
    [[ ! -e installed ]]
}

# A project in C++ alone, with a program named ttt and a path that holds a space and "tools".
is_a_subdirectory() {
    mkdir "$outside/tools"
    project "tools/sub directory" add_subdirectory
    mkdir libttt
    cp -R "$root"/{configure.ac,include,lib,ttt.pc.in} libttt
    sed -i 's/(game C)/(game CXX)/; s/game\.c/play.cpp/; s/(game \([pP]\)/(ttt \1/' CMakeLists.txt
    cp "$root/examples/ffi/cpp/play.cpp" .
    build_project -DBUILD_SHARED_LIBS=ON -DTTT_INSTALL=ON -DCMAKE_CXX_STANDARD=17 \
        -DCMAKE_INSTALL_PREFIX="$outside/by-cmake" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    out/ttt | grep 'X wins'
    cmake --install out
    sed -n 's|.*"file": ".*/libttt/\(.*\.c\)".*|\1|p' out/compile_commands.json >"$scratch/compiled"
}

compiles_what_automake_does() {
    diff <(sort "$scratch/compiled") \
        <(sed -n 's|^/\* =* \(.*\.c\) =* \*/$|\1|p' "$build/amalgamation/ttt.c" | sort)
}

describe_library() {
    (cd "$1/lib" && ls libttt.so*)
    readelf -d "$1/lib/libttt.so" | grep SONAME
    nm -D --defined-only --with-symbol-versions "$1/lib/libttt.so" | cut -d ' ' -f 2-
    PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --modversion ttt
}

matches_libtools() {
    describe_library "$prefix" >"$scratch/libtool"
    describe_library "$outside/by-cmake" | diff "$scratch/libtool" -
}

# is_found_after_a_move NAME PREFIX
is_found_after_a_move() {
    project "$1" find_package
    cp -a "$2" moved
    build_project -DCMAKE_PREFIX_PATH="$PWD/moved"
    out/game
    loads out/game "$PWD/moved/lib"
    ! grep -F "$2" out/build.ninja
}

# finds PREFIX REQUEST OPTION...
finds() {
    local folder
    folder=$(mktemp -d -p "$outside")
    printf '%s\n' 'cmake_minimum_required(VERSION 3.19)' 'project(probe NONE)' \
        "find_package(ttt $2 REQUIRED)" "find_package(ttt REQUIRED)" >"$folder/CMakeLists.txt"
    cmake -S "$folder" -B "$folder/out" -DCMAKE_PREFIX_PATH="$1" "${@:3}"
}

judges_versions() {
    local version request
    version=$(sed -n 's/^Version: //p' "$prefix/lib/pkgconfig/ttt.pc")
    for request in "" 1 1.1 "$version EXACT" "1.0...$version" "1.0...<99"; do
        finds "$prefix" "$request"
    done
    for request in 99 "$version.1" "1.0 EXACT" "1.0...<$version" 0.1...1.0; do
        if finds "$prefix" "$request"; then return 1; fi
    done
}

judges_pointer_sizes() {
    local install size=$(($(getconf LONG_BIT) / 8))
    for install in "$prefix" "$outside/by-cmake"; do
        finds "$install" 1.1 -DCMAKE_SIZEOF_VOID_P=$size
        { finds "$install" "" -DCMAKE_SIZEOF_VOID_P=2 2>&1 || true; } | grep "($((size * 8))bit)"
    done
}

names_a_missing_static_library() {
    { finds "$prefix" 1.1 -DTTT_SHARED=OFF 2>&1 || true; } | grep 'TTT_SHARED is OFF'
}

builds_for_aarch64() {
    project aarch64 add_subdirectory
    ln -s "$root" libttt
    cp "$root/tests/abi/seeded_game.c" .
    printf '%s\n' 'add_executable(seeded_game seeded_game.c)' \
        'target_link_libraries(seeded_game PRIVATE ttt::ttt)' >>CMakeLists.txt
    build_project -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
        -DCMAKE_EXE_LINKER_FLAGS=-static
    qemu-aarch64 out/game
    qemu-aarch64 out/seeded_game | diff "$scratch/games" -
}

# Microsoft's compiler does not run here, so clang compiles the branches that it would take. As
# clang accepts more, they are also searched for the headers and the words that MSVC lacks.
suits_msvc() {
    local clang=(clang --target=x86_64-w64-mingw32 -std=c11 -fms-extensions -DTTT_THREADS -DAS_MSVC)
    local headers='intrin|immintrin|limits|stdarg|stdbool|stddef|stdint|stdlib|string|time|windows'
    local words='__(attribute|builtin|asm|typeof|extension|int128|restrict__|atomic|sync)\w*'
    words+='|_Atomic|_Complex|max_align_t|aligned_alloc|ssize_t'
    # MinGW's headers give __forceinline another meaning.
    sed -E -e '/^#include "ttt.h"/d; s/_MSC_VER/AS_MSVC/g; s/__(GNUC|clang|x86_64|SIZEOF_INT128)__/NOT_MSVC/g' \
        -e 's/__forceinline/inline/g' include/ttt.h "$1" >"$scratch/msvc.c"
    sed 's/^# *include <\(.*\)>/HEADER \1/' "$scratch/msvc.c" | "${clang[@]}" -E -P - >"$scratch/msvc.i"
    if grep -Ew "$words|^HEADER" "$scratch/msvc.i" | grep -Ev "^HEADER ($headers)\.h"; then
        return 1
    fi
    "${clang[@]}" -Wpedantic -Wvla -Wgnu -Werror -fsyntax-only "$scratch/msvc.c"
}

what_msvc_lacks_is_noticed() {
    local line
    suits_msvc /dev/null
    for line in '#include <stdatomic.h>' 'int f(int n) { return __builtin_ctz(n); }' \
        'int f(int n) { int a[n]; return a[0] = n; }'; do
        echo "$line" >"$scratch/lacking.c"
        if suits_msvc "$scratch/lacking.c"; then return 1; fi
    done
}

check "FetchContent from a git URL gives a static library" fetches_from_git
check "add_subdirectory gives a shared one" is_a_subdirectory
check "CMake compiles the files that Automake does" compiles_what_automake_does
check "its library has the names and symbols of libtool's" matches_libtools
check "find_package finds a moved Autotools install" is_found_after_a_move found "$prefix"
check "find_package finds a moved CMake install" is_found_after_a_move again "$outside/by-cmake"
check "find_package judges versions" judges_versions
check "find_package passes over another size of pointer" judges_pointer_sizes
check "find_package names a missing static library" names_a_missing_static_library
check "AArch64 passes the portable test and plays the same seeded games" builds_for_aarch64
check "the sources use nothing that MSVC is known to lack" suits_msvc "$build/amalgamation/ttt.c"
check "what MSVC lacks is noticed" what_msvc_lacks_is_noticed
