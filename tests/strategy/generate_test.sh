#!/usr/bin/env bash
# The committed tables are what the generator writes.
set -euo pipefail

for table in full compact; do
    "$TTT_BUILD_DIR/lib/tools/strategy_table" "$table" |
        cmp - "$TTT_SOURCE_DIR/lib/strategy/table_$table.h"
done
"$TTT_BUILD_DIR/lib/tools/strategy_table" quick | cmp - "$TTT_SOURCE_DIR/lib/strategy/quick.c"
