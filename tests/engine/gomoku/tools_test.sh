#!/usr/bin/env bash
# The self-play tools, on the smallest scale that shows them working.
source "$TTT_SOURCE_DIR/tests/support/support.sh"

tools=$TTT_BUILD_DIR/lib/tools/gomoku
weights=$TTT_SOURCE_DIR/lib/engine/backends/gomoku/nnue/weights
scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"
cd "$scratch"

rewrites_weights_unchanged() {
    "$tools/train" "rules=$1" "weights=$weights/${1/,/_}.bin" out=same.bin samples=/dev/null draws=0
    cmp same.bin "$weights/${1/,/_}.bin"
}

trained_weights_beat_fresh_ones() {
    "$tools/selfplay" samples=few until=100 nodes=100
    "$tools/train" out=fresh.bin samples=few draws=512
    "$tools/sprt" size=11 nodes=100 judge.nodes=100 games=200 elo1=100 b.weights=fresh.bin |
        grep 'elo1 accepted'
}

learn() {
    "$TTT_SOURCE_DIR/lib/tools/gomoku/learn.sh" run each=200 nodes=50 draws=256 games=2 "$@"
}

# The second call finds round 2's games played, as if interrupted in the fit, and plays no more.
learning_resumes() {
    learn rounds=2 jobs=2
    cp -r run before
    rm run/2.bin
    learn rounds=2 | tee resumed
    cmp before/samples run/samples
    cmp before/2.bin run/2.bin
    grep '^round 2: 2 games' resumed
    (($(grep -c '^round 1' resumed) == 0))
}

prints_openings() {
    "$tools/openings" count=3 nodes=500 slack=200 >openings.txt
    (($(grep -cE '^(-?[0-7],-?[0-7](, |$)){2,9}$' openings.txt) == 3))
}

# The perturbations are random, but one of 0 must leave its number alone.
tunes() {
    "$tools/spsa" size=11 us=0 nodes=100 games=60 lmr_policy=300 root_noise=7 | tee tuned
    grep ' root_noise=7$' tuned | grep -v ' lmr_policy=300 '
}

refuses() {
    local message
    message=$("${@:2}" 2>&1) && return 1
    [[ $message == *"$1"* ]]
}

check "freestyle's weights survive reading and writing" rewrites_weights_unchanged freestyle
check "so do renju's two shares" rewrites_weights_unchanged renju
check "and those of two rules together" rewrites_weights_unchanged exact,caro
check "the sequential test tells trained weights from fresh ones" trained_weights_beat_fresh_ones
check "a run of learning goes on where it stopped" learning_resumes
check "it keeps to its rule" refuses "another rule" learn rules=renju
check "openings are lists of offsets" prints_openings
check "SPSA moves the numbers that it perturbs" tunes
check "a mistyped name is refused" refuses "unknown argument" "$tools/sprt" a.nodez=5
check "so is a rule that has no network" refuses "not freestyle" "$tools/sprt" rules=gravity
check "other files are no weights" refuses "does not hold" "$tools/sprt" a.weights=openings.txt
check "nor samples" refuses "does not hold" "$tools/train" out=none.bin "samples=$weights/caro.bin"
