#!/usr/bin/env bash
# Release 1.0, taken from its commit: its programs and its tests on today's code.
source "$(dirname "$0")/../lib.sh"
source "$root/.ci/release.sh"
need check git

unpack_release || exit 0
use_installed_library
cd "$release"

# The tests that keep to ttt.h and take seconds. The rest reach into the library.
tests=(game_test players_test engine/handle_test engine/play_test
    engine/solver_test ink/ink_test peer/peer_test peer/crossing_test record/files_test
    record/reading_test record/record_test record/round_trip_test rules/lines_test
    rules/random_play_test strategy/strategy_test)

compile() {
    cc -w -D_GNU_SOURCE -DTTT_SOURCE_DIR="\"$release\"" -Iinclude -pthread "$@"
}

# All is linked with 1.0's own library, and finds today's by the same name.
builds() {
    local sources helpers
    mapfile -t sources < <(library_sources)
    mkdir -p {out,old-host,old-guest}/examples/cli out/helpers
    compile -DTTT_THREADS -shared -fPIC "${sources[@]}" -o out/libttt.so.0 \
        -Wl,--version-script=lib/ttt.map,-soname,libttt.so.0
    mapfile -t sources < <(find examples/cli examples/common -name '*.c' -not -name libedit.c)
    compile "${sources[@]}" out/libttt.so.0 -o out/examples/cli/ttt

    # A bare socket is greeted with today's highest version, and 2 is no longer a foreign one.
    sed -i 's/\(expect([&a-z]*, "\)TTT 1 1/\1/; s/"TTT 2 2/"TTT 99 99/' tests/cli/network/*.c
    helpers=(tests/{support/main,support/support,engine/helpers,engine/puzzles,ink/pen}.c
        tests/{cli/network/party,peer/pair,record/describe,rules/naive}.c lib/base/text.c)
    for source in "${helpers[@]}"; do
        compile -c "$source" -o "out/helpers/${source//\//-}.o"
    done
    ar rcs out/helpers.a out/helpers/*.o
}

compile_test() {
    # shellcheck disable=SC2046 # a list of flags
    compile "tests/$1.c" out/helpers.a out/libttt.so.0 $(pkg-config --libs check) -lm -o "$2"
}

unit_test() {
    compile_test "$1" out/test
    [[ $(ldd out/test) == *"$prefix/lib/libttt.so.0"* ]]
    as_in_release "$1" out/test
}

# in_build FOLDER SUITE COMMAND...: the command tests the programs in that folder.
in_build() {
    TTT_SOURCE_DIR=$release TTT_BUILD_DIR=$1 TTT_VERSION=$(pkg-config --modversion ttt) \
        as_in_release "${@:2}"
}

# plays_as ROLE COMMAND: `ttt COMMAND` is all 1.0's, library included, and the other end today's.
plays_as() {
    cat >"old-$1/examples/cli/ttt" <<END
#!/bin/sh
[ "\$1" != $2 ] || LD_LIBRARY_PATH='$release/out' exec '$release/out/examples/cli/ttt' "\$@"
exec '$prefix/bin/ttt' "\$@"
END
    chmod +x "old-$1/examples/cli/ttt"
    in_build "$release/old-$1" "1.0 as the $1" out/network_test
}

check "it builds" builds
((failed == 0)) || exit 0
for test in "${tests[@]}"; do
    check "its $test" unit_test "$test"
done
for test in tests/cli/*_test.sh; do
    check "its $test, on its own ttt" in_build "$release/out" "its ttt: $test" bash "$test"
    check "its $test, on today's ttt" in_build "$build" "$test" bash "$test"
done
test=tests/gomocup/brain_test.sh
check "its $test, on today's pbrain-ttt" in_build "$build" $test bash $test

check "its network test builds" compile_test cli/network/network_test out/network_test
check "its ttt plays itself over loopback" in_build "$release/out" network out/network_test
check "1.0 hosts today's ttt" plays_as host host
check "1.0 joins today's ttt" plays_as guest join
