#!/usr/bin/env bash
# The match script's arithmetic, on games written as the referee writes them.
source "$TTT_SOURCE_DIR/tests/support/support.sh"

game() {
    echo "(;FF[4]GM[4]GN[$1]PB[$2]RE[$3]TE[$4]"
    echo ";B[hh]C[opening move];W[hi]C[90ms];B[ii]C[100ms])"
}

sums_up() {
    diff - <({
        game 1 ttt B+1 "Black win by five connection"
        game 2 opponent W+1 "White win by five connection"
        game 3 ttt 0 "Draw by adjudication"
        game 4 opponent B+1 "Black win by time forfeit"
        game 5 ttt B+1 "Black win by opponent crash"
    } | awk -f "$TTT_SOURCE_DIR/tests/bench/match.awk") <<'END'
4 games: +2 =1 -1, 62.5% +- 52.0, +89 Elo +- 786 (95%)
ttt: 1 forfeits; 96 ms a move, at most 100
opponent: 1 forfeits; 94 ms a move, at most 100
END
}

sweeps() {
    game 1 ttt B+1 "Black win by five connection" | awk -f "$TTT_SOURCE_DIR/tests/bench/match.awk" |
        grep -x '1 games: +1 =0 -0, 100.0%'
}

# The record blames White, who is to move, each time.
false_starts() {
    printf '(;GN[%d]PB[%s]RE[B+1]TE[Black win by time forfeit]\n;B[hh]C[opening move])\n' 1 opponent 2 ttt 3 ttt |
        awk -v absences=2 -f "$TTT_SOURCE_DIR/tests/bench/match.awk" | cut -d ';' -f 1 |
        diff - <(printf '%s\n' '1 games: +0 =0 -1, 0.0%' 'ttt: 1 forfeits' 'opponent: 2 forfeits')
}

check "the referee's log says who failed to start" false_starts
check "a clean sweep is given no Elo" sweeps
check "the opponent's forfeits are no wins, and ours are losses" sums_up
