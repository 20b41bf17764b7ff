#!/usr/bin/env bash
# What the library shows to a linker, and what it asks of one.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"
cd "$TTT_SOURCE_DIR"
export LC_ALL=C

library=$TTT_LIBRARY_DIR/libttt.so
archive=$TTT_LIBRARY_DIR/libinner.a

# The header without its comments and its own includes.
declarations() {
    grep -v '^#include' include/ttt.h | $CC -E -P -
}

declared() {
    declarations | grep -oE '\bttt_[a-z0-9_]+\(' | tr -d '(' | sort
}

header_matches_the_export_list() {
    [[ $(declared) == *ttt_version* ]]
    diff <(declared) <(sed -n 's/^ *\(ttt_.*\);$/\1/p' lib/ttt.map | sort)
}

library_exports_the_header() {
    diff <(declared) <(nm -D --defined-only --with-symbol-versions "$library" |
        awk '$2 != "A" { print sub(/@@TTT_[0-9.]+$/, "", $3) ? $3 : "unversioned " $3 }' | sort)
}

# none_match PATTERN COMMAND...: the command has output, and no line of it matches.
none_match() {
    local output
    output=$("${@:2}")
    [[ -n $output ]] && ! grep -E "$1" <<<"$output"
}

# Names with two underscores are the compiler's.
foreign_names() {
    nm -g --defined-only "$archive" |
        awk 'NF == 3 { print ($3 ~ /^(ttt_|__)/ ? "ours" : "foreign"), $3 }'
}

writable_objects() {
    objdump -t "$archive" | grep -vE '\.data\.rel\.ro| __'
}

check "the header and the export list agree" header_matches_the_export_list
check "the header has no function-like macro" none_match '^#define \w+\(' cat include/ttt.h
check "the header has no type that is hard to bind" \
    none_match '\b(bool|_Bool|float|double|enum|long|short|inline)\b|\.\.\.|struct \w+ \{' \
    declarations

if [[ ! -e $library ]]; then
    skip "the shared library's symbols" "no ELF shared library was built"
    exit
fi
check "the library exports the header's functions, versioned" library_exports_the_header
check "every inner name begins with ttt_" none_match '^foreign' foreign_names
check "the library neither prints, exits nor opens anything" \
    none_match ' _*(f?open|socket|write|f?put[sc]|fwrite|\w*printf|perror|exit|abort|assert)' \
    nm -D --undefined-only "$library"
if [[ $CFLAGS == *-fsanitize* || $CFLAGS == *coverage* ]]; then
    skip "the library has no mutable global" "instrumentation adds its own"
else
    check "the library has no mutable global" \
        none_match ' O (\.t?data|\.t?bss|\*COM\*)' writable_objects
fi
