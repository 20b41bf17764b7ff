#!/usr/bin/env bash
# Finding positions, playing from a book, and analysing a tree.
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

cat >club.sgf <<'END'
(;SZ[15]RU[renju]PB[Ann Lee]PW[Bo "B"]DT[2019-05-17]RE[B+R];B[hh];W[hg];B[jf]C[Sharp.
Take care.];W[ig]XS[400])
(;SZ[15]RU[renju]PB[Cy]PW[Lee, Ann]DT[2021]RE[W+R];B[hh];W[ig];B[aa];W[bb])
(;SZ[15]RU[exact]PB[Joanna]RE[0];B[hh];W[hg];B[jf];W[aa])
(;SZ[9]AB[aa];W[bb])
END
echo "(;SZ[15]RU[renju]C[mine];B[hh];W[hg](;B[jf]C[sharp])(;B[ig]RE[B+R]))" >tree.sgf
quickly=(--nodes 2000 --seed 1)

test_find_keeps_rules_apart_and_shows_comments_and_scores() {
    ok find --moves "f10 h9 h8" club.sgf
    says "game 1 (Ann Lee" "next g9, X wins" "game 3" "comment:" "  Sharp." "  Take care." \
        Renju "g9         1       1       0       0   60.0%" "o15        1       0       1       0"
    ok find --moves "f10 h9 h8" --rule renju club.sgf
    never_says "game 3"
    warns "passed over 2 games" 'such as "Renju, 9x9"'
}

test_a_filter_that_takes_no_game_is_named_as_the_cause() {
    ok find --moves h8 --by "Ann Lea" club.sgf
    warns "no game has that player"
    ok play --game renju --book club.sgf --by "Ann Lea" <<<quit
    warns "no game has that player"
    exits 1 find --moves h8 --by "Ann Lee" none.sgf
    never_says "no game has that player"
}

test_a_line_is_found_in_mirror_image_and_in_another_order() {
    local line
    for line in "h8 h9 f10" "j10 h9 h8"; do
        ok show tree.sgf --line "$line"
        says sharp
        warns 'has this position as "h8 h9 j10"'
    done
    exits 1 show tree.sgf --line "h8 h9 a1"
    warns "step 3 of --line"
    exits 1 show tree.sgf --line "h8 i8 j6 a1"
    warns "step 4 of --line, 'a1'"
    ok show tree.sgf --line "h8 i8 1"
    says sharp
}

test_the_empty_board_finds_every_game() {
    ok find --moves "" club.sgf
    says "game 1" "game 2" "game 3" "game 4: has another start" "h8         2       1       0       1"
    ok find --moves "" --summary club.sgf
    never_says "game 1"
}

test_find_takes_games_by_player_side_and_date() {
    ok find --moves h8 --by "ann lee" club.sgf
    says "game 1" "game 2"
    never_says "game 3"
    ok find --moves h8 --by ann --as white club.sgf
    never_says "game 1"
    ok find --moves h8 --since 2019-05 --until 2020 club.sgf
    says "game 1"
    never_says "game 2"
    printf '(;SZ[15]PB[\xc0\xee\xb0\xd7];B[hh])' >gbk.sgf
    ok find --moves h8 --by "李白" gbk.sgf
    says "game 1"
    exits 2 find --moves h8 --since 17.5.2019 club.sgf
    exits 2 find --moves h8 --as x club.sgf
}

test_find_prints_json() {
    exits 1 find --moves "h8 h9 j10" --rule renju --json none.sgf club.sgf
    says '{"files":[{"name":"club.sgf","games":[{"number":1,"x":"Ann Lee","o":"Bo \"B\"",' \
        '"next":"i9","result":"x"}],"comments":["Sharp.\u000aTake care."]}],"tables":[{"width":15' \
        '"moves":[{"move":"i9","games":1,"x_wins":1,"draws":0,"o_wins":0,"score":600,"proven":false}]}]}'
    exits 1 find --moves h8 --json none.sgf
    says '{"files":[],"tables":[]}'
}

test_the_computer_follows_a_book_of_any_game() {
    echo "b1 a3 c2 o15" >book.txt
    typing "n1;m2;h8" --book book.txt --save game.sgf "${quickly[@]}"
    says "Gomoku" "The book has no move here."
    holds game.sgf "B[no];W[om];B[mn];W[aa];B[hh]"
    echo 1122 >columns.txt
    typing "7;6" --game four --book columns.txt --save four.sgf
    holds four.sgf "B[gf];W[ge];B[ff];W[fe]"
}

test_a_book_is_filtered_and_must_suit_the_game() {
    typing "h8;o15" --book club.sgf --by Ann --as o --save game.sgf "${quickly[@]}"
    grep -E 'B\[hh\];W\[(gg|gi|ig|ii)\]' game.sgf
    typing "" --book club.sgf --by Ann --as x "${quickly[@]}"
    says "X: Computer" "Computer plays h8"
    typing "" --book club.sgf --game four
    warns "has no game"
    exits 1 play --book none.sgf
    exits 2 play --by Ann
}

test_deepen_scores_the_leaves_and_goes_on_where_it_was() {
    cp tree.sgf before.sgf
    ok deepen tree.sgf --count 1 "${quickly[@]}"
    says "Searched 1 position, added 0" "still to score: 1"
    ok deepen tree.sgf --count 9 "${quickly[@]}"
    says "Searched 9 positions, added 8 moves" "After h8 h9, X scores"
    holds tree.sgf "C[mine]" "XS[" "C[sharp]"
    holds tree.sgf "B[hh];W[hg]XS[" # h8 has gained no other reply, and so no score
    ok convert tree.sgf before.sgf # which is refused if anything is lost
    ok find --moves "h8 h9 i9" tree.sgf
    says "ends there, X wins"
    ok find --moves "h8 h9" --summary tree.sgf
    says Score %
    ok show tree.sgf --line "h8 h9"
    says "1. j10" "%  sharp"
}

test_deepen_proves_what_can_be_proven_and_then_stops() {
    echo "(;SZ[3];B[bb](;W[ba])(;W[aa]))" >small.sgf
    ok deepen small.sgf
    holds small.sgf "B[bb]XS[500!]" "W[ba]XS[1000!]" "W[aa]XS[500!]"
    # The tree's replies lose, but the position is not lost.
    echo "(;SZ[3]AB[bb]PL[W](;W[ba])(;W[ab]))" >poor.sgf
    ok deepen poor.sgf --count 1
    says "X scores 100.0%."
    ok deepen poor.sgf
    says "X scores 50.0%, which is proven"
}

test_deepen_scores_no_move_by_the_blunders_that_followed_it() {
    echo "(;SZ[3];B[bb];W[ba];B[aa];W[ab];B[cc])" >game.sgf
    ok deepen game.sgf
    holds game.sgf "B[bb];W[ba];B[aa];W[ab]XS[1000!]"
}

test_deepen_searches_a_position_once_however_it_is_reached() {
    # The second line has another order, the third is a mirror image, and the last tree a twin.
    echo "(;SZ[15]RU[renju];B[hh](;W[hg];B[jf];W[ig])(;W[ig];B[jf];W[hg])(;W[gg];B[ff];W[hg]))
        (;SZ[15]RU[renju];B[hh];W[hi];B[jj];W[ii])" >twins.sgf
    ok deepen twins.sgf --count 1 "${quickly[@]}"
    says "Searched 1 position, added 0" "After h8, X scores"
    [[ $(grep -o 'XS\[[0-9]*\]' twins.sgf | sort | uniq -c) == *" 14 XS"* ]]
    local round
    for round in 1 2 3; do
        ok deepen twins.sgf --count 4 --seed $round --nodes 2000
        says "added 4 moves"
    done
    # The four still have one score, and only one of them was given moves.
    [[ $(grep -oE 'W\[(ig|hg|ii)\]XS\[[0-9]+\]\)' twins.sgf | cut -c 6- | uniq -c) == *" 3 XS"* ]]
}

test_deepen_names_the_limit_on_a_line() {
    echo "(;SZ[15];B[hh]$(printf ';%.0s' {1..5000}))" >long.sgf
    exits 1 deepen long.sgf
    warns "4,096 in one line"
}

test_deepen_replaces_no_other_file() {
    ok convert tree.sgf tree.lib
    exits 2 deepen tree.lib
    exits 1 deepen tree.lib club.sgf
    ok deepen tree.lib scored.sgf --line "h8 h9 j10" --count 2 "${quickly[@]}"
    holds scored.sgf "RU[renju]" "B[hh];W[hg]" "XS["
}

test_deepen_keeps_its_work_and_an_edit_that_came_meanwhile() {
    ttt deepen tree.sgf "${quickly[@]}" >out 2>err &
    local process=$!
    until grep -q "XS\[" tree.sgf || ! kill -0 $process; do sleep 0.1; done
    echo "(;SZ[15]C[added];B[aa])" >>tree.sgf
    kill -TERM $process
    wait $process
    warns "going on in tree.sgf.deepened.sgf"
    holds tree.sgf "C[added]"
    holds tree.sgf.deepened.sgf "XS["
}

run_tests
