#!/usr/bin/env bash
# pbrain-ttt against transcripts, and against a manager that talks while it thinks.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"

brain=$TTT_BUILD_DIR/pbrain-ttt
move='[0-9]+,[0-9]+'
error='ERROR [^|]+'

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
check "swap2 with three" replies 'START 15;SWAP2BOARD;7,7;8,7;9,9;DONE;' "OK;(SWAP|$move);"
check "swap2 with five" replies 'START 15;SWAP2BOARD;7,7;8,7;9,9;6,8;6,6;DONE;' "OK;(SWAP|$move);"

check "Yixin-Board's rows and its rule 2" replies \
    "yxshowinfo;INFO rule 2;start 9 15;yxhashclear;yxboard;${six//,14,/,8,}done;yxshowforbid;yxstop;" \
    'OK;FORBID 0507[.];'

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
    read -r -t 60 line <&3
    echo "got: $line"
    [[ $line =~ ^$1$ ]]
}

interrupted_by() {
    start_thinking
    printf '%s\r\n' "$1" ABOUT END >&4
    expect "$move"
    expect 'name=.*'
    wait "$pid"
}

ends_while_thinking() {
    start_thinking
    echo END >&4
    expect "$move"
    wait "$pid"
}

limited_by() {
    start_thinking "INFO $1"
    expect "$move"
}

check "timeout_turn 0 means now" interrupted_by 'INFO timeout_turn 0'
check "so does yxstop" interrupted_by yxstop
check "END stops a search" ends_while_thinking
for info in 'timeout_turn 50' 'timeout_match 500' 'time_left 500' 'max_node 1000' 'max_depth 2'; do
    check "$info ends a search" limited_by "$info"
done

check "--version" test "$("$brain" --version)" = "pbrain-ttt $TTT_VERSION"
