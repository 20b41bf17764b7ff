#!/usr/bin/env bash
# The tools that train Ultimate's network, on a few games.
source "$TTT_SOURCE_DIR/tests/support/support.sh"

tools=$TTT_BUILD_DIR/lib/tools/ultimate
built_in=$TTT_SOURCE_DIR/lib/engine/backends/ultimate/weights.bin
scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"
cd "$scratch"

weights_come_back_as_they_went() {
    "$tools/train" "weights=$built_in" out=copy.bin
    cmp "$built_in" copy.bin
}

self_play_repeats() {
    "$tools/selfplay" samples=first games=30 nodes=20
    "$tools/selfplay" samples=second games=30 nodes=20 "weights=$built_in"
    cmp first second
}

error_after() {
    "$tools/train" samples=first out=fitted.bin rate=10000 "draws=$1" | awk '{ print int($5 * 1000) }'
}

fitting_lowers_the_error() {
    local before after
    before=$(error_after 0)
    after=$(error_after 100000)
    ((after < before * 3 / 4))
}

refuses() {
    local why=$1
    shift
    if "$tools/train" out=never.bin "$@" 2>errors; then return 1; fi
    grep "$why" errors
    [[ ! -e never.bin ]]
}

head -c 1000 "$built_in" >short.bin
check "weights come back as they went" weights_come_back_as_they_went
check "self-play repeats" self_play_repeats
check "fitting lowers the error" fitting_lowers_the_error
check "it refuses weights that are cut short" refuses "has the wrong size" weights=short.bin
check "it refuses what is no samples" refuses "does not hold samples" "samples=$built_in"
