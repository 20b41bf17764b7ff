#!/usr/bin/env bash
# Verdicts, reviews, puzzles and diagrams.
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

test_review_names_each_fault_and_the_move_that_decided() {
    ok review --moves "b2 b1 b3 a1 c3 c1"
    says "O wins after 6 moves" "  2. O b1   Blunder: it loses in 3." "better line: " "it loses to: a3 " \
        "  3. X b3   Blunder: it misses a win in 3" "  5. X c3   Blunder: it ignores O's threat to win" \
        "X lost the game with move 5, c3."
    [[ $(grep -c Blunder out) == 3 ]]
}

test_json_has_the_deciding_move_and_each_verdict() {
    ok review --moves "b2 b1 b3 a1 c3 c1" --json
    says '"deciding":5,"decided_by":"move"' '"horizon":null,"moves":[{"number":1,"turn":"x"' \
        '"verdict":"best","flaws":[],"flaw":"","proven":true,"threat":null,"text":"Best."}' \
        '{"number":2,' '"verdict":"blunder","flaws":["losing-move"],"flaw":"losing-move"' \
        '{"number":5,' '"flaw":"missed-block"' '"move":"c1"}' '"mistakes":[{"number":2,'
    ok review --moves "b2 b1" --json
    says '"deciding":null,"decided_by":null'
    echo "(;SZ[3]RE[W+R];B[bb];W[aa])" >resigned.sgf
    ok review resigned.sgf --json
    says '"deciding":null,"decided_by":"off-board"'
}

test_a_review_is_the_same_each_time_and_names_an_ignored_three() {
    local game="g7 g8 h7 h8 a1 i8 o15 j8 f8 k8"
    ok review --moves "$game" --nodes 2000 --json
    mv out first
    ok review --moves "$game" --time 2ms --seed 7 --json
    cmp out first
    ok review --moves "$game" --nodes 10
    says "X is Black, and O is White." "  7. X o15 " "ignores White's open three" "Black "
}

test_a_line_is_shown_only_if_it_has_a_reply() {
    ok review --game four --moves 1 --nodes 2000
    says "X is Red" "  1. X 1    Blunder"
    if grep -E '(loses to: 2|line: [0-9]$)' out; then return 1; fi
}

test_a_review_is_written_into_the_game_once() {
    echo "(;SZ[3]PB[Ann]C[mine];B[ac];W[bb];B[ab];W[cc]C[oops];B[aa])(;SZ[3];B[bb])" >game.sgf
    ok review game.sgf --output game.sgf
    says "O lost the game with move 4"
    holds game.sgf "C[mine]" "C[oops" "Review: Blunder" "BM[2]" "(;W[aa]" ";B[bb])"
    ok review game.sgf --output -
    cmp out game.sgf
    exits 1 review --moves "b2 b1" --output game.sgf
    exits 2 review game.sgf --output - --json
}

test_a_game_against_an_easy_level_brings_its_horizon() {
    echo "(;SZ[7:6]RU[gravity]KR[k=4 gravity]PB[Kim]PW[Computer (level 0)];B[af];W[df])" >easy.sgf
    ok review easy.sgf --nodes 2000
    says "Nobody is blamed for what lay over" "No move was found"
    ok judge easy.sgf --after 1 --nodes 2000
    never_says Blunder
    ok review easy.sgf --nodes 2000 --horizon unlimited
    says "1. X 1    Blunder"
    sed -i.old 's/level 0/level 20/' easy.sgf
    ok review easy.sgf --nodes 2000
    says "1. X 1    Blunder"
}

test_review_can_be_typed_during_and_after_play() {
    typing "review;1;resign;review" --game four --level easy --seed 1
    says "no move to review" "Type review" "Nobody is blamed" "resigned"
    never_says Blunder
    typing "5;2;1;4;9;review" --players 2
    says "2. O b3   Blunder" "O lost the game with move"
}

test_judge_grades_the_last_move_or_a_try() {
    ok judge --moves "a1 b2 a2 c1"
    says "O to move" "  4. O c1   Blunder: it ignores X's threat to win, and loses at once."
    ok judge --moves "a1 b2 a2" --try a3 --json
    says '"number":4,"turn":"o","move":"a3"' '"verdict":"best"'
    ok judge --game four --try 7 --horizon 6 --nodes 2000
    never_says Blunder
    exits 1 judge --moves b2 --try b2
    warns "cannot try b2"
    exits 2 judge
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
    says "  9. X o15 " "misses a win" "l8"
    ok review --moves "h8 a1 i8 a3 j8 a5 k8 o7 c12 o1 l8" --nodes 5k
    says "  9. X c12  Inaccuracy: it misses a win"
}

test_review_does_not_pass_off_an_estimate_as_a_proof() {
    ok review --moves "h8 h9 i8 i9 j8 a1" --nodes 5k --json
    says '{"number":6,' '"outcome":"loss"' '"outcome":"unknown"' '"proven":false'
    ok review --moves "h8 h9 a1" --nodes 5k
    says "  3. X a1   Probably a"
}

test_puzzles_are_written_with_a_proven_solution() {
    ok puzzle --count 3 --seed 1 --nodes 1M --output puzzles.sgf
    holds puzzles.sgf "win in 2." "Puzzle 1" "Right." "win in 3." "Puzzle 2" "Wrong: " "win in 4."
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
    echo "(;SZ[3]AB[aa][cc]AW[bb][ca]PL[B]KP[3];B[ac];W[ab];B[bc])" >one.sgf
    ok puzzle one.sgf <<<2
    says "O answers 7." "2 does not win in 2." "The win was 7 " "You solved 0 of 1."
    ok puzzle --moves "$four_three" --win-in 3 <<<solution
    says "The win was h8 i8 "
    exits 1 puzzle --moves "h8 h9"
    warns "no puzzle was found"
    echo "$four_three" >game.txt
    exits 1 puzzle game.txt --output game.txt
    [[ $(<game.txt) == "$four_three" ]]
}

test_a_puzzle_that_is_won_by_a_foul_says_so_and_can_be_played_out() {
    echo "(;SZ[15]RU[renju]AB[cm][gh][ih][hi][hg]AW[dl][ek][fj][aa]PL[W]KP[3];W[gi])" >foul.sgf
    ok puzzle foul.sgf <<<solution
    says "The win was g7." "X cannot block at h8: "
    ok puzzle foul.sgf <<<$'g7\nh8'
    says "X answers" "Solved."
}

test_a_slower_win_is_told_so_and_may_be_tried_again() {
    echo "(;SZ[15]RU[freestyle]AB[cc][dc][ec][hh][ih][jh]AW[bc][fh][aa][oo][ao][oa]PL[B]KP[3];B[kh];W[gh];B[lh])" >two.sgf
    ok puzzle two.sgf <<<$'f13\nk8\ng8\nl8'
    says "f13 wins too, but later." "Solved."
    never_says "The win was"
}

test_a_file_of_puzzles_is_set_without_its_answers() {
    ok puzzle --game tictactoe --count 3 --seed 1 --output three.sgf
    ok puzzle three.sgf <<<quit
    says "Puzzle 1: " "win in 2. It is easy."
    never_says "The win was"
    ok puzzle three.sgf --win-in 3 <<<solution
    says "Puzzle 1: " "win in 3" "You solved 0 of 1."
    grep -E '^The win was( [1-9]){5}\.$' out
}

test_puzzles_are_asked_for_by_difficulty() {
    local name
    for name in Easy Hard; do
        ok puzzle --game four --win-in 3 --difficulty $name --count 2 --seed 1 --nodes 5M --output -
        [[ $(grep -c "win in 3. $name" out) == 2 ]]
    done
    exits 2 puzzle --difficulty fiendish
}

test_an_impossible_puzzle_is_refused_and_not_offered() {
    exits 1 puzzle --game tictactoe --win-in 4 --time unlimited
    warns "has no puzzle that is a win in 4"
    ok puzzle --game tictactoe --count 4 --time unlimited --output -
    says "win in 2" "win in 3" "win in 2" "win in 3"
}

test_a_diagram_keeps_a_label_as_text() {
    echo "(;SZ[9];B[ee];W[dd]LB[cc:<b>&])" >game.sgf
    ok diagram game.sgf --numbers
    says "<svg" ">2</text>" "</svg>"
    never_says "<b>"
    ok diagram game.sgf --output game.svg
    exits 1 diagram game.sgf --after 1 --output game.svg
    ok diagram game.sgf --after 1 --output game.svg --force
    exits 2 diagram game.sgf --output game.png
    exits 2 diagram game.sgf --output game.sgf --force
}

test_a_diagram_counts_puzzles_and_not_their_lines() {
    echo "(;SZ[3]AB[aa][cc]AW[bb][ca]PL[B]KP[3](;B[ac])(;B[ab]))
        (;SZ[3]AW[aa][cc]AB[bb][ca]PL[W]KP[3];W[ac])" >two.sgf
    ok diagram two.sgf --number 2
    says "O to move"
    exits 1 diagram two.sgf --number 3
    warns "no puzzle 3"
}

test_a_vanishing_puzzle_tells_the_order_of_all_its_marks() {
    ok convert "o.o/xx./xo. o k=3 vanishing ages=311322" position.sgf
    sed 's/PL\[W\]/&KP[3];W[ba]/' position.sgf >puzzle.sgf
    ok diagram puzzle.sgf --sheet
    says "Oldest first: X b2 a1 a2, O a3 b1 c3."
    ok puzzle --game vanishing --seed 1
    says "Oldest first: X "
}

test_a_sheet_has_the_answers_apart() {
    echo "(;SZ[3]AB[aa][cc]AW[bb][ca]PL[B]KP[3]LB[ac:key];B[ac];W[ab];B[bc])" >one.sgf
    ok diagram one.sgf --title "Tom & <Jerry>" --output sheet.html
    holds sheet.html "<h1>Tom &#38; &#60;Jerry&#62;</h1>" "X to play and win in 2" "</section>" \
        "answers</h1>" "a1 a2 b1" ">3</text>"
    if grep key sheet.html; then return 1; fi
    ok diagram one.sgf --plain
    mv out question
    ok diagram one.sgf --after 0 --plain
    cmp out question
    exits 1 diagram --moves b2 --sheet
    warns "holds no puzzles"
}

run_tests
