#!/usr/bin/env bash
# Opening rules, clocks and draw offers at one terminal.
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

people=(--x Ann --o Bob)

test_each_step_says_who_is_to_do_what() {
    typing "a1;h8;h9;h10;h11;Black;h11;9;2;keep;g9;i9;g8;a1;g8" --opening soosyrv8 "${people[@]}"
    says "Renju, 15x15, Soosyrv-8" "   8  . . . . . . . _ . . . . . . .  8" "_ is where the stone may go" \
        "Ann, as Black (X), must place a black stone (move 1) on the centre." \
        "Not 'a1': you must place a black stone (move 1) on the centre. Type a cell such as h8." \
        "the opening is D1 Kansei." "Not 'h11': you must keep White or swap to Black." \
        "Bob swaps to Black." "Ann (O)> h11" "Not '9'" "Ann declares 2 fifth moves." \
        "   9  . . . . . . x O - . . . . . .  9" "Not i9: that move, or one symmetric to it" \
        "Not a1: that move is not among the offers." "The opening is over. Bob plays X. Ann plays O."
}

test_undo_takes_a_swap_back() {
    typing "h8;h9;j10;swap;a1;undo;undo;resign" --opening swap2 "${people[@]}"
    says "Ann (O)> a1" "Bob (X)> undo" "Ann (O)> undo" "Bob (O)> resign" "Ann wins (O resigned)"
}

test_the_computer_plays_every_rule_and_takes_turns_to_begin() {
    local rule
    for rule in pro long-pro swap swap2 rif yamaguchi soosyrv8 taraguchi10; do
        ok --players 0 --opening $rule --size 9 --level 11 --nodes 100 --series 2
        says "Game 1" "Computer A places a black stone" "The opening is over." \
            "Game 2" "X: Computer B" "Computer B places a black stone" "Score:"
    done
}

test_a_hint_can_be_an_action() {
    typing "h8;a1;i8;hint" --opening swap2 --players 2 --nodes 2000
    says "Hint: swap"
}

test_the_flag_falls_while_the_prompt_waits() {
    mkfifo silence
    exec 3<>silence
    ok --clock 0.2/move --series 1 <&3
    says "Tic-tac-toe, 3x3, 0.2 s a move" "You (X) 0:00." "Computer wins (X ran out of time)"
}

test_two_people_agree_a_draw() {
    typing "5;draw;no;draw;yes" "${people[@]}"
    says "Ann, do you accept a draw?" "Ann plays on." "Draw (by agreement)"
    typing draw
    says "Computer plays on."
}

test_a_saved_opening_resumes_at_every_step() {
    local action actions=(h8 swap h9 swap h10 keep g8 offer a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7 i9 resign)
    typing "save g.sgf" --opening taraguchi10 --clock 600+5 "${people[@]}"
    for action in "${actions[@]}"; do
        typing "$action;save" g.sgf
        never_says "Not "
    done
    says "Taraguchi-10, 600 min + 5 s" "X: Ann   O: Bob" "Ann (X) 10:00:" "Bob wins (X resigned)"
    holds g.sgf "KC[600+5]" "TM[36000]" "OT[5 fischer]" "KA[Taraguchi-10 ${actions[*]:0:19}]"
    [[ $(grep -o 'KA\[' g.sgf | wc -l) == 1 ]]
    ok show g.sgf
    says "Opening: Taraguchi-10 h8 swap" "; D1 Kansei"
    never_says "games"
}

test_the_record_names_the_players_by_their_last_colours() {
    typing "h8;h9;j10;save g.sgf" --opening swap2 --clock 600 "${people[@]}"
    sed -i 's/BL\[[0-9.]*\]/BL[1230]/g' g.sgf
    typing "swap;save" g.sgf
    holds g.sgf "PB[Bob]" "WL[12"
    holds g.sgf "PW[Ann]"
    typing "undo;keep;save" g.sgf
    says "X: Bob   O: Ann" "Ann (O) 20:" "game 2 of 2"
    holds g.sgf "swap2 h8 h9 j10 swap]" "PB[Ann]" "swap2 h8 h9 j10 keep]"
}

test_terms_that_do_not_fit_the_record_are_named_and_kept() {
    echo '(;GM[4]SZ[15]RU[renju]TM[7200]KC[soon];B[aa]KA[RIF h8])' >g.sgf
    typing "b2;save" g.sgf --players 2
    warns "(KA) that does not fit the moves"
    holds g.sgf "TM[7200]" "KC[soon]" "KA[RIF h8]" "W[bn]"
}

# These stay as the release wrote them.
frozen=$TTT_SOURCE_DIR/tests/cli/fixtures/1.1

test_an_opening_that_was_saved_by_1_1_resumes() {
    typing "i9;g9" "$frozen/opening.sgf"
    says "Renju, 15x15, Taraguchi-10, 600 min + 5 s, 36000 s a move" "X: Bob   O: Ann" \
        "Bob, as Black (X), must offer a fifth move (2 of 10)" "Not i9" "Bob offers g9."
    [[ ! -s err ]]
}

test_a_network_game_that_was_saved_by_1_1_is_reviewed_and_taken_up() {
    ok review "$frozen/network.sgf" --nodes 2k --all
    says "Opening: Taraguchi-10 h8 swap" "X: Bob   O: Ann" "X wins after 11 moves" \
        "The first 5 moves were the opening." "  6. O a1"
    never_says "  5. X "
    typing "undo" "$frozen/network.sgf"
    says "10 min + 5 s" "Bob wins" "Bob (X) 10:" " | 10:28>"
}

test_terms_that_cannot_be_met() {
    exits 2 --opening sakata
    warns taraguchi10
    exits 2 --clock 5min+
    warns "10+5 or 30/move"
    exits 2 --opening swap2 --game tictactoe
    warns "swap2 cannot open this game"
    exits 2 --opening swap2 --moves h8
    warns "--opening is for a new game"
}

run_tests
