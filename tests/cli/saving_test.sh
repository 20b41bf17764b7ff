#!/usr/bin/env bash
# The test is in Python, whose codecs are the reference for every charset.
command -v python3 >/dev/null || exit 77
exec python3 -B "$TTT_SOURCE_DIR/tests/cli/saving_test.py"
