#!/usr/bin/env bash
# The last release, taken from its commit: its programs and its tests on today's code.
source "$(dirname "$0")/../lib.sh"
source "$root/.ci/release.sh"
need check git

unpack_release || exit 0
use_installed_library
cd "$release"

# The rest reach into the library, pin a search's node counts, or take long.
tests=(batch board game players engine/{coach,handle,levels,play,solver}
    engine/connect4/{play,solver} faults/corners ink/ink opening/{engine,opening}
    peer/{crossing,match,peer} rules/{gravity,lines,random_play,threats} strategy/{levels,strategy}
    record/{charset,exports,files,fixtures,graft,lossless,reading,record,renlib,round_trip,tree})

# The linker drops what only a test that is left out calls.
compile() {
    cc -w -D_GNU_SOURCE -DTTT_SOURCE_DIR="\"$release\"" -Iinclude -pthread -ffunction-sections "$@" \
        -Wl,--gc-sections
}

# All is linked with the release's own library, and finds today's by the same name.
builds() {
    local sources helpers
    mapfile -t sources < <(library_sources)
    mkdir -p {out,old-host,old-guest}/examples/cli out/helpers
    compile -DTTT_THREADS -shared -fPIC "${sources[@]}" -o out/libttt.so.0 \
        -Wl,--version-script=lib/ttt.map,-soname,libttt.so.0
    mapfile -t sources < <(find examples/cli examples/common -name '*.c' -not -name libedit.c)
    compile "${sources[@]}" out/libttt.so.0 -o out/examples/cli/ttt

    # A bare socket is greeted with today's highest version, and 3 is no longer a foreign one.
    sed -i 's/\(expect([&a-z]*, "\)TTT 1 2/\1/; s/"TTT 3 4/"TTT 99 99/' tests/cli/network/*.c
    # Today's gives each test a folder of its own, since ttt no longer replaces another's files.
    cp "$root/tests/cli/cli.sh" tests/cli
    helpers=(tests/{support/main,support/support,engine/helpers,engine/puzzles,ink/pen}.c
        tests/{cli/network/party,peer/pair,record/describe,rules/naive}.c lib/base/text.c)
    for source in "${helpers[@]}"; do
        compile -c "$source" -o "out/helpers/${source//\//-}.o"
    done
    ar rcs out/helpers.a out/helpers/*.o
}

compile_test() {
    # shellcheck disable=SC2046 # a list of flags
    compile "tests/$1_test.c" out/helpers.a out/libttt.so.0 $(pkg-config --libs check) -lm -o "$2"
}

unit_test() {
    compile_test "$1" out/test
    [[ $(ldd out/test) == *"$prefix/lib/libttt.so.0"* ]]
    out/test
}

# in_build FOLDER COMMAND...: the command tests the programs in that folder.
in_build() {
    TTT_SOURCE_DIR=$release TTT_BUILD_DIR=$1 TTT_VERSION=$(pkg-config --modversion ttt) "${@:2}"
}

# With no test left out.
on_its_own_ttt() {
    in_build "$release/out" bash <(git -C "$root" show "$release_commit:$1")
}

# plays_as ROLE COMMAND: `ttt COMMAND` is all the release's, library included, and the other end today's.
plays_as() {
    cat >"old-$1/examples/cli/ttt" <<END
#!/bin/sh
[ "\$1" != $2 ] || LD_LIBRARY_PATH='$release/out' exec '$release/out/examples/cli/ttt' "\$@"
exec '$prefix/bin/ttt' "\$@"
END
    chmod +x "old-$1/examples/cli/ttt"
    in_build "$release/old-$1" out/network_test
}

check "it builds" builds
((failed == 0)) || exit 0
for test in "${tests[@]}"; do
    if [[ $test == record/files && -z ${TTT_TEST_DATA-} ]]; then
        skip "its ${test}_test" "it tests only outside data"
    else
        check "its ${test}_test" unit_test "$test"
    fi
done
for test in tests/cli/*_test.sh; do
    check "its $test, on its own ttt" on_its_own_ttt "$test"
    check "its $test, on today's ttt" in_build "$build" bash "$test"
done
check "its test of the brain, on today's" in_build "$build" bash tests/gomocup/brain_test.sh

check "its network test builds" compile_test cli/network/network out/network_test
check "it hosts today's ttt" plays_as host host
check "it joins today's ttt" plays_as guest join
