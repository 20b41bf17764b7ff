#!/usr/bin/env bash
# Ultimate, vanishing and misere in every command.
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

# X wins the centre board with d5, f5 and e5, which would send O there.
centre="d5 b5 f5 h5 e5"
quickly=(--nodes 2000 --seed 1)

test_ultimate_shows_and_says_where_to_play_and_what_is_won() {
    typing "d5;e5;b5;f5;h5;e5;d6" --game ultimate --players 2
    says "three small boards" "X plays in any open board." \
        "5  _ _ _ |(X). . | . . .  5" "O plays in the left board, a6 to c4." \
        "e5 is in another board. Play in the left board, a6 to c4." \
        "6  _ _ _ | x x x | _ _ _  6" "Won by X: centre." "O plays in any open board." \
        "d6 is in a closed board. Play in any open board."
}

test_vanishing_shows_and_says_which_mark_goes_next() {
    typing "1;2;6;4;8;9;1;3" --game vanishing --players 2
    says "last 3 marks" "| x | O | 3 |" "X's mark on 1 goes with X's next move." \
        "1 is already taken by X." "| 1 | o |(X)|" "O's mark on 2 goes with O's next move."
    ok show --game vanishing --moves "1 2 6 4 8"
    says "X's mark on a3 goes"
}

test_a_repeated_position_draws_and_is_taken_back_like_a_move() {
    local round="1 2 3 4 6 9 8" moves
    moves="$round $round $round $round $round"
    typing "${moves// /;}" --game vanishing --players 2 --series 1 --save long.sgf
    says "Draw (the position came three times)"
    ok show long.sgf
    says " 34. " "Draw (the position came three times)"
    ok show long.sgf --after 34
    says "Draw (the position"
    ok judge long.sgf --json
    says '"number":34,'
    ok review long.sgf --json
    says '"moves_played":34,"moves_reviewed":34'
    typing "undo" long.sgf
    says "Draw" "(O)> "
}

test_in_misere_a_line_loses() {
    typing "1;4;2;5;3" --game misere --players 2
    says "Whoever makes 3 in a row loses." "Player B wins (X made a line)"
    ok analyze --game misere --count 2
    says "  1  b2    50.0%  draw" "  2  " "loss in"
    ok show --game four --rule misere --moves 1212121
    says "Misere 4 in a row (gravity), 7x6" "O wins (X made a line)"
}

test_solve_gives_the_known_values() {
    ok solve --game vanishing --shortest
    says "X wins in 7 moves"
    ok solve --game misere --size 4x3 --time unlimited --json
    says '"rule":"misere","turn":"x","outcome":"loss"'
}

test_every_command_takes_every_variant() {
    local game
    for game in "--game misere" "--game vanishing" "--game ultimate" "--rule most-boards"; do
        rm -f ./*.sgf
        # shellcheck disable=SC2086 # an option and its value
        ok $game --players 0 --level 3 --save game.sgf "${quickly[@]}"
        ok review game.sgf --nodes 200 --output reviewed.sgf
        ok analyze game.sgf --after 3 "${quickly[@]}"
        ok judge game.sgf --after 3 "${quickly[@]}"
        ok diagram game.sgf --numbers
        ok merge game.sgf reviewed.sgf --fold --output all.sgf
        ok find game.sgf --after 3 all.sgf
        says "all.sgf, game " ": next "
        ok convert game.sgf --after 3 --to position
        ok show "$(<out)"
        ok deepen all.sgf --count 3 "${quickly[@]}"
        typing "" --book game.sgf --first computer "${quickly[@]}"
        says "Computer plays"
        never_says "has no game"
    done
}

test_a_position_is_not_found_under_other_rules() {
    ok convert --game ultimate --moves "$centre" game.sgf
    ok find --game ultimate --moves "e6 e8 e4" game.sgf
    says "next e2"
    ok find --size 9 --k 3 --moves d5 game.sgf
    says "No game"
}

test_puzzles_are_set_and_printed() {
    local game
    for game in misere vanishing ultimate; do
        ok puzzle --game $game --win-in 2 --count 1 --seed 1 --nodes 5M --output $game.sgf
        ok puzzle $game.sgf <<<solution
        says "to play and win in 2" "The win was"
        ok diagram $game.sgf --sheet
        says "answers" ">1</text>"
    done
}

test_a_game_on_another_board_is_not_loaded_as_the_variant() {
    local game
    echo "(;SZ[15];B[hh])" >gomoku.sgf
    for game in misere ultimate; do
        typing "load gomoku.sgf" --game $game "${quickly[@]}"
        says "Loaded" "Gomoku, 15x15"
    done
}

test_deepen_ends_although_positions_come_round_again() {
    ok convert --game vanishing --moves "5 1 9 3 2 8 4 6" tree.sgf
    ok deepen tree.sgf --count 40
    says "X scores"
}

test_what_needs_threats_is_refused() {
    exits 2 solve --game misere --vcf
    warns "--vcf goes by threats"
    exits 2 analyze --game ultimate --defences
}

run_tests
