#!/usr/bin/env bash
# Includes point one way, as docs/architecture.md draws them, the examples see only <ttt.h>, and no
# files call each other in a circle.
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
    book) echo base board rules game match record ;;
    engine) echo base board rules game match strategy ;;
    coach) echo base board rules game match strategy engine record ;;
    tools) echo base board rules game match strategy engine coach ;;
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
    grep -rq '"\.\./tree/' formats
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

# A backend sees of the driver only what backend.h and root.h offer, and of other backends only the
# one that it extends. Prints the includes that do otherwise.
stray_engine_includes() {
    cd "$1"
    grep -rE '^#include "[./]*(engine\.h|search/)' backends |
        grep -vE 'search/(budget|ranking|root|score)\.h' || true
    grep -rE '^#include "\.\./[./]*(mnk|gomoku|connect4)/' backends |
        grep -vE '^backends/gomoku/guided_prover\.[ch]:.*/mnk/' || true
    grep -rE '^#include "[./]*backends/' engine.[ch] search |
        grep -vE 'backends/(backends|endings|table3x3)\.h' || true
}

backends_and_driver_keep_apart() {
    diff /dev/null <(stray_engine_includes "$TTT_SOURCE_DIR/lib/engine")
    cp -R "$TTT_SOURCE_DIR/lib/engine" "$scratch/engine"
    chmod -R u+w "$scratch/engine"
    cd "$scratch/engine"
    echo '#include "../search/search.h"' >>backends/heuristic.c
    echo '#include "../mnk/workspace.h"' >>backends/connect4/solver.h
    echo '#include "../backends/mnk/workspace.h"' >>search/memory.h
    (($(stray_engine_includes . | wc -l) == 3))
}

the_driver_names_no_rule() {
    local rule='TTT_RULE_|ttt_rules_|[.>]rules\b|reply_is_due'
    cd "$TTT_SOURCE_DIR/lib/engine"
    grep -qE "$rule" backends/heuristic.c
    if grep -rE "$rule" engine.[ch] search; then return 1; fi
}

# ---- Circles -------------------------------------------------------------------------------------

# Reads lines of "FROM TO WHY", and prints those that lie on a circle of any length.
on_circles() {
    awk '
        function reaches(from, goal,    count, next_ones, i) {
            if (from == goal) return 1
            if (seen[from] == search) return 0
            seen[from] = search
            count = split(uses[from], next_ones, " ")
            for (i = 1; i <= count; i++)
                if (reaches(next_ones[i], goal)) return 1
            return 0
        }
        !(($1, $2) in why) { why[$1, $2] = $3; uses[$1] = uses[$1] " " $2 }
        END {
            for (edge in why) {
                split(edge, ends, SUBSEP)
                search++
                if (reaches(ends[2], ends[1])) print ends[1] " uses " ends[2] " (" why[edge] ")"
            }
        }' | LC_ALL=C sort
}

# object_circles OBJECT...: by the symbols that they define and use.
object_circles() {
    "${NM:-nm}" -APg "$@" | awk '
        { sub(/:$/, "", $1) }
        $3 == "U" { used[$1, $2] }
        $3 ~ /^[BCDRST]$/ && $2 !~ /^\./ { definer[$2] = $1 }
        END {
            for (use in used) {
                split(use, parts, SUBSEP)
                if (parts[2] in definer) print parts[1], definer[parts[2]], parts[2]
            }
        }' | on_circles
}

has_no_circle() {
    object_circles "$@" >"$scratch/found"
    diff /dev/null "$scratch/found"
}

# What an expression in make's language comes to in this build.
ask_make() {
    printf 'ask:\n\t@echo %s\n' "$1" |
        MAKEFLAGS='' make -s -o Makefile -f Makefile -f - ask
}

# objects_of TARGET...: those of Automake's programs and libraries.
objects_of() {
    local target object variables=()
    for target; do variables+=("\$(${target//[^[:alnum:]]/_}_OBJECTS)"); done
    for object in $(ask_make "${variables[*]}"); do
        if [[ $object != *.lo ]]; then
            echo "$object"
        else
            sed -n "s|^\(non_\)\{0,1\}pic_object='\(.*\.o\)'|${object%/*}/\2|p" "$object" | head -n 1
        fi
    done
}

targets_have_no_circle() {
    local objects
    objects=$(objects_of "$@")
    [[ $objects ]]
    # shellcheck disable=SC2086 # one object to a word
    has_no_circle $objects
}

# sources_have_no_circle FOLDER COMPILER FLAG...: for programs that this build does not make.
sources_have_no_circle() {
    cd "$(mktemp -d "$scratch/XXXXXX")"
    "${@:2}" -I"$TTT_SOURCE_DIR/include" -c "$1"/*.c
    has_no_circle ./*.o
}

header_circles() {
    local file name folder
    grep -rE --include='*.h' '^# *include "' lib examples | while IFS='"' read -r file name _; do
        file=${file%%:*} folder=${file%/*}
        while [[ $name == ../* ]]; do name=${name#../} folder=${folder%/*}; done
        echo "$file $folder/$name include"
    done | on_circles
}

headers_have_no_circle() {
    cd "$TTT_SOURCE_DIR"
    diff /dev/null <(header_circles)
}

# Three files make a circle by calls and data. Of two more, one only uses it, and one is only used.
circles_are_found() {
    mkdir -p "$scratch"/circle/{lib/x,examples}
    cd "$scratch/circle"
    echo 'int b(void), e(void); int a(void) { return b() + e(); }' >a.c
    echo 'extern int (*const c)(void); int b(void) { return c(); }' >b.c
    echo 'int a(void); int (*const c)(void) = a;' >c.c
    echo 'int a(void); int d(void) { return a(); }' >d.c
    echo 'int e(void) { return 0; }' >e.c
    $CC -c ./*.c
    has_no_circle a.o b.o d.o e.o
    diff <(object_circles {a,b,c,d,e}.o | tr -d _) - <<'END'
a.o uses b.o (b)
b.o uses c.o (c)
c.o uses a.o (a)
END
    echo '#include "x/two.h"' >lib/one.h
    echo '#include "../one.h"' >lib/x/two.h
    (($(header_circles | wc -l) == 2))
}

scratch=$(mktemp -d)
at_exit "rm -r '$scratch'"
check "includes point one way" the_tree_has_none
check "one that does not is found" stray_ones_are_found
check "the formats of records call nothing above them" records_formats_call_nothing_above_them
check "the backends and the driver keep apart" backends_and_driver_keep_apart
check "the driver names no rule" the_driver_names_no_rule
check "a circle is found" circles_are_found
check "no headers include each other" headers_have_no_circle

cd "$TTT_BUILD_DIR"
check "no files of the library call each other" targets_have_no_circle libinner.la
# shellcheck disable=SC2016 # make expands these
{
    read -ra shared <<<"$(ask_make '$(filter examples/%,$(noinst_LTLIBRARIES))')"
    read -ra programs <<<"$(ask_make '$(bin_PROGRAMS)')"
    read -ra tools <<<"$(ask_make '$(filter lib/%,$(check_PROGRAMS))')"
}
for program in "${programs[@]}"; do
    check "nor of $program" targets_have_no_circle "$program" ${shared[@]+"${shared[@]}"}
done
for tool in "${tools[@]}"; do
    check "nor of $tool" targets_have_no_circle "$tool"
done

python=$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))' 2>/dev/null) || true
if [[ -e $python/Python.h ]]; then
    # shellcheck disable=SC2086 # it may have arguments
    check "nor of the Python extension" \
        sources_have_no_circle "$TTT_SOURCE_DIR/examples/ffi/python/native" $CC -I"$python"
else
    skip "nor of the Python extension" "no Python.h"
fi
mingw=x86_64-w64-mingw32
if command -v $mingw-gcc >/dev/null; then
    NM=$mingw-nm check "nor of ttt-win32" \
        sources_have_no_circle "$TTT_SOURCE_DIR/examples/win32" $mingw-gcc
else
    skip "nor of ttt-win32" "no MinGW"
fi
