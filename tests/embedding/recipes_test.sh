#!/usr/bin/env bash
# The recipes and the allocator's command in docs/embedding.md, compiled as they stand and run.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"

scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"
cd "$scratch"
cp "$TTT_BUILD_DIR"/amalgamation/ttt.[ch] "$TTT_SOURCE_DIR"/tests/embedding/{recipes.c,my_heap.h} .

# code_under HEADING: every block of code in that section.
code_under() {
    awk -v heading="## $1" '/^## / { wanted = $0 == heading }
        /^```/ { inside = !inside; next } wanted && inside' "$TTT_SOURCE_DIR/docs/embedding.md"
}

calls_no_other_allocator() {
    code_under "Your own allocator" | sed "s|^cc |$CC |" | sh -e
    nm -u ttt.o >imports
    grep -q my_malloc imports
    if grep -E ' _?(malloc|calloc|realloc|free|aligned_alloc|strdup)$' imports; then return 1; fi
}

recipes_work() {
    code_under Recipes >snippets.c
    $CC -std=c11 -Wall -Wextra -Werror -I. -include ttt.h snippets.c recipes.c ttt.o -o recipes
    ./recipes
}

check "the library takes the application's allocator" calls_no_other_allocator
check "the recipes do what they say" recipes_work
