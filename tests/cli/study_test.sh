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
    says "$tictactoe"',"moves_played":5,"moves_reviewed":5,"mistakes":[{"number":4,"turn":"o","move":"c1","score":0,"outcome":"loss","plies":2,"better":{"move":"a3","score":500,"outcome":"draw","plies":0}}],"interrupted":false}'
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

test_review_names_each_mistake_with_the_better_line() {
    ok review --moves "b2 b1 b3 a1 c3 c1"
    says "O wins after 6 moves" "  2. O b1   blunder: the move that lost (loss in 3); better was " \
        "better line: " "it loses to: b1 " "  3. X b3   blunder: missed a win (draw); better was " \
        "  5. X c3   blunder: missed a block (loss in 1); better was c1 (draw)"
    [[ $(grep -c "better was" out) == 3 ]]
    ok review --moves "b2 b1" --all --json
    says '"moves":[{"number":1,"turn":"x","verdict":"best","flaw":"","proven":true,' \
        '{"number":2,"turn":"o","verdict":"blunder","flaw":"losing-move","proven":true,'
}

test_review_blames_no_stone_of_a_preset_opening() {
    printf '%s\n' "Piskvorky 15x15, 11:11, 0" 8,8,0 1,1,0 9,8,0 1,15,0 10,8,0 15,1,70 7,8,20 15,15,9 \
        6,8,1 >game.psq
    ok review game.psq --nodes 5k --all
    says "The first 5 moves were preset." "  6. O "
    never_says "  4. O "
}

test_review_finds_no_fault_in_perfect_play() {
    ok --players 0 --save perfect.sgf
    ok review perfect.sgf
    says "Draw after 9 moves" "No move was found"
}

test_review_finds_a_five_that_was_missed() {
    ok review --moves "h8 g8 i8 a1 j8 a2 k8 a3 o15 l8" --nodes 5k
    says "  9. X o15 " "missed a win" "better was l8 (win in 1)"
    ok review --moves "h8 a1 i8 a3 j8 a5 k8 o7 c12 o1 l8" --nodes 5k
    says "  9. X c12  inaccuracy: missed a win (win in 2); better was "
}

test_review_does_not_pass_off_an_estimate_as_a_proof() {
    ok review --moves "h8 h9 i8 i9 j8 a1" --nodes 5k --seed 1
    grep -E '^  6\. O a1   probably a [a-z]+: the move that lost \(loss in 2\); better was [f-l]8 \([0-9]+%\)$' out
}

test_puzzles_are_written_with_a_proven_solution() {
    ok puzzle --count 3 --seed 1 --nodes 1M --output puzzles.sgf
    holds puzzles.sgf "Puzzle 1" "win in 2." "Right." "Puzzle 2" "win in 3." "Wrong: " "win in 4."
    ok solve puzzles.sgf --after 0 --shortest
    says "wins in 2 moves"
    ok show puzzles.sgf --number 1
    says " wins"
    ok puzzle --count 3 --seed 1 --nodes 1M --output -
    cmp out puzzles.sgf
}

# X wins by h8 and then either end of the open four.
four_three="e8 d8 f8 a1 g8 a15 h9 o1 h10 o15 h8 i8 h11 h12 h7"

test_a_puzzle_from_a_game_accepts_every_move_that_wins_in_time() {
    local ends
    for ends in $'h11\nh7\nh12' $'h7\nh11\nh6'; do
        ok puzzle --moves "$four_three" --win-in 3 <<<$'h9\nwhat\nH8\n'"$ends"
        says "Puzzle 1: X to play and win in 3." "O answers i8." "Solved." "You solved 1 of 1."
    done
}

test_a_wrong_answer_is_refuted() {
    ok puzzle --moves "$four_three" --win-in 3 <<<i8
    says "O answers h8." "i8 does not win in 3." "The win was h8 i8 " "You solved 0 of 1."
    ok puzzle --moves "$four_three" --win-in 3 <<<solution
    says "The win was h8 i8 "
    exits 1 puzzle --moves "h8 h9"
    warns "no puzzle was found"
    echo "$four_three" >game.txt
    exits 1 puzzle game.txt --output game.txt
    [[ $(<game.txt) == "$four_three" ]]
}

run_tests
