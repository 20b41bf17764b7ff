#!/usr/bin/env bash
# The self-play tools, on the smallest scale that shows them working.
source "$TTT_SOURCE_DIR/tests/support/support.sh"

tools=$TTT_BUILD_DIR/lib/tools/gomoku
weights=$TTT_SOURCE_DIR/lib/engine/backends/gomoku/nnue/weights
scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"
cd "$scratch"

built_in_weights_beat_empty_ones() {
    head -c "$(wc -c <"$weights/freestyle.bin")" /dev/zero >empty.bin
    "$tools/sprt" size=11 nodes=100 judge.nodes=100 games=200 elo1=100 b.weights=empty.bin |
        grep 'elo1 accepted'
}

# The second call finds enough games, and the third adds to them.
self_play_resumes() {
    "$tools/selfplay" samples=games until=200 nodes=50
    cp games before
    "$tools/selfplay" samples=games until=200 nodes=50
    cmp before games
    "$tools/selfplay" samples=games until=600 nodes=50
    (($(wc -c <games) > $(wc -c <before)))
    head -c "$(wc -c <before)" games | cmp - before
}

# A walk has up to six positions, of 232 bytes each.
walks_from_games() {
    local bytes
    bytes=$("$tools/positions" samples=games walks=100 | wc -c)
    ((bytes % 232 == 0 && bytes / 232 >= 100 && bytes / 232 < 106))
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

one_pair_has_no_margin() {
    "$tools/sprt" size=11 nodes=100 judge.nodes=100 games=2 | grep ' Elo; '
}

refuses() {
    local message
    message=$("${@:2}" 2>&1) && return 1
    [[ $message == *"$1"* ]]
}

check "the sequential test tells trained weights from none" built_in_weights_beat_empty_ones
check "self-play goes on where it stopped" self_play_resumes
check "its games give as many positions as are asked for" walks_from_games
check "openings are lists of offsets" prints_openings
check "SPSA moves the numbers that it perturbs" tunes
check "one pair of games gets no margin" one_pair_has_no_margin
check "a mistyped name is refused" refuses "unknown argument" "$tools/sprt" a.nodez=5
check "so is a rule that has no network" refuses "not freestyle" "$tools/sprt" rules=gravity
check "other files are no weights" refuses "has the wrong size" "$tools/sprt" a.weights=openings.txt
check "nor samples" refuses "does not hold" "$tools/positions" "samples=$weights/caro.bin"
