# shellcheck shell=bash disable=SC2154 # after lib.sh
# For the checks that run release 1.0's tests on today's code.

# Sets $release to a folder with the tree of 1.0, unless the clone is too shallow to have it.
unpack_release() {
    local commit=ba3e6b0
    if ! git -C "$root" cat-file -e "$commit" 2>/dev/null; then
        skip "the tests of release 1.0" "this clone lacks its commit"
        return 1
    fi
    release=$scratch/release
    mkdir "$release"
    git -C "$root" archive "$commit" | tar -x -C "$release"
}

# The failures in the output of Check, support.sh, pytest or Node, each with how often it came.
failures_in() {
    LC_ALL=C sed -En 's/^(tests\/[a-z_/]+\.[ch]:[0-9]+): .*/\1/p; s/^FAIL: //p
        s/^(FAILED|ERROR) ([^ ]*::)?([^ []+).*/\3/p; s/^not ok [0-9]+ - //p' "$1" |
        LC_ALL=C sort | uniq -c | sed 's/^ *//'
}

# as_in_release SUITE COMMAND...: the tests pass, but for exactly those listed under [SUITE],
# and under [SUITE, with data] if $TTT_TEST_DATA is set.
as_in_release() {
    local suite=$1 log=$scratch/release.log
    "${@:2}" >"$log" 2>&1 || true
    cat "$log"
    grep -aqE '(^| )[1-9][0-9]* passed|^# pass [1-9]' "$log"
    awk -v head="[$suite]" -v also="[$suite${TTT_TEST_DATA:+, with data}]" \
        '/^\[/ { inside = $0 == head || $0 == also } inside && /^[0-9]/' \
        "$root/tests/abi/changed-since-1.0.txt" | sort | diff - <(failures_in "$log" | sort)
}
