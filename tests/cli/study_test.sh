#!/usr/bin/env bash
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

tictactoe='{"width":3,"height":3,"k":3,"rule":"freestyle"'
open_three="h8 a1 i8 a15 j8 o1"

test_analyze_ranks_the_moves_and_numbers_them_on_the_board() {
    ok analyze --moves "a1 b2 a2" --count 2
    says "Tic-tac-toe, 3x3: O to move" "3 | 1 |" "  1  a3    50.0%  draw        a3 " \
        "  2  " "0.0%  loss in 1"
    never_says "  3  "
    [[ ! -s err ]]
}

test_analyze_finds_exactly_the_winning_moves() {
    ok analyze --moves "a1 b1" --count 9 --json
    [[ $(grep -o '"..","score":1000,"outcome":"win"' out | cut -c 2-3 | sort | xargs) == "a2 a3 b2" ]]
}

test_analyze_searches_a_large_board() {
    ok analyze --moves "$open_three" --nodes 20k --memory 4M --threads 1 --count 1
    says "Gomoku, 15x15: X to move" "100.0%  win in 2"
    grep -Eq '^  1  [gk]8 ' out
}

test_json_has_its_frozen_members() {
    ok analyze "xx./oo./... x" --count 1 --json
    says "$tictactoe"',"turn":"x","moves":[{"move":"c3","score":1000,"outcome":"win","plies":1,"line":["c3"]}],"depth":' \
        ',"nodes":' ',"time_ms":' ',"interrupted":false}'
    ok solve "xx./oo./... o" --json
    says "$tictactoe"',"turn":"o","outcome":"win","move":"c2","plies":1,"line":["c2"],"depth":'
    ok solve --game gomoku --last-reply --nodes 10 --json
    says '"rule":"freestyle,last-reply","turn":"x","outcome":"unknown","move":null,"plies":0,"line":[],'
    ok review --moves "a1 b2 a2 c1 a3" --json
    says "$tictactoe"',"moves_played":5,"moves_reviewed":5,"mistakes":[{"number":4,"turn":"o","move":"c1","score":0,"outcome":"loss","plies":2,"better":{"move":"a3","score":500,"outcome":"draw","plies":0}}],"interrupted":false}'
}

test_solve_gives_the_known_values() {
    ok solve
    says "Tic-tac-toe" "Draw with best play"
    ok solve --size 4x3 --k 3 --time unlimited
    says "X wins within" "by playing"
    ok solve --size 4 --time unlimited
    says "4 in a row, 4x4" "Draw with best play"
    ok solve --moves "5 2 1"
    says "O to move" "X wins within" "whatever O plays."
}

test_solve_admits_when_it_has_no_proof() {
    ok solve --game gomoku --nodes 100
    says "Unknown: no proof was found within the limits."
}

test_a_position_comes_from_a_file_an_argument_or_standard_input() {
    echo "a3 a2 b3 b2" >game.txt
    ok solve game.txt
    says "X wins within 1 move by playing c3."
    ok solve <game.txt
    says "by playing c3."
    ok solve - < <(echo "xx./oo./...")
    says "by playing c3."
    ok solve "xx../oo../..../.... x" --k 3
    says "3 in a row, 4x4" "by playing c4."
    ok solve game.txt --after 1
    says "O holds it with b2."
    ok solve --moves "" <game.txt
    says "Draw"
}

test_what_cannot_be_searched_is_refused() {
    exits 1 analyze --moves "a1 b1 a2 b2 a3"
    warns "the game is over: X wins" "--after"
    exits 1 solve --moves "h8 h9 h8"
    warns "--moves: " "h8"
    exits 1 analyze --moves "h8 i9" --after 3
    warns "the game has 2 moves"
}

test_review_names_each_mistake_with_the_better_move() {
    ok review --moves "b2 b1 b3 a1 c3 c1"
    says "O wins after 6 moves" "  2. O b1   threw away a draw; better was " " (draw)" \
        "  3. X b3   threw away a win; better was " "  5. X c3   threw away a draw; better was c1 (draw)"
    [[ $(grep -c "better was" out) == 3 ]]
    ok review --moves "a3 a2 b3 b2 a1 c2"
    says "  5. X a1   threw away a win, and loses; better was c3 (win in 1)"
}

test_review_finds_no_fault_in_perfect_play() {
    ok --players 0 --save perfect.sgf
    ok review perfect.sgf
    says "Draw after 9 moves" "No move was found"
}

test_review_finds_a_five_that_was_missed() {
    ok review --moves "h8 g8 i8 a1 j8 a2 k8 a3 o15 l8" --nodes 5k
    says "  9. X o15 " "better was l8 (win in 1)"
}

test_review_does_not_pass_off_an_estimate_as_a_proof() {
    ok review --moves "h8 h9 i8 i9 j8 a1" --nodes 5k --seed 1
    grep -E '^  6\. O a1   loses by force; better was [f-l]8 \([0-9]+%\)$' out
}

run_tests
