#!/usr/bin/env bash
# The trainer of the five-in-a-row network, on the smallest scale that shows it working.
source "$(dirname "$0")/../lib.sh"

# Debian 12's PyTorch is too old.
if ! command -v micromamba >/dev/null; then
    skip training "micromamba is not on PATH"
    exit
fi
PATH=$root/build/torch/bin:$PATH
[[ -e build/torch/bin/ruff ]] ||
    micromamba create -qy -p "$root/build/torch" -c conda-forge 'python>=3.12' 'pytorch-cpu>=2.9' \
        numpy mypy 'ruff=0.16'
export PYTHONDONTWRITEBYTECODE=1 RUFF_NO_CACHE=true MYPY_CACHE_DIR=$scratch/mypy OMP_NUM_THREADS=1

trainer=lib/tools/gomoku/train
tools=build/native/lib/tools/gomoku
weights=lib/engine/backends/gomoku/nnue/weights
games=$scratch/games

train() {
    python3 $trainer --tool $tools/positions "$1" "$games" "${@:2}"
}

lint() {
    ruff check $trainer
    ruff format --check $trainer
    mypy --config-file $trainer/pyproject.toml $trainer
}

rewrites_weights_unchanged() {
    train fit renju "$scratch/same.bin" --weights $weights/renju.bin --draws 0 --batch 2
    cmp "$scratch/same.bin" $weights/renju.bin
}

fitting_wins_games() {
    train fit freestyle "$scratch/fresh.bin" --draws 0 --batch 2
    train fit freestyle "$scratch/fitted.bin" --draws 6400 --batch 32
    $tools/sprt size=11 nodes=100 judge.nodes=100 games=200 elo1=100 \
        "a.weights=$scratch/fitted.bin" "b.weights=$scratch/fresh.bin" | grep 'elo1 accepted'
}

a_teacher_changes_both_shares() {
    train teach "$scratch/teacher.pt" --draws 8 --batch 2
    train fit renju "$scratch/taught.bin" --teacher "$scratch/teacher.pt" --walks 30 \
        --weights $weights/renju.bin --draws 16 --batch 2 --rate 20
    local share=$(($(wc -c <$weights/renju.bin) / 2))
    cmp -s -n $share "$scratch/taught.bin" $weights/renju.bin && return 1
    cmp -s -i $share "$scratch/taught.bin" $weights/renju.bin && return 1
    train compare renju "$scratch/taught.bin"
}

refuses() {
    train "${@:2}" 2>"$scratch/refusal" && return 1
    grep "$1" "$scratch/refusal"
}

bad_files_are_named() {
    tr '\0' '\177' <$weights/renju.bin >"$scratch/large.bin"
    refuses 'large.bin: holds numbers too large' fit renju "$scratch/o" --weights "$scratch/large.bin"
    refuses 'renju.bin: is not a whole file' fit renju "$scratch/o" --teacher $weights/renju.bin
    refuses 'there is no folder' fit renju "$scratch/absent/o"
}

make -s -C build/native tools
mkdir "$games"
$tools/selfplay "samples=$games/freestyle-1" nodes=100 until=6000 >/dev/null
for rule in exact,caro renju; do
    $tools/selfplay "samples=$games/$rule-1" rules=$rule nodes=100 until=500 >/dev/null
done

check "ruff and mypy --strict" lint
for rule in freestyle exact,caro; do
    check "the engine computes what the trainer does: $rule" \
        train compare $rule $weights/${rule/,/_}.bin
done
check "weights survive reading and writing" rewrites_weights_unchanged
check "bad files are named" bad_files_are_named
check "fitted weights beat fresh ones" fitting_wins_games
check "a teacher teaches both sides of renju" a_teacher_changes_both_shares
