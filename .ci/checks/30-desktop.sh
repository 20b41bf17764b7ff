#!/usr/bin/env bash
# Plays the installed ttt-desktop under Xvfb.
source "$(dirname "$0")/../lib.sh"
need libadwaita-1-dev libfluidsynth-dev timgm6mb-soundfont fonts-cantarell fonts-dejavu-core librsvg2-common xvfb xdotool python3-gi python3-pytest pyflakes3 desktop-file-utils
use_installed_library

export PYTHONDONTWRITEBYTECODE=1
for tests in tests/desktop/test_*.py; do
    check "$tests" /usr/bin/python3 -m pytest -q -p no:cacheprovider --basetemp="$scratch/tmp" "$tests"
done
check "the launcher is valid" desktop-file-validate "$prefix/share/applications/org.libttt.Desktop.desktop"
check pyflakes pyflakes3 tests/desktop
