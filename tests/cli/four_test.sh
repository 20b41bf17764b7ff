#!/usr/bin/env bash
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

test_discs_drop_by_column_number() {
    typing "4;4;5;5;6;6;3" --game four --players 2
    says "Four in a row, 7x6" "|   |   |   |(X)|   |   |   |" "    1   2   3   4   5   6   7" \
        "|   |   |[X]|[X]|[X]|[X]|   |" "Player A wins"
}

test_each_bad_move_has_its_reason() {
    typing "1;1;1;1;1;1;1;8;0;b2;a1;what;help" --game four --players 2
    says "Column 1 is full." "8 is off the board. Type a column from 1 to 7." "0 is off the board" \
        "Nothing holds a disc at b2." "a1 is already taken by X." "Type a column from 1 to 7, or help" \
        "drop a disc into that column"
}

test_the_computer_and_its_hint_name_columns() {
    typing "hint;1" --game four --moves 44556 --nodes 20k
    says "Hint: column " "Computer plays column " "Computer wins"
}

test_the_rule_alone_names_the_game_on_any_board() {
    typing 12 --rule gravity --size 12x5 --players 2
    says "Four in a row, 12x5" "|   |(X)|" "  11  12"
    typing 3 --rule gravity --size 3 --players 2
    says "3 in a row (gravity), 3x3" "|   |   |(X)|"
    exits 2 --game four --last-reply
    warns "gravity combines with no other rule"
}

test_columns_are_read_as_people_write_them() {
    local form
    for form in 37712 "3 7 7 1 2" "1. 3 7 2. 7 1 3. 2" "[3, 7, 7, 1, 2]" "c g g a b" \
        "c1 g1 g2 a1 b1" $'3\n7\n7\n1\n2' "https://connect4.gamesolver.org/?pos=37712"; do
        ok convert --game four --to columns <<<"$form"
        [[ $(<out) == 37712 ]]
        ok convert --game four --to columns --moves "$form"
        [[ $(<out) == 37712 ]]
    done
}

test_columns_from_0_need_their_option() {
    exits 1 show <<<"2 6 6 0 1"
    warns "--from-zero"
    exits 1 show --game four --moves "2 6 6 0 1"
    warns "--from-zero"
    ok convert --from-zero --to columns <<<"2 6 6 0 1"
    [[ $(<out) == 37712 ]]
    ok convert --from-zero --to columns --moves "3 3 4"
    [[ $(<out) == 445 ]]
}

test_a_game_is_saved_and_resumed() {
    typing "4;3;save four.sgf" --game four --players 2
    typing 4 four.sgf
    says "Four in a row, 7x6" "|   |   |   |(X)|" "|   |   | O | X |"
}

test_a_position_is_solved() {
    ok solve --game four --moves 4455 --json
    says '"outcome":"win"' '"plies":3'
}

test_analysis_and_review_name_columns() {
    ok solve --game four --moves 44556
    says "    1   2   3   4   5   6   7" "whatever O plays"
    ok solve --game four --moves 445561
    says "by playing column"
    ok analyze --game four --moves 112233
    says "  1  4    100.0%  win in 1       4"
    ok review --game four --moves 1122337 --nodes 20k
    says "7. X 7 " "Best was" "column 4."
}

run_tests
