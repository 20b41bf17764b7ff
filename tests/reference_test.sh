#!/usr/bin/env bash
# docs/api.md is what `make reference` writes, and leaves out nothing that the header declares.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"
cd "$TTT_SOURCE_DIR"

page_is_current() {
    awk -f lib/tools/reference.awk include/ttt.h | diff docs/api.md -
}

# The functions, and the constants with their values.
declared_in() {
    grep -oE '\bttt_[a-z_]+\(|^#define TTT_\w+ [-(0-9]+' "$1"
}

page_is_complete() {
    [[ $(declared_in docs/api.md) == *ttt_version* ]]
    diff <(declared_in include/ttt.h) <(declared_in docs/api.md)
}

check "docs/api.md is current (else run make reference)" page_is_current
check "docs/api.md has every function and constant" page_is_complete
