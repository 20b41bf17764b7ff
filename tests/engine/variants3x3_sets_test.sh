#!/usr/bin/env bash
# The committed sets are what the generator writes.
set -euo pipefail

"$TTT_BUILD_DIR/lib/tools/variants3x3_sets" |
    cmp - "$TTT_SOURCE_DIR/lib/engine/backends/variants3x3_sets.h"
