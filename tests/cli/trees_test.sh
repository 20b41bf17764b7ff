#!/usr/bin/env bash
# Studies: saving into them, walking, joining and searching them.
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

cat >study.sgf <<'EOF'
(;GM[4]SZ[15]RU[Soosyrv-8]PB[Ann]PW[Bob]EV[Final]DT[2019-05-04]XY[?]
;B[hh]C[The centre.
Always.]LB[ig:A]TR[aa]
(;W[ig];B[hg])
(;W[hg]C[Direct.];B[ii]))
(;SZ[15]RU[renju]PB[Cy]PW[Di]RE[W+R]
;B[hh];W[gg];B[ff])
EOF

test_resuming_keeps_the_whole_file() {
    cp study.sgf same.sgf
    typing "quit" same.sgf --save same.sgf
    cmp study.sgf same.sgf
    typing "undo;undo;save other.sgf" study.sgf
    cmp study.sgf other.sgf
}

test_new_moves_become_a_variation_and_only_they_can_be_undone() {
    cp study.sgf mine.sgf
    typing "undo;a1;undo;b1;resign;n" mine.sgf --o Eve --save mine.sgf
    diff mine.sgf <(sed 's/^(;W\[ig\];B\[hg\])/(;W[ig]\n(;B[hg])\n(;B[bo];RE[B+R]PW[Eve]))/' study.sgf)
    typing "load mine.sgf;o1;save"
    says "this is game 1 of 4"
    holds mine.sgf "(;B[hg];W[oo])" "PW[Eve]" "PB[Cy]"
}

test_a_series_goes_on_after_the_opened_games() {
    cp study.sgf series.sgf
    typing "resign;y;h8;quit" series.sgf --save series.sgf
    holds series.sgf "XY[?]" "RE[B+R]" "Direct." "PB[Cy]" "FF[4]" ";B[hh])"
}

test_a_library_and_a_psq_are_saved_as_they_are() {
    ok convert study.sgf study.lib
    typing "undo;a1;save" study.lib --players 2
    ok convert study.lib
    says "The centre." "B[hg]" "B[ao]" "Direct."
    printf 'Piskvorky 15x15, 11:0, 0\n8,8,15\nA.zip\nhomo-Bo\n-1\n' >game.psq
    typing "i9;save" game.psq
    [[ $(<game.psq) == $'Piskvorky 15x15, 11:0, 0\n8,8,15\n9,7,0\nA.zip\nhomo-Bo\n-1' ]]
    exits 1 play game.psq <<<$'undo\na1\nsave'
    says "Cannot save to " "PSQ holds one game"
    typing "save line.psq" study.sgf --number 2
    holds line.psq "8,7,0" "9,9,0" "homo-Ann"
}

test_a_save_that_would_lose_something_is_refused() {
    cp study.sgf study.psq
    exits 1 play --game gomoku <<<"save study.psq"
    says "Cannot save to study.psq: it holds 3 games"
    exits 1 play study.psq --save study.psq
    exits 1 convert study.psq study.psq --to moves
    exits 1 convert study.psq study.psq --to sgf --number 1
    warns "--force"
    cmp study.sgf study.psq
    ok convert study.psq study.psq --to moves --force
    echo "h8 i9 # mine" >notes.txt
    exits 1 play notes.txt <<<"save notes.txt"
    says "Cannot save to notes.txt" "comments"
}

test_a_file_that_changed_meanwhile_is_not_replaced() {
    cp study.sgf shared.sgf
    : >out
    # shellcheck disable=SC2094 # the input waits for the prompt
    {
        until grep -q '> ' out; do sleep 0.05; done
        echo "(;B[aa])" >>shared.sgf
        echo save
    } | exits 1 play shared.sgf
    says "the file has changed since it was opened"
}

an_interrupted_save_leaves_the_old_file_and_no_other() {
    mkdir cut
    echo old >cut/game.sgf
    ok show study.sgf # so that libtool's wrapper has done its work
    if env --default-signal=INT \
        strace -f -o /dev/null -e inject=fsync:signal=INT ttt convert study.sgf cut/game.sgf --force; then
        return 1
    fi
    [[ $(<cut/game.sgf) == old && $(ls -A cut) == game.sgf ]]
}

# The delay grows until a save gets through, and then shrinks, so most kills fall near its end.
test_a_killed_save_leaves_the_old_file_or_the_new() {
    local kill microseconds=1000 new=0
    echo "(;SZ[15]$(printf '(;B[hh]C[Comment %d.])' {1..5000}))" >wide.sgf
    ok convert wide.sgf new.sgf
    for ((kill = 0; kill < ${TTT_TEST_KILLS:-30} || new == 0; kill++)); do
        cp study.sgf killed.sgf
        timeout --foreground -s KILL "$((microseconds + RANDOM % 1000))e-6" \
            ttt convert wide.sgf killed.sgf --force || true
        if cmp -s killed.sgf study.sgf; then
            microseconds=$((microseconds * 5 / 4))
        else
            cmp killed.sgf new.sgf
            new=$((new + 1)) microseconds=$((microseconds * 4 / 5 + 1))
        fi
        ((microseconds < 60000000))
    done
}

test_show_lists_every_label() {
    echo "(;SZ[15];B[hh]LB$(printf '[aa:%d]' {1..10000}))" >labels.sgf
    ok show labels.sgf
    says "Labels: a15 1, a15 2," "a15 9999, a15 10000"
}

test_show_tells_the_comment_and_the_variations() {
    ok show study.sgf --after 1
    says "O to move" $'The centre.\nAlways.' "Labels: i9 A" "Triangles: a15" \
        "1. i9     game 1" "[A]" "2. h9     game 2" "Direct."
    local line
    for line in "h8 h9" H8h9 "1 2" "h8,2"; do
        ok show study.sgf --line "$line"
        says "2. h9" "X to move" "Direct." "1. i7"
    done
    ok convert study.sgf --after 1 --line 2 --to moves
    [[ $(<out) == "h8 h9" ]]
    exits 1 show study.sgf --line "h8 a1"
    warns "step 2 of --line, 'a1'"
}

test_a_library_is_studied_with_a_word_on_its_rules() {
    local command
    ok convert - club.lib <<<"(;B[hh](;W[ig];B[hg])(;W[hg]))"
    for command in analyze solve review; do
        ok $command club.lib --line "h8 i9" --nodes 100
        warns "names no rules" "--rule"
        ok $command club.lib --line "h8 i9" --nodes 100 --rule renju
        [[ ! -s err ]]
    done
    ok show club.lib --after 0 --rule renju
    [[ ! -s err ]]
    ok show study.sgf --after 0
    warns "taking the first of 3 games"
}

test_one_game_of_a_study_keeps_its_comments_but_not_anothers_result() {
    ok convert --number 2 < <(echo "(;RU[0]RE[B+R];B[hh]C[a](;W[aa]C[b])(;W[bb]C[c]))")
    says "C[a];W[bb]C[c])"
    never_says "RE["
}

test_options_settle_a_tree_without_taking_it_apart() {
    ok convert --rule renju < <(echo "(;GC[once];B[hh](;W[ig]C[a])(;W[hg]))")
    [[ $(<out) == $'(;GC[once]SZ[15]KR[k=5]RU[renju]\n;B[hh]\n(;W[ig]C[a])\n(;W[hg]))' ]]
    echo "(;SZ[3];B[bb];W[aa];B[ca];W[ba];B[ac])" >no-k.sgf
    ok show no-k.sgf
    says "Tic-tac-toe" "X wins"
    warns "assumed 3"
    ok show no-k.sgf --k 4
    says "O to move"
    printf 'A\nB\n7,7,0\n' >game.rec
    ok show game.rec --size 15
    says "15x15" "1. h8"
    warns "names no rules" "--rule"
}

test_an_odd_move_costs_nothing() {
    echo "(;RU[Freestyle];B[hh];W[];B[ii];B[jj];W[h8]C[end])" >odd.sgf
    ok show odd.sgf
    says "8  . . . . . . . X" "7  . . . . . . . . X" "6  . . . . . . . . . X" "end"
    warns "W[h8] is no point" "only renju allows a pass"
    typing "a1;save" odd.sgf --players 2
    holds odd.sgf "W[];B[ii];B[jj];W[h8]C[end];B[ao]"
    ok convert --after 2 <<<"(;RU[0];B[hh];W[ii]C[here];B[jj];W[jj];B[aa];W[bb];B[cc])"
    says "C[here])"
}

test_a_foul_loses_and_stays_in_the_file() {
    local moves="h8 a15 i8 a13 j10 a11 j9 a9 j8"
    ok convert --moves "$moves" --rule renju foul.sgf
    ok show foul.sgf
    says "O wins"
    warns "X j8" "three"
    ok convert foul.sgf --to moves
    says "$moves"
    ok show foul.sgf --after 8 --line ""
    says "X to move" "1. j8"
    ok convert foul.sgf foul.psq
    ok show foul.psq --rule renju
    says "O wins"
    warns "X j8" "three"
}

test_text_is_shown_from_its_charset_and_saved_as_utf_8() {
    export LC_ALL=C.UTF-8
    printf '(;CA[ISO-8859-2]PB[Kr\341l Nov\341k]\n;B[hh]C[\271])\n' >czech.sgf
    typing "undo;a1;save" czech.sgf --players 2 --x Dvořák
    ok show czech.sgf --number 1
    says "Král Novák" "š"
    ok convert --charset CP1251 - russian.lib <<<"(;B[hh]C[Ход])"
    ok show russian.lib
    warns "was taken for GB18030"
    ok show russian.lib --charset CP1251
    says "Ход"
    never_says "was taken for"
    export LC_ALL=C
    holds czech.sgf "CA[UTF-8]" Král Dvořák
    grep -q $'\325\356\344' russian.lib
}

test_columns_and_links_are_read() {
    ok convert --moves 4453 --from columns four.sgf
    ok convert four.sgf --to columns
    [[ $(<out) == 4453 ]]
    ok show four.sgf
    says "7x6"
    ok show "https://www.gomocalc.com/#/h8i9h10"
    says "3. h10"
}

test_other_programs_exports_open() {
    printf '%s\n' 15 15 2 "7 7" "0 0" >game.sav
    ok show game.sav
    says "15x15" "1. h8" "2. a"
    printf '\002\160\000' >game.pos
    ok show game.pos
    says "1. h8" "2. a15"
    printf '%s\n' '[Black "Ann"]' '[White "Bob"]' "" "1. h8 i9 2. j10" >playok.txt
    ok show playok.txt
    says "X: Ann   O: Bob" "3. j10"
}

test_a_line_that_is_added_names_no_players_for_the_other_lines() {
    echo "(;SZ[15];B[hh](;W[ig])(;W[hg]))" >lines.sgf
    ok play lines.sgf --line "h8 i9" --players 2 <<<$'a1\nsave\nquit'
    ok show lines.sgf --number 1
    says "Player A" "3. a1"
    ok show lines.sgf --number 2
    never_says "Player"
}

test_merge_joins_lines_and_keeps_each_games_tags() {
    echo "(;RU[renju];B[hh]C[Mine.]LB[hg:B];W[ig];B[aa])" >more.sgf
    ok merge study.sgf more.sgf study.sgf --unique --output all.sgf
    [[ $(grep -o 'B\[hh\]' all.sgf | wc -l) == 1 ]]
    ok show all.sgf
    says "1  Ann  Bob      3  h9" "2                3  a15" "3  Ann  Bob      3  i7" "4  Cy   Di" "X resigned"
    never_says "    5  "
    ok show all.sgf --line h8
    says $'Always.\n\nMine.\nLabels: i9 A, h9 B\n'
    ok merge study.sgf <(echo "(;SZ[19])")
    says "SZ[15]" "SZ[19]"
}

test_merge_keeps_games_that_are_the_same_or_end_early() {
    printf '%s\n' "h8 i9" "h8" "h8 i9" "h8 i9 j10" >games.txt
    ok merge games.txt --to moves
    [[ $(sort out) == "$(sort games.txt)" ]]
    ok merge games.txt --unique --to moves
    [[ $(cat out) == "h8 i9 j10" ]]
}

test_merge_keeps_each_games_rules() {
    echo "(;SZ[15];B[aa];W[ca];B[ab];W[cc];B[ac];W[ce];B[ae];W[cg];B[af];W[ci];B[ad])" >six.sgf
    echo "(;SZ[15]RU[Yamaguchi]GC[first];B[hh];W[ii]GC[second])" >yamaguchi.sgf
    local order
    for order in "six.sgf yamaguchi.sgf" "yamaguchi.sgf six.sgf"; do
        # shellcheck disable=SC2086 # two names
        ok merge $order --output both.sgf --force
        ok show both.sgf
        says "11  a12   Gomoku, 15x15     X wins"
        holds both.sgf "RU[Yamaguchi]"
        holds both.sgf first second
    done
    ok merge <(echo "(;SZ[15]RU[RIF];B[hh])")
    says "RU[RIF]"
    ok merge <(printf '(;CA[UTF-8]PB[Zoë];B[hh]C[Z\351ro])')
    LC_ALL=C grep -q $'Z\351ro' out
}

test_a_library_is_renju_unless_told_otherwise() {
    ok convert --moves "h8 i9" club.lib
    ok show club.lib
    says "Renju, 15x15"
    ok show club.lib --rule freestyle
    says "Gomoku, 15x15"
}

test_another_games_file_is_refused_by_name() {
    echo "(;SZ[19];B[kk];W[bb];W[bd];B[ll];B[mm];W[bf];W[bh];B[nn];B[oo])" >six.sgf
    exits 1 show six.sgf
    warns Connect6
    echo '{"moves": ["h8"], "size": 15}' >game.json
    exits 1 show game.json
    warns JSON
    echo "(;GM[3]SZ[15];B[gg];W[hh])" >chess.sgf
    exits 1 show chess.sgf
    warns "--game opens it"
    ok show chess.sgf --game renju
    says "Renju, 15x15" "2. h8"
    cat study.sgf chess.sgf >mixed.sgf
    ok play mixed.sgf --game renju <<<save
    holds mixed.sgf "GM[3]"
}

# On 3x3 the 72 games of two moves are 12 but for symmetry.
test_merge_folds_the_symmetries() {
    local first second
    for first in {a,b,c}{1,2,3}; do
        for second in {a,b,c}{1,2,3}; do
            [[ $first == "$second" ]] || echo "$first $second"
        done
    done >pairs.txt
    ok merge pairs.txt --to moves
    [[ $(wc -l <out) == 72 ]]
    ok merge pairs.txt --fold --unique --to moves
    [[ $(wc -l <out) == 12 ]]
    ok merge --fold --unique <(echo "h8 i9") <(echo "(;B[hh]LB[gi:A];W[gi]TR[fj]SQ[aa:bc];B[gh])")
    says "B[hh]LB[ig:A];W[ig]TR[jf]SQ[nm:oo];B[ih])"
}

test_find_sees_through_symmetry_and_move_order() {
    printf '%s\n' "j10 i9 h8 a1" "h8 i7 j6 o1 a2" "h8 i9 j9" "h8 i9 j10" >lines.txt
    echo "(;SZ[15]RE[B+R]AB[hh][fj]AW[gi];W[ao])(;SZ[9];B[aa])" >set.sgf
    ok find --moves "h8 i9 j10" study.sgf lines.txt set.sgf
    says "study.sgf, game 3 (Cy - Di): ends there, O wins" "lines.txt, game 1: next a1, no result" \
        "game 2: next o15" "game 4: ends there" "set.sgf, game 1: next o15, X wins" \
        "Renju" "-          1       0       0       1" "o15        2       1       0       0" "a1         1"
    never_says "game 3:"
    warns "passed over 1 game"
    exits 1 find study.sgf --number 2 none.sgf lines.txt
    says "No game reaches"
    warns "none.sgf"
}

every_real_study_is_saved_whole() {
    local file
    for file in "$TTT_TEST_DATA"/records/sgf/*.sgf "$TTT_TEST_DATA"/records/lib/I7.lib; do
        rm -f expected.sgf saved.sgf
        ok convert "$file" expected.sgf
        typing "save saved.sgf" "$file" --players 2
        cmp expected.sgf saved.sgf
    done
}

a_merged_game_keeps_a_win_that_was_worked_out() {
    ok merge "$TTT_TEST_DATA"/records/psq/renju/Renju1-2_0_9_2.psq
    says "RE[W+F]"
}

run_tests
if strace -o /dev/null true 2>/dev/null; then
    check "an interrupted save leaves no litter" an_interrupted_save_leaves_the_old_file_and_no_other
else
    skip "an interrupted save leaves no litter" "strace does not run here"
fi
if [[ ${TTT_TEST_DATA-} ]]; then
    check "real studies are saved whole" every_real_study_is_saved_whole
    check "a merged game keeps its win" a_merged_game_keeps_a_win_that_was_worked_out
else
    skip "real studies are saved whole" "TTT_TEST_DATA is not set"
fi
