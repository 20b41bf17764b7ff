#!/usr/bin/env bash
# Includes point one way, as docs/architecture.md draws them, and the examples see only <ttt.h>.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"

# What a part may include besides its own files.
parts_below() {
    case $1 in
    board | strategy | players | ink) echo base ;;
    rules) echo base board ;;
    game) echo base board rules ;;
    match) echo base board rules game ;;
    record | peer) echo base board rules game match ;;
    engine) echo base board rules game match strategy ;;
    coach | tools) echo base board rules game match strategy engine coach ;;
    esac
}

# Sets `part`: lib/game/cells.c belongs to game, and anything in examples/ to examples.
find_part() {
    part=${1#lib/}
    part=${part%%[/._]*}
}

# Prints each include under the present folder that points the wrong way.
stray_includes() {
    local file name folder part own
    grep -rE --include='*.[ch]' --include='*.cpp' '^# *include "' lib examples |
        while IFS='"' read -r file name _; do
            file=${file%%:*} folder=${file%/*}
            while [[ $name == ../* ]]; do
                name=${name#../} folder=/$folder folder=${folder%/*} folder=${folder#/}
            done
            find_part "$file"
            own=$part
            find_part "${folder:+$folder/}$name"
            [[ $part == "$own" || " $(parts_below "$own") " == *" $part "* ]] ||
                echo "$file: $own includes $part"
        done
}

the_tree_has_none() {
    cd "$TTT_SOURCE_DIR"
    stray_includes >"$scratch/found"
    diff /dev/null "$scratch/found"
}

# Within lib/record the order is text/, tree/, formats/ and then the rest.
records_formats_call_nothing_above_them() {
    cd "$TTT_SOURCE_DIR/lib/record"
    grep -q '"\.\./tree/' formats/formats.h
    if grep -rE '^#include "\.\./[a-z_]+\.h"' text tree formats ||
        grep -rE '^#include "\.\./formats/' text tree || grep -rE '^#include "\.\./tree/' text ||
        grep -rE '\bttt_record_[a-z_]+\(' text tree formats; then
        return 1
    fi
}

stray_ones_are_found() {
    cd "$scratch"
    mkdir -p lib/rules lib/game examples/hello
    printf '#include "../board.h"\n#include "../game/game.h"\n' >lib/rules/lines.c
    printf '#include "../peer/peer.h"\n' >lib/game/cells.c
    printf '#include "../../lib/base/text.h"\n' >examples/hello/hello.c
    diff <(stray_includes | LC_ALL=C sort) - <<'END'
examples/hello/hello.c: examples includes base
lib/game/cells.c: game includes peer
lib/rules/lines.c: rules includes game
END
}

scratch=$(mktemp -d)
at_exit "rm -r '$scratch'"
check "includes point one way" the_tree_has_none
check "one that does not is found" stray_ones_are_found
check "the formats of records call nothing above them" records_formats_call_nothing_above_them
