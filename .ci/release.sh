# shellcheck shell=bash disable=SC2154 # after lib.sh
# For the checks that run the last release's own tests on today's code.

release_commit=d5f0254 # 1.1.0

# leave_out FILE NAME: turns off one test in C, shell, Python or JavaScript.
leave_out() {
    sed -i -e "/^START_TEST($2)/{n;s/{/{ test_skip(\"left out\");/}" \
        -e "s/^\(def \)\?\(test_$2(\)/\1left_out_\2/; s/ check \"$2\"/ :/" \
        -e "s/^test(\(\"$2\"\)/test.skip(\1/" "$1"
}

# Sets $release to a folder with the release's tree, unless the clone is too shallow to have it.
unpack_release() {
    local file name
    if ! git -C "$root" cat-file -e $release_commit 2>/dev/null; then
        skip "the tests of the last release" "this clone lacks its commit"
        return 1
    fi
    release=$scratch/release
    mkdir "$release"
    git -C "$root" archive $release_commit | tar -x -C "$release"
    while read -r file name; do
        leave_out "$release/tests/$file" "$name"
    done < <(grep '^[a-z]' "$root/tests/abi/left-out.txt")
}
