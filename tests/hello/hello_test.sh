#!/usr/bin/env bash
# Plays the smallest example as a person would.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"

# says TEXT LINE...: whether typing the lines brings up the text.
says() {
    local output
    output=$(printf '%s\n' "${@:2}" | "$TTT_BUILD_DIR/examples/hello/hello")
    echo "$output"
    [[ $output == *"$1"* ]]
}

# The only safe reply to a corner is the centre, and the block on c1 then threatens a3.
check "the computer takes its win" says $'O . .\n. O X\nX X O\nComputer wins' a1 b1 c2
check "forced moves end in a draw" says Draw a1 b1 a3 c2 c3 b3
check "a taken cell gets its reason" says "Try again: the cell is occupied." a1 $' B2\r'
check "so does a mistyped one" says "Try again: the text cannot be read." what

readme_shows_it() {
    awk '/^```/ { inside = /^```c$/; next } inside' "$TTT_SOURCE_DIR/README.md" |
        diff - "$TTT_SOURCE_DIR/examples/hello/hello.c"
}
check "the README shows this very program" readme_shows_it
