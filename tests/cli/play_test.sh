#!/usr/bin/env bash
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

x_wins="1;4;2;5;3"

test_plain_ttt_plays_and_the_end_of_input_leaves() {
    ok
    says "Tic-tac-toe, 3x3" "X: You   O: Computer (level 20)" "| 1 | 2 | 3 |" "| 7 | 8 | 9 |" "You (X)> "
    never_says $'\e'
}

test_the_last_move_and_the_line_are_marked() {
    typing "$x_wins" --x Ann --o Bob
    says "|(X)| 2 | 3 |" "Bob (O)> 4" "|(O)| 5 | 6 |" "|[X]|[X]|[X]|" "Ann wins" "Play again?"
    typing "h8;a1;i8;a2;j8;a3;k8;a4;l8" --game gomoku --players 2
    says "   8  . . . . . . .(X). . . . . . .  8" "   8  . . . . . . .[X X X X X]. . .  8" \
        "      a b c d e f g h i j k l m n o" "Player A wins"
}

test_each_result_has_its_words() {
    typing "5;1;9;2;8;7;3;6;4" --players 2
    says $'\nDraw\n'
    typing 3 "xx./oo./... x"
    says $'\nYou win\n'
    typing 2 "x../oo./..x x" --level hard
    says "Computer plays 6." $'\nComputer wins\n'
    typing resign
    says "Computer wins (X resigned)"
}

test_moves_are_read_as_people_type_them() {
    ok play --players 2 < <(printf '\357\273\277 A3 \r\n\r\n\t4\r\nB 3\rb,2\r\n  C3')
    says "|[X]|[X]|[X]|" "Player A wins"
    never_says "not a move"
}

test_a_refused_move_has_its_reason_and_costs_no_turn() {
    typing "5;b2;0;10;d1;pass;banana;undo 2;$(printf '%05000d' 1);1" --x Ann --o Bob
    says "b2 is already taken by X." "0 is off the board, which runs from 1 to 9, or a1 to c3." \
        "10 is off the board" "d1 is off the board" "Passing is allowed only in renju." \
        "'banana' is not a move" "Type 'undo' by itself." "too long" "Bob (O)> 1" "|(O)| 2 | 3 |"
    typing "5;h1 2" --game gomoku
    says "'5' is not a move or a command. Type a cell such as h8" "'h1 2' is not a move"
}

test_renju_marks_and_explains_fouls() {
    typing "h8;pass;pass" --game renju --players 2 --moves "g8 a1 i8 a3 h7 a5 h9 a7"
    says "X # X" "# is forbidden to X" "h8 is forbidden: it would give X a double three." \
        "Draw (both sides passed)"
    typing f8 --game renju --moves "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9"
    says "f8 is forbidden: it would give X an overline"
    typing h8 --game gomoku --players 2 --moves "g8 a1 i8 a3 h7 a5 h9 a7"
    never_says forbidden
}

test_a_last_reply_can_draw() {
    typing "$x_wins;6" --last-reply --players 2
    says "Tic-tac-toe with last reply" "O has one last move" "|[O]|[O]|[O]|" \
        "Draw (both sides have a line)"
}

test_hint_shows_the_move_without_playing_it() {
    typing "1;5;2;HINT" --players 2
    says "| X |(X)| * |" $'Hint: 3\nPlayer B (O)> '
}

test_undo_goes_back_to_a_persons_turn() {
    typing "undo;5;undo;save undone.sgf"
    says "There is no move of yours" "Computer plays" "undo" "| 4 | 5 | 6 |"
    ok convert undone.sgf --to position
    says ".../.../... x"
    typing undo --first computer
    says "There is no move of yours"
}

test_undo_after_the_end_takes_the_win_off_the_score() {
    typing "$x_wins;undo;9;6;yes;resign" --x Ann --o Bob
    says "Ann wins" "Bob wins" "Ann wins (O resigned)" "Score: Ann 1, Bob 1, drawn 0"
}

test_help_lists_the_commands_and_quit_leaves() {
    typing "help;quit;5"
    says "hint" "undo" "resign" "save FILE" "load FILE" "quit"
    never_says "Computer plays"
}

test_giving_the_computer_x_leaves_you_o() {
    ok --x computer:3
    says "X: Computer (level 3)   O: You" "Computer plays" "You (O)> "
}

test_a_series_rotates_the_opener_and_keeps_the_score() {
    typing "$x_wins;$x_wins;$x_wins" --x Ann --o Bob --series 3
    says "Game 1 of 3" "Ann wins" "Game 2 of 3" "Bob (O)> 1" "Bob wins" "Ann (X)> 1" \
        "Score: Ann 2, Bob 1, drawn 0"
    never_says "Play again"
}

test_under_renju_the_opener_takes_x() {
    typing "resign;y;resign;n" --game renju --x Ann --o Bob --first bob
    says "X: Bob   O: Ann" "Ann wins" "X: Ann   O: Bob" "Bob wins" "Score: Ann 1, Bob 1"
}

test_a_random_opener_follows_the_seed() {
    local resignations
    resignations=$(printf 'resign;%.0s' {1..40})
    typing "$resignations" --x Ann --o Bob --first random --series 40 --seed 1
    mv out first
    # Rotation would never let one player win twice running.
    grep wins first | uniq -d | sort -u >repeats
    holds repeats "Ann wins" "Bob wins"
    typing "$resignations" --x Ann --o Bob --first random --series 40 --seed 1
    cmp out first
    typing "$resignations" --x Ann --o Bob --first random --series 40 --seed 2
    if cmp out first; then return 1; fi
}

test_the_best_level_draws_itself_and_never_loses() {
    ok --players 0 --series 20
    says "Score: Computer A 0, Computer B 0, drawn 20"
    ok --x computer:easy --o computer --series 100 --seed 1
    says "Computer A (level 0)" "Game 100 of 100"
    never_says "Computer A wins"
    grep -q "Computer B wins" out
}

test_the_seed_repeats_a_searched_game() {
    ok --size 9 --players 0 --nodes 300 --seed 7
    mv out first
    ok --size 9 --players 0 --nodes 300 --seed 7
    cmp out first
    says "Gomoku, 9x9" "Computer B plays"
}

test_the_options_choose_the_game() {
    local case options
    for case in "--game Standard=Standard gomoku, 15x15" "--game caro --size 20=Caro, 20x20" \
        "--size 4=4 in a row, 4x4" "--size 7X6 --k 4=4 in a row, 7x6" "--rule renju=Renju, 15x15" \
        "-g tictactoe -s 5=3 in a row, 5x5" "-s 26 -k 6 -r exact,caro=Exactly 6 in a row (caro), 26x26" \
        "--size 1=1 in a row, 1x1"; do
        read -ra options <<<"${case%=*}"
        ok "${options[@]}"
        says "${case#*=}"
    done
}

test_board_draws_it_again() {
    typing "board" --players 2
    says "| 5 |" "(X)> board" "| 5 |"
}

test_a_game_that_nobody_can_win_says_so() {
    typing "" --game gomoku --size 4
    says "No line of 5 fits"
    typing "" --game gomoku --size 5x1
    never_says "No line"
}

run_tests
