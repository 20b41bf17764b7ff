#!/usr/bin/env bash
# Plays pbrain-ttt against another Gomocup brain, and prints the score with its error.
set -euo pipefail

usage() {
    cat >&2 <<'END'
usage: match.sh [options] REFEREE BRAIN OPPONENT OPENINGS
  REFEREE is c-gomoku-cli, BRAIN is pbrain-ttt, and OPENINGS has one list of offsets a line.
  -g GAMES   200      each opening is played from both sides, then again turned or mirrored
  -b SIDE    15       the board's
  -r RULE    0        0 freestyle, 1 exactly five, 4 renju
  -t MS      100      for each move
  -o MS      as -t    the opponent's, for one that keeps a reserve
  -j N       1        games at once
  -s FILE             keep the games, as SGF
END
    exit 2
}

games=200 side=15 rule=0 ms=100 their_ms='' jobs=1 keep=''
while getopts g:b:r:t:o:j:s: option; do
    case $option in
    g) games=$OPTARG ;;
    b) side=$OPTARG ;;
    r) rule=$OPTARG ;;
    t) ms=$OPTARG ;;
    o) their_ms=$OPTARG ;;
    j) jobs=$OPTARG ;;
    s) keep=$OPTARG ;;
    *) usage ;;
    esac
done
shift $((OPTIND - 1))
(($# == 4)) || usage

seconds() {
    printf '%d.%03d' $(($1 / 1000)) $(($1 % 1000))
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" -each thread=1 \
    -engine name=ttt "cmd=$2" "tc=0/$(seconds "$ms")" \
    -engine name=opponent "cmd=$3" "tc=0/$(seconds "${their_ms:-$ms}")" \
    -rule "$rule" -boardsize "$side" -games "$games" -repeat -transform -concurrency "$jobs" \
    -drawafter 200 -openings "file=$4" -sgf "$scratch/games.sgf" >"$scratch/log" 2>&1 ||
    { cat "$scratch/log" >&2 && exit 1; }
[[ -z $keep ]] || cp "$scratch/games.sgf" "$keep"
absences=$(grep -cE 'engine opponent .* at (start|0 moves)' "$scratch/log" || true)
awk -v absences="$absences" -f "$(dirname "$0")/match.awk" "$scratch/games.sgf"
