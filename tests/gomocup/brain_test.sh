#!/usr/bin/env bash
# pbrain-ttt against transcripts, and against a manager that talks while it thinks.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"

brain=$TTT_BUILD_DIR/pbrain-ttt
move='[0-9]+,[0-9]+'
error='ERROR [^|]+'
limits='(MESSAGE INFO MAX_[A-Z_]+ [0-9]+;){2}'

# replies INPUT PATTERN: the whole output matches, with ";" for each line end in both.
replies() {
    local output
    output=$(printf 'INFO max_node 2000\n%b' "${1//;/\\n}" | "$brain" | tr '\n' '|')
    echo "got: $output"
    [[ $output =~ ^${2//;/[|]}$ ]]
}

# stones OWNER POINT...: lines for BOARD.
stones() {
    printf "%s,$1;" "${@:2}"
}

check "ABOUT before START" replies 'ABOUT;' "name=\"ttt\", version=\"$TTT_VERSION\", [^|]+;"
check "a game" replies 'START 20;BEGIN;RESTART;TURN 19,19;' "OK;$move;OK;$move;"
check "nothing follows END" replies 'START 15;END;ABOUT;' 'OK;'
check "every line end and case" replies '\xef\xbb\xbfstart 15\r\n\r\n Restart \rTURN\t7 , 7' \
    "OK;OK;$move;"
check "X runs along the width" replies \
    "RECTSTART 26,5;BOARD;$(stones 1 22,4 23,4 24,4 25,4)$(stones 2 0,0 2,0 4,0 6,0)DONE;" 'OK;21,4;'
check "one process for boards of many sizes" replies 'START 26;BEGIN;START 1;BEGIN;START 5;BEGIN;' \
    "OK;$move;OK;0,0;OK;$move;"
check "TAKEBACK frees the point" replies \
    'RECTSTART 2,1;TURN 0,0;TAKEBACK 1,0;TAKEBACK 0,0;TAKEBACK 0,0;TURN 1,0;' \
    "OK;1,0;OK;OK;$error;0,0;"
check "PLAY puts the brain's stone" replies 'RECTSTART 3,1;PLAY 1,0;TURN 2,0;' 'OK;1,0;0,0;'
check "TURN goes on from BOARD" replies \
    "RECTSTART 4,1;BOARD;$(stones 2 0,0 1,0 2,0)DONE;TAKEBACK 1,0;TAKEBACK 2,0;TURN 2,0;" \
    'OK;3,0;OK;OK;1,0;'

check "an unknown command" replies 'START 15;HELLO \x1b[2J;\x1b\0\xff;BEGIN;' \
    "OK;UNKNOWN command: hello;UNKNOWN command: [?]+;$move;"
for command in 'BEGIN' 'RESTART' 'TURN 1,1' 'TAKEBACK 1,1' 'BOARD;1,1,2;DONE' 'SWAP2BOARD;DONE'; do
    check "$command before START" replies "$command;START 15;" "$error;OK;"
done
for command in 'START' 'START 0' 'START 27' 'START 15x' 'START 4294967311' 'RECTSTART 9' 'TURN 1' \
    'TURN 1,' 'TURN a,b' 'TURN 3,0' 'TURN -1,0' 'TURN 0,0' 'TURN 1,0,2' 'TURN 1,4294967296' 'BEGIN' \
    'BOARD;1,0;2,0,1;DONE' 'BOARD;1,0,3;DONE' 'BOARD;1,0,1;1,0,2;DONE' 'SWAP2BOARD;1,0;DONE' \
    'BOARD;0,0,2;1,0,1;2,0,2;DONE'; do
    check "$command changes nothing" replies "RECTSTART 3,1;PLAY 0,0;$command;TURN 1,0;" \
        "OK;0,0;$error;2,0;"
done
long=$(printf '%09000d' 0)
check "long lines" replies "START 15;INFO folder $long;TURN 1,${long}1;BEGIN;" "OK;$error;$move;"
check "END inside BOARD" replies 'START 15;BOARD;1,1,2;END;ABOUT;' 'OK;'
check "INFO is never answered" replies 'INFO;INFO evaluate 1,1;INFO folder /a b;START 15;' 'OK;'
check "a bad value is ignored" replies 'START 15;INFO rule x;BEGIN;' "OK;MESSAGE [^|]+;$move;"
for info in 'rule 2' 'rule 12' 'rule 256' 'rule -1' 'max_memory 1000'; do
    check "$info is refused at the next move" replies \
        "INFO $info;START 15;TURN 7,7;INFO ${info% *} 0;TURN 7,7;" "OK;$error;$move;"
done
for info in 'timeout_turn 0' 'time_left -5' 'timeout_match 1' 'max_depth 1' 'thread_num 2' \
    'max_memory 6000000' 'max_memory 99999999999999999999' 'time_left -9223372036854775807'; do
    check "a move under $info" replies "START 15;INFO $info;TURN 7,7;" "OK;$move;"
done
check "a person is told about the search" replies 'START 15;INFO game_type 0;TURN 7,7;' \
    "OK;MESSAGE depth [^|]+;$move;"

# The opponent's four must be blocked at 4,14, unless 5,7 wins first.
four=$(stones 2 0,14 1,14 2,14 3,14)
six="$(stones 1 2,7 3,7 4,7 6,7 7,7)$four$(stones 2 14,0)"
enclosed="$(stones 1 2,7 3,7 4,7 6,7 14,0 14,2)$four$(stones 2 1,7 7,7)"
under_rule() {
    replies "START 15;INFO rule $1;BOARD;$2DONE;" "OK;$3;"
}
check "six win in freestyle" under_rule 0 "$six" 5,7
check "six do not win under exactly five" under_rule 1 "$six" 4,14
check "six do not win for Black in renju" under_rule 4 "$six" 4,14
check "six win for White in renju" under_rule 4 "$six$(stones 2 14,2)" 5,7
check "who began is Black when the counts do not tell" under_rule 4 "$(stones 2 14,2 14,4)$six" 5,7
check "six win in caro" under_rule 8 "$six" 5,7
check "six do not win in exact caro" under_rule 9 "$six" 4,14
check "an enclosed five wins in freestyle" under_rule 0 "$enclosed" 5,7
check "an enclosed five does not win in caro" under_rule 8 "$enclosed" 4,14
check "a foul is played when nothing else is left" replies \
    "RECTSTART 11,1;INFO rule 4;BOARD;$(stones 1 2,0 3,0 4,0 6,0 7,0)$(stones 2 0,0 1,0 8,0 9,0 10,0)DONE;" \
    'OK;5,0;'

check "swap2 with no stones" replies 'START 15;SWAP2BOARD;DONE;' "OK;$move $move $move;"
check "swap2 with three" replies 'START 15;SWAP2BOARD;7,7;8,7;9,9;DONE;' "OK;(SWAP|$move|$move $move);"
swap2_gets() {
    replies "START 15;SWAP2BOARD;$1;DONE;" "OK;$2;"
}
check "swap2 takes a strong Black" swap2_gets '7,7;0,0;8,7' SWAP
check "swap2 keeps a strong White" swap2_gets '0,0;7,7;14,14' "$move"
check "the same after five stones" swap2_gets '7,7;0,0;8,7;0,14;7,8' SWAP
check "and as White after five" swap2_gets '0,0;7,7;14,14;8,7;0,14' "$move"

# Its own layouts are meant to be even, so sooner or later it leaves the choice to the other side.
extends_an_even_opening() {
    local layout try
    for ((try = 0; try < 200; try++)); do
        layout=$(printf 'START 15\nINFO max_node 3000\nSWAP2BOARD\nDONE\n' | "$brain" | tail -n 1)
        if swap2_gets "${layout// /;}" "$move $move"; then return; fi
    done
    return 1
}
check "swap2's third answer" extends_an_even_opening

check "Yixin-Board's rows and its rule 2" replies \
    "yxshowinfo;INFO rule 2;start 9 15;yxhashclear;yxboard;${six//,14,/,8,}done;yxshowforbid;yxstop;" \
    "${limits}OK;FORBID 0507[.];"
check "the fork's start with one number" replies \
    "yxshowinfo;START 15;INFO rule 2;start 15;yxboard;${six}done;yxshowforbid;board;7,7,2;done;" \
    "${limits}OK;OK;FORBID 0507[.];$move;"

yixin() {
    replies "START 15 15;INFO rule 2;$1" "OK;$2"
}
pair='[0-9]+ [0-9]+'
lines='(MESSAGE [^|]+;)*'
three='7,7;6,7;5,7'
four_stones="$three;4,7"

check "analysis names the best moves as the board does" yixin \
    "yxboard;$(stones 1 1,1 1,2 1,3 1,4)$(stones 2 1,0 9,9 9,11 11,9)done;yxnbest 2;" \
    "${lines}MESSAGE [(]1[)] win within 1: F14;MESSAGE [(]2[)] [^|]+;1,5;"
check "and tells the fork their chances" yixin 'INFO show_detail 3;yxboard;7,7,2;done;yxnbest 1;' \
    "([^|]+;)*INFO PV 0;INFO NUMPV 1;INFO DEPTH [0-9]+;INFO EVAL [^|]+;INFO WINRATE 0[.][0-9]+;INFO BESTLINE ${move}[^|]*;INFO PV DONE;$move;"
check "a blocked point is not played" replies \
    'start 3 1;yxblock;0,0;0,1;0,2;done;yxblockundo;0,2;done;board;done;' 'OK;0,2;'
check "what the brain lacks is read past" yixin \
    'yxquerydatabaseallt;7,7;done;yxhashload;board.hash;yxblockpath;7,7;done;' "$error;$error;"
check "Yixin-Board's swap2" yixin \
    'yxswap2step1;yxboard;7,7,2;0,0,1;8,7,2;done;yxswap2step2;yxswap2step3;yxboard;0,0,2;7,7,1;14,14,2;8,7,1;0,14,2;done;yxswap2step3;' \
    "(MESSAGE SWAP2 MOVE[123] $pair;){3}MESSAGE SWAP2 SWAP1 YES;$error;MESSAGE SWAP2 SWAP2 NO;"
check "Soosyrv's first three steps" yixin "yxsoosorvstep1;yxsoosorvstep2;$three;done;yxsoosorvstep3;$three;done;" \
    "MESSAGE SOOSORV MOVE1 7 7;(MESSAGE SOOSORV MOVE[23] $pair;){2}MESSAGE SOOSORV SWAP1 (YES|NO);MESSAGE SOOSORV MOVE4 $pair [1-8];"
check "its second swap" yixin 'yxsoosorvstep4 1;7,7;6,7;6,8;0,0;done;' 'MESSAGE SOOSORV SWAP2 NO;'
check "its offers" yixin "yxsoosorvstep5 3;$four_stones;done;" \
    "MESSAGE SOOSORV MOVE5 REFRESH;(MESSAGE SOOSORV MOVE5 $pair;){3}MESSAGE SOOSORV MOVE5 DONE;"
check "its pick, among offers that are partly symmetric" yixin \
    "yxsoosorvstep6;$four_stones;6,6;6,8;14,0;done;" 'MESSAGE SOOSORV MOVE5C 14 0;'
for command in 'yxnbest 0' 'yxsoosorvstep2;0,0;1,1;2,2;done' "yxsoosorvstep5 9;$four_stones;done" \
    "yxsoosorvstep4;$four_stones;done" "yxsoosorvstep6;$four_stones;done"; do
    check "$command is refused" yixin "$command;" "$error;"
done

# ---- While it thinks. None of these searches would end by itself within the wait. ---------------

start_thinking() {
    coproc BRAIN { exec "$brain"; }
    pid=$BRAIN_PID
    trap 'kill "$pid" 2>/dev/null || true' EXIT
    exec 3<&"${BRAIN[0]}" 4>&"${BRAIN[1]}"
    printf '%s\r\n' 'START 20' 'INFO timeout_turn 3600000' 'INFO max_memory 20000000' "$@" \
        BOARD 3,3,1 16,16,2 DONE >&4
    expect OK
}

expect() {
    read -r -t 60 line <&3 || return
    echo "got: $line"
    [[ $line =~ ^$1$ ]]
}

interrupted_by() {
    start_thinking
    printf '%s\r\n' "$@" ABOUT END >&4
    expect "$move"
    expect 'name=.*'
    wait "$pid"
}

ends_while_thinking() {
    start_thinking
    printf '%s\n' "$@" END >&4
    if expect '.*'; then return 1; fi
    wait "$pid"
}

# The brain's output goes to a reader that leaves after the OK, and its input has ended by then.
ends_as_an_orphan() {
    printf '%s\n' 'START 20' 'INFO max_depth 60' 'TURN 9,9' | timeout 60 "$brain" | head -n 1
    ((PIPESTATUS[1] == 0))
}

limited_by() {
    start_thinking "INFO $1"
    expect "$move"
}

check "timeout_turn 0 means now" interrupted_by 'INFO timeout_turn 0'
check "so does yxstop" interrupted_by yxstop
check "even behind another command" interrupted_by yxquerydatabaseallt 3,3 16,16 "done" yxstop
check "END stops a search without a word" ends_while_thinking
check "also from behind another command" ends_while_thinking ABOUT
check "a brain that nobody hears gives up" ends_as_an_orphan
for info in 'timeout_turn 50' 'timeout_match 500' 'time_left 500' 'max_node 1000' 'max_depth 2'; do
    check "$info ends a search" limited_by "$info"
done

# Without its increment this clock allows a move under half a second. Load only makes it longer.
spends_the_increment() {
    local said
    said=$(printf '%s\n' 'START 20' 'INFO show_detail 1' 'INFO time_left 2000' \
        'INFO time_increment 5000' BOARD 3,3,1 16,16,2 DONE | "$brain")
    echo "$said"
    [[ $said =~ ([0-9]+)\ ms ]] && ((BASH_REMATCH[1] > 500))
}
check "the increment is spent" spends_the_increment

# The book's line is mirrored, and then left.
follows_a_book() {
    local book said
    book=$(mktemp)
    echo "b1 a3 c2 o15" >"$book"
    said=$(printf '%s\n' 'INFO max_node 2000' 'INFO rule 4' 'START 15' 'TURN 13,14' 'TURN 12,13' \
        'TURN 7,7' | "$brain" --book "$book" | tr '\n' ';')
    rm "$book"
    echo "$said"
    [[ $said =~ ^OK\;14,12\;0,0\;$move\;$ ]]
    if "$brain" --book "$book" </dev/null; then return 1; fi
}
check "--book is followed, and must be there" follows_a_book

# Only a game that names no rules is followed under others.
keeps_a_books_rules_apart() {
    local book rule said=
    book=$(mktemp)
    echo "(;SZ[15]RU[renju];B[ba];W[oo])(;SZ[15];B[ca];W[no])" >"$book"
    for rule in 4 1; do
        said+=$(printf '%s\n' 'START 15' "INFO rule $rule" 'INFO max_node 500' 'TURN 1,0' RESTART \
            'TURN 2,0' | "$brain" --book "$book" | tr '\n' ';')
    done
    rm "$book"
    echo "$said"
    [[ $said =~ ^OK\;14,14\;OK\;13,14\;OK\;$move\;OK\;13,14\;$ && $said != *14,14*14,14* ]]
}
check "a book's rules are heeded, though they come after START" keeps_a_books_rules_apart

check "--version" test "$("$brain" --version)" = "pbrain-ttt $TTT_VERSION"
