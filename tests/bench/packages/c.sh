#!/usr/bin/env bash
# The column of compare.py for C, linked to the shared library as CMake builds it.
set -euo pipefail
top=$(cd "$(dirname "$0")/../../.." && pwd)
work=$top/build/bench/c

cmake -S "$top/lib" -B "$work" -DTTT_SHARED=ON -DCMAKE_BUILD_TYPE=Release >/dev/null
cmake --build "$work" >/dev/null
cc -O2 -I"$top/include" "$top/tests/bench/packages/column.c" -L"$work" -lttt -Wl,-rpath,"$work" \
    -o "$work/column"
"$work/column" "$@"
