#!/usr/bin/env bash
# Plays ttt-win32 under Wine on the current display, and judges by its title and its pixels.
#
#     play.sh PROGRAM FOLDER-FOR-SCREENSHOTS
set -euo pipefail

shots=$2
wine "$1" &
program=$!
trap 'kill $program 2>/dev/null || true' EXIT

eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "gave up waiting for: $* (the board: ${board-})"
            exit 1
        fi
        sleep 0.1
    done
}

has_exited() {
    ! kill -0 $program 2>/dev/null
}

find_window() {
    if has_exited; then
        echo "the program ended before it showed a window"
        exit 1
    fi
    window=$(xdotool search --onlyvisible --name Tic-tac-toe)
}

# Where a cell's centre is in the X window, which has the menu bar above the 420x480 client area.
locate() {
    local row=$(($1 / 3)) column=$(($1 % 3))
    x=$((90 + column * 120)) y=$((HEIGHT - 480 + 90 + row * 120))
}

click() {
    locate "$1"
    xdotool mousemove --window "$window" "$x" "$y" click 1
}

# shows NAME PATTERN STATUS: the cells read as ., x or o, or as a capital under the red line.
shows() {
    local cell probes=
    for cell in {0..8}; do
        locate "$cell"
        probes+="%[hex:p{$x,$y}] %[hex:p{$((x + 32)),$((y + 8))}]\n"
    done
    import -silent -window "$window" -depth 8 "$shots/$1.png"
    board=$(convert "$shots/$1.png" -alpha off -format "$probes" info: |
        sed 's/DC2828 148C8C/O/; s/DC2828.*/X/; s/283A5A.*/x/; s/.* 148C8C/o/; s/FAF8F3 FAF8F3/./' |
        tr -d '\n')
    [[ $board =~ ^$2$ && $(xdotool getwindowname "$window") == "$3 - Tic-tac-toe" ]]
}

eventually find_window
eval "$(xdotool getwindowgeometry --shell "$window")"
xdotool windowfocus "$window"
eventually shows empty '\.{9}' "Your move, as X"

# Each of the computer's moves is forced. Clicks on a mark and beside the board do nothing.
click 0
click 4
xdotool mousemove --window "$window" 10 200 click 1
click 1
eventually shows playing 'xxo\.o\.{4}' "Your move, as X"
click 3
click 8
eventually shows lost 'xxOxO\.O\.\.' "Computer wins"

# By keyboard. Only one of the last two squares is still free.
xdotool key F2 1 2 7 6 8 9
eventually shows drawn 'xxoooxx(xo|ox)' "Draw"

xdotool key alt+g c
eventually shows computer-starts '\.*x\.*' "Your move, as O"
xdotool key alt+g y
eventually shows empty '\.{9}' "Your move, as X"

says() {
    [[ $(xdotool getwindowname "$window") =~ ^$1\ -\ Tic-tac-toe$ ]]
}

# In misere every opening but the centre loses.
xdotool key alt+r m
eventually shows misere '\.{9}' "Your move, as X: 3 in a row loses"
xdotool key 1 2 3 4 5 6 7 8 9
eventually says "Computer wins"

# One more mark in each try, and a new game if that one is lost.
reaches_a_fourth_mark() {
    says "Your move, as X: square [1-9] goes" && return
    says "Your move.*" || xdotool key F2
    xdotool key $((RANDOM % 9 + 1)) sleep 0.3
    return 1
}
xdotool key alt+l e alt+r v
eventually says "Your move, as X"
eventually reaches_a_fourth_mark
import -silent -window "$window" "$shots/vanishing.png"

xdotool key alt+g x
eventually has_exited
wait $program

# The first digit chooses the board, and the second sends the computer to the top left one.
wine "$1" --game ultimate &
program=$!
eventually find_window
xdotool windowfocus "$window"
eventually says "Your move, as X, in any board"
xdotool key 5
eventually says "Your move, as X, in board 5"
xdotool key 1
has_played_in_the_centre_board() {
    import -silent -window "$window" -depth 8 "$shots/ultimate.png"
    locate 4
    local probe="%[hex:p{$((x - 40)),$((y - 40))}]"
    [[ $(convert "$shots/ultimate.png" -alpha off -format "$probe" info:) == 283A5A ]]
}
eventually has_played_in_the_centre_board
eventually says "Your move, as X, in board [1-9]"

xdotool key alt+g x
eventually has_exited
wait $program
