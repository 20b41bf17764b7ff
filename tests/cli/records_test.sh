#!/usr/bin/env bash
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

cat >two.sgf <<'EOF'
(;GM[4]SZ[15]RU[Renju]PB[Ann]PW[Bob]EV[Club night]RE[W+R];B[hh]C[The centre.];W[ig];B[gg])
(;GM[4]SZ[9]PB[Bob]PW[Cy];B[ee])
EOF

test_a_saved_game_resumes_with_its_names_and_rules() {
    typing "h8;i9;h9;save \"my game.sgf\"" --game caro --size 19 --x 'Zoë [1\]' --o 李
    says "Saved to my game.sgf"
    typing "h10;save again.sgf;h11;save" "my game.sgf"
    says "Caro, 19x19" 'X: Zoë [1\]   O: 李' "李 (O)> h10"
    ok convert again.sgf --to moves
    says "h8 i9 h9 h10 h11"
}

test_the_computer_resumes_its_side_and_level() {
    HOME=$PWD typing "save ~/computer.sgf" --first computer --level 7
    typing "load computer.sgf" --game gomoku --players 2
    says "Loaded computer.sgf" "Tic-tac-toe" "X: You   O: Computer (level 7)" "(O)" "You (X)> "
    ok computer.sgf --level 3
    says "O: Computer (level 3)"
    ok computer.sgf --o Bob
    says "O: Bob"
}

test_a_failed_save_leaves_the_old_file_and_the_game() {
    mkdir full
    echo old >full/game.sgf
    (ulimit -f 0 && ! ttt --players 2 <<<$'5\nsave --force full/game.sgf\nsave none/x.sgf\nsave full\n1' 2>&1) |
        cat >out
    says "Cannot save to full/game.sgf: File too large" "Cannot save to none/x.sgf: No such file" \
        "Cannot save to full: Is a directory" "|(O)| 2 | 3 |"
    [[ $(<full/game.sgf) == old && $(ls -A full) == game.sgf ]]
}

test_a_save_keeps_the_files_permissions_and_links() {
    echo old >private.sgf
    chmod 600 private.sgf
    ln -s private.sgf link.sgf
    typing "save --force link.sgf"
    holds private.sgf "GM[4]"
    [[ -L link.sgf && $(find private.sgf -perm 600) ]]
}

test_a_failed_load_leaves_the_game() {
    echo "(;GM[2])" >othello.sgf
    echo "(;B[hh" >broken.sgf
    typing "5;load none.sgf;load broken.sgf;load othello.sgf;load;1" --x Ann --o Bob
    says "Cannot load none.sgf: No such file" "Cannot load broken.sgf: line " \
        "Cannot load othello.sgf: " "Name the file" "Bob (O)> 1" "|(O)| 2 | 3 |" "| 4 | X | 6 |"
}

test_the_save_option_keeps_a_whole_series() {
    ok --players 0 --series 3 --save series.sgf
    ok show series.sgf
    [[ $(grep -c "Computer.* 9  ..    Tic-tac-toe, 3x3  *Draw" out) == 3 ]]
    typing "resign;y;5" --players 2 --save series.sgf
    ok show series.sgf
    says "3  Computer" "O wins (X resigned)" "1  b2 " "X to move"
    exits 1 --players 0 --save none/series.sgf
    warns "cannot save to none/series.sgf"
}

test_the_save_option_follows_an_undo() {
    typing "5;resign;y;1;resign;undo;2;resign;n" --x Ann --o Bob --save undone.sgf
    ok show undone.sgf
    says "1  Ann  Bob      1  b2" "X wins (O resigned)" "2  Ann  Bob      2  b3" "X wins (O resigned)"
    [[ $(grep -c 'DT\[' undone.sgf) == 2 ]]
    typing "5;resign;undo;undo" --players 2 --save undone.sgf --force
    ok convert undone.sgf --to position
    [[ $(<out) == ".../.../... x"* && $(wc -l <out) == 1 ]]
}

test_the_save_option_keeps_a_game_that_load_follows() {
    typing "5;resign;load two.sgf;n" --players 2 --save both.sgf
    ok show both.sgf
    says "Tic-tac-toe, 3x3" "Renju, 15x15"
}

test_show_lists_the_games_or_draws_one() {
    ok show two.sgf
    says "1  Ann  Bob      3  g9    Renju, 15x15" "O wins (X resigned)" "2  Bob  Cy       1  e5    Gomoku, 9x9"
    ok show two.sgf --number 1 --after 2
    says "X: Ann   O: Bob" "Club night" "   9  . . . . . . . .(O). . . . . .  9" "1. h8" "2. i9" "X to move"
    never_says g9
    exits 1 show two.sgf --number 3
    warns "no game 3"
}

test_a_win_with_no_stated_cause_is_given_none() {
    echo '(;GM[4]SZ[15]RE[B+];B[hh])' >bare.sgf
    ok show bare.sgf
    says "X wins (as recorded)"
}

test_show_goes_as_far_as_the_moves_are_legal() {
    ok show --moves "h8 i9 h8 j10"
    says "2. i9" "X to move"
    warns "h8" "stopping before that move"
}

test_bare_moves_get_the_smallest_usual_board() {
    local case
    for case in "b2 c3=Tic-tac-toe, 3x3" "b2 d1=Gomoku, 15x15" "h8 t20=Gomoku, 20x20" \
        "a1 b1 a2 b2 a3 h8=Gomoku, 15x15"; do
        ok show --moves "${case%=*}"
        says "${case#*=}"
    done
    ok show --moves "b2 c3" --game renju
    says "Renju, 15x15"
}

test_options_fill_in_a_file_but_do_not_contradict_it() {
    printf 'Piskvorky 20x20, 11:11, 0\r\n10,10,0\r\n11,11,0\r\n-1\r\n' >game.psq
    ok show game.psq --game standard
    says "Standard gomoku, 20x20"
    exits 1 show game.psq --size 15
    warns "Gomoku, 20x20" "cannot change"
    exits 1 analyze two.sgf --rule caro
    warns "taking the first of 2 games" "Renju, 15x15"
}

test_convert_goes_through_every_format() {
    ok convert --moves "h8 i9 g9" a.sgf
    ok convert a.sgf b.psq
    holds b.psq "Piskvorky 15x15" "8,8," "9,7," "7,7,"
    ok convert b.psq c.txt
    [[ $(<c.txt) == "h8 i9 g9" ]]
    ok convert --to position < <(echo "b2 c3")
    says "..o/.x./... x k=3 freestyle"
}

test_convert_keeps_the_tags_and_says_what_it_leaves_out() {
    ok convert two.sgf --number 1
    grep -F "EV[Club night]" out
    says "C[The centre.]"
    never_says "Cy"
    ok convert two.sgf --number 1 --to moves
    warns "left out: " "comments"
}

test_convert_keeps_variations_together() {
    ok convert < <(echo "(;SZ[15];B[hh](;W[ig])(;W[hg]))")
    [[ $(grep -o 'B\[hh\]' out | wc -l) -eq 1 ]]
    says "W[ig]" "W[hg]"
}

test_convert_says_what_it_assumes() {
    ok convert --moves "b2 c3"
    says "SZ[3]"
    warns "3x3"
    ok convert --moves "b2 d4" --after 1
    warns "Gomoku, 15x15"
}

test_a_refused_conversion_leaves_the_old_file() {
    typing "5;save o-opens.sgf" --players 2 --first o
    echo old >old.txt
    exits 1 convert o-opens.sgf old.txt
    warns "cannot convert"
    [[ $(<old.txt) == old ]]
}

test_unreadable_input_is_refused_with_its_cause() {
    : >empty.sgf
    printf '\377RenLib\377\003\000' >opening.lib
    dd of=huge.sgf bs=1048576 seek=257 count=0
    exits 1 show empty.sgf
    warns "ttt: empty.sgf: "
    exits 1 show opening.lib
    warns RenLib
    exits 1 show huge.sgf
    warns "limit of 256 MiB"
    exits 1 show - < <(yes)
    warns "standard input: larger than the limit"
    exits 1 play .
    warns "Is a directory"
}

test_a_redirected_conversion_keeps_control_characters() {
    printf '(;SZ[15]C[a\033b\302\233c\ad];B[hh])' >controls.sgf
    ok convert controls.sgf
    says $'C[a\eb\xc2\x9bc\ad]'
    [[ ! -s err ]]
}

test_no_text_puts_an_escape_sequence_on_the_terminal() {
    local evil=$'\e[2J\xc2\x9b2J\a' command
    printf '(;SZ[15]PB[%s]PW[%s]EV[%s];B[hh])' "$evil" "$evil" "$evil" >"$evil.sgf"
    cat "$evil.sgf" "$evil.sgf" >list.sgf
    echo "h8 $evil" >bad.txt
    {
        for command in show play review; do
            ttt $command "$evil.sgf"
        done
        ttt show list.sgf
        ttt --x "$evil" <<<"load $evil.sgf"$'\n'"$evil"
        ttt show bad.txt || ttt show "$evil" || ttt "--$evil" || true
    } >out 2>&1
    says "2J"
    if grep -e $'\e' -e $'\x9b' -e $'\a' out; then return 1; fi
}

every_real_record_opens() {
    local file count=0
    for file in "$TTT_TEST_DATA"/records/{sgf,moves}/* "$TTT_TEST_DATA"/records/lib/{*.pos,l*.lib} "$TTT_TEST_DATA"/records/psq/*/*1.psq; do
        ok show "$file"
        [[ -s out ]]
        [[ $file != *.psq ]] || never_says "the game is over"
        count=$((count + 1))
    done
    ((count > 18))
}

run_tests
if [[ ${TTT_TEST_DATA-} ]]; then
    check "real records open" every_real_record_opens
else
    skip "real records open" "TTT_TEST_DATA is not set"
fi
