#!/usr/bin/env bash
# Trains the Ultimate network from random weights. Interrupt it at any time, and run it again to go on.
set -euo pipefail

if [[ $# != 1 || $1 == -* ]]; then
    echo "usage: learn.sh FOLDER    from the top of a build, after \`make tools\`"
    echo "  FOLDER keeps the samples, and the weights after each round: 1.bin, 2.bin ..."
    [[ ${1-} == --help ]] && exit || exit 2
fi
folder=$1 tools=${TTT_BUILD_DIR:-.}/lib/tools/ultimate round=0

# rounds COUNT GAMES NODES WINDOW DRAWS RATE: see the two tools' --help.
rounds() {
    local last=$((round + $1)) files
    while ((round < last)); do
        files=("samples=$folder/samples" "weights=$folder/$round.bin")
        round=$((round + 1))
        [[ ! -e $folder/$round.bin ]] || continue
        echo "round $round"
        "$tools/selfplay" "${files[@]}" "seed=$round" "games=$2" "nodes=$3"
        "$tools/train" "${files[@]}" "seed=$round" "window=$4" "draws=$5" "rate=$6" \
            "out=$folder/$round.bin"
    done
}

mkdir -p "$folder"
"$tools/train" "out=$folder/0.bin"
# A weak network learns most from many short rounds, and a strong one from better scores.
rounds 14 3000 60 800000 4000000 3000
rounds 10 10000 120 3000000 16000000 2000
rounds 4 15000 250 7000000 40000000 1500
