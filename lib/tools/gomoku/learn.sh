#!/usr/bin/env bash
# Trains one rule's network round after round. Interrupt it at any time, and run it again to go on.
set -euo pipefail

usage() {
    cat <<'END'
usage: learn.sh FOLDER [name=value ...]    from the top of a build, after `make tools`
  FOLDER keeps the games (samples), the weights after each round (1.bin, 2.bin ...) and a log.
  rules=freestyle   or exact, caro, exact,caro or renju; one for each FOLDER
  weights=          a file to start from, of any rules; without it, the built-in ones
  rounds=1000       it stops after the round of this number
  each=1000000 nodes=2000 jobs=1   a round's new samples, their searches, and the cores for them
  draws=8000000 window=8000000 rate=2000 hindsight=90   its fit; see train --help
  games=400         its match against the built-in weights
END
}

[[ ${1-} != --help ]] || { usage && exit; }
[[ $# -gt 0 && $1 != *=* ]] || { usage >&2 && exit 2; }
folder=$1 tools=${TTT_BUILD_DIR:-.}/lib/tools/gomoku
rules=freestyle weights='' rounds=1000 each=1000000 nodes=2000 jobs=1 games=400
draws=8000000 window=8000000 rate=2000 hindsight=90
for setting in "${@:2}"; do
    if [[ $setting =~ ^((rules|weights)=.+|(rounds|each|nodes|jobs|games|draws|window|rate|hindsight)=[0-9]+)$ ]]; then
        declare "$setting"
    else
        echo "$setting: unknown argument, or not a number; see --help" >&2 && exit 2
    fi
done

mkdir -p "$folder"
if [[ ! -e $folder/0.bin ]]; then
    cp "${weights:-$(dirname "$0")/../../engine/backends/gomoku/nnue/weights/${rules/,/_}.bin}" "$folder/0.bin.new"
    echo "$rules" >"$folder/rules"
    mv "$folder/0.bin.new" "$folder/0.bin"
fi
[[ $(<"$folder/rules") == "$rules" ]] || { echo "$folder: holds another rule's games" >&2 && exit 2; }

# Jobs in the background do not hear an interrupt.
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT

play_round() {
    local job players=()
    for ((job = 1; job <= jobs; job++)); do
        "$tools/selfplay" "rules=$rules" "weights=$folder/$((round - 1)).bin" "nodes=$nodes" \
            "samples=$folder/samples" "until=$((round * each))" "jobs=$jobs" "seed=$job" &
        players+=($!)
    done
    for job in "${players[@]}"; do
        wait "$job"
    done
}

for ((round = 1; round <= rounds; round++)); do
    [[ ! -e $folder/$round.bin ]] || continue
    echo "round $round"
    play_round
    fitted=$("$tools/train" "rules=$rules" "weights=$folder/$((round - 1)).bin" "seed=$round" \
        "samples=$folder/samples" "draws=$draws" "window=$window" "rate=$rate" \
        "hindsight=$hindsight" "out=$folder/$round.bin")
    echo "round $round: $fitted" | tee -a "$folder/log"
    ((games > 0)) || continue
    played=$("$tools/sprt" "rules=$rules" "a.weights=$folder/$round.bin" "games=$games" \
        "nodes=$((2 * nodes))" elo1=0 "seed=$round")
    echo "round $round: $played" | tee -a "$folder/log"
done
