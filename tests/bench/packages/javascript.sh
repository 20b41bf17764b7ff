#!/usr/bin/env bash
# The column of compare.py for JavaScript.
set -euo pipefail
top=$(cd "$(dirname "$0")/../../.." && pwd)

bash "$top/examples/ffi/javascript/build.sh"
node "$top/tests/bench/packages/column.mjs" "$@"
