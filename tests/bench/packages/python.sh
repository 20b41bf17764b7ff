#!/usr/bin/env bash
# The column of compare.py for Python, installed by pip. It needs NumPy.
set -euo pipefail
top=$(cd "$(dirname "$0")/../../.." && pwd)
work=$top/build/bench/python

/usr/bin/python3 -m venv --system-site-packages "$work"
"$work/bin/pip" install -q --no-index --no-build-isolation "$top/examples/ffi/python" >&2
"$work/bin/python" "$top/tests/bench/packages/column.py" "$@"
