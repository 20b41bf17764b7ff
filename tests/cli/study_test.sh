#!/usr/bin/env bash
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

tictactoe='{"width":3,"height":3,"k":3,"rule":"freestyle"'
open_three="h8 a1 i8 a15 j8 o1"

test_analyze_ranks_the_moves_and_numbers_them_on_the_board() {
    ok analyze --moves "a1 b2 a2" --count 2
    says "Tic-tac-toe, 3x3: O to move" "3 | 1 |" "  1  a3    50.0%  draw           a3 " \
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
    says "$tictactoe" ',"moves_played":5,"moves_reviewed":5,"mistakes":[{"number":4,"turn":"o","move":"c1","score":0,"outcome":"loss","plies":2,"better":{"move":"a3","score":500,"outcome":"draw","plies":0}' '}],"interrupted":false}'
}

test_analyze_folds_mirrored_moves_on_request() {
    ok analyze --count 9 --json
    [[ $(grep -o '"move"' out | wc -l) == 9 ]]
    ok analyze --count 9 --fold --json
    [[ $(grep -o '"move"' out | wc -l) == 3 ]]
}

test_analyze_lists_every_defence() {
    ok analyze --moves "h8 g8 i8 g9 j8 g10 k8" --defences --nodes 20k
    says "Every other move loses" "  1  l8 "
    never_says "  2  l"
    ok analyze --moves "h8 a1 i8 a15 j8 o1 k8" --defences --nodes 20k --json
    says '"moves":[],' '"min_plies":[],'
    exits 1 analyze --moves "h8 a1" --defences --nodes 5k
    warns "no threat by O"
}

test_a_solve_to_a_depth_ends_with_its_answer() {
    ok solve --game gomoku --moves "g7 k9" --depth 5 --json
    says '"outcome":"unknown"' '"min_plies":6'
    (($(grep -o '"nodes":[0-9]*' out | cut -d : -f 2) < 100000))
}

test_solve_gives_the_known_values() {
    ok solve
    says "Tic-tac-toe" "Draw with best play"
    ok solve --size 4x3 --k 3 --time unlimited
    says "X wins in 4 moves by playing"
    ok solve --size 4 --time unlimited
    says "4 in a row, 4x4" "Draw with best play"
    ok solve --moves "5 2 1"
    says "O to move" "X wins in 2 moves, whatever O plays."
}

test_solve_admits_when_it_has_no_proof() {
    ok solve --game gomoku --nodes 100
    says "Unknown: no proof was found within the limits."
}

test_a_position_comes_from_a_file_an_argument_or_standard_input() {
    echo "a3 a2 b3 b2" >game.txt
    ok solve game.txt
    says "X wins in 1 move by playing c3."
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

test_solve_tells_a_bound_from_an_exact_length() {
    local sharp="e8 j5 e7 h6 e6 e9 e5 e4 f8 g9 g8 h8"
    ok solve --moves "$sharp" --nodes 3000
    says "X wins within "
    ok solve --moves "$sharp" --shortest --nodes 100k
    says "X wins in 4 moves by playing"
    ok solve --moves "$sharp" --depth 3
    says "Neither side can force a win in the next 3 moves, counting both sides'."
    never_says Unknown
    ok solve --moves "$sharp" --nodes 100k --json
    says '"plies":7,' '"min_plies":7,'
}

test_solve_looks_for_one_kind_of_win() {
    local twos="g8 a1 i8 a15 h7 o1 h9 o15"
    ok solve --moves "$twos" --vcf
    says "There is no win by fours."
    ok solve --moves "$twos" --vct --nodes 100k
    says "X wins "
}

test_solve_follows_a_line_to_the_foul() {
    ok solve --rule renju --moves "c3 d4 g8 e5 i8 f6 h7 a15 h9" --nodes 10k
    says "O wins in 2 moves by playing g7." "X cannot block at h8: "
}

run_tests
