#!/usr/bin/env bash
# The tool that makes the book, on a small corner of the game.
source "$TTT_SOURCE_DIR/tests/support/support.sh"

book=$TTT_BUILD_DIR/lib/tools/connect4_book
corner=(from=444444115 ply=10 easy=0)
scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"
cd "$scratch"

goes_on_from_a_journal_that_was_cut_short() {
    "$book" journal=whole "${corner[@]}" >whole.c
    grep -x 'const int ttt_c4_book_size = 7;' whole.c
    head -n 4 whole | head -c -3 >part
    "$book" journal=part "${corner[@]}" >resumed.c
    cmp whole.c resumed.c
    (($(grep -c '\.$' part) == 6))
}

leaves_out_what_is_easy() {
    "$book" journal=whole from=444444115 ply=10 easy=2000000000 | grep -F 'book_size = 1;'
}

refuses() {
    local why=$1
    shift
    if "$book" "$@" 2>errors; then return 1; fi
    grep "$why" errors
}

check "it goes on from a journal that was cut short" goes_on_from_a_journal_that_was_cut_short
check "it leaves out what is easy" leaves_out_what_is_easy
check "it needs a journal" refuses "must be named"
check "it refuses a full column" refuses "overfills" journal=none from=4444444
