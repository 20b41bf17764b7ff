#!/usr/bin/env bash
# Format, static analysis and compiler warnings for all the C, and shellcheck for all the shell.
# Name files to lint only those.
source "$(dirname "$0")/../lib.sh"
need clang clang-format clang-tidy shellcheck check libedit-dev libexpat1-dev libadwaita-1-dev libfluidsynth-dev python3-dev gcc-mingw-w64-x86-64-win32

[[ -e $build/config.h ]] || ./run build
wanted=("$@")

files() {
    git ls-files --cached --others --exclude-standard -- "${wanted[@]}" | grep -E "$1" || true
}

warnings=(-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Werror -Iinclude)
read -ra packages <<<"$(pkg-config --cflags check libadwaita-1 fluidsynth python3 | sed -E 's/(^| )-I/\1-isystem/g')"
posix=("${warnings[@]}" "${packages[@]}" -I"$build" -D_GNU_SOURCE -DHAVE_CONFIG_H -DTTT_CONFIGURED
    -DTTT_THREADS -DTTT_SOURCE_DIR='"."')
windows=("${warnings[@]}" -DTTT_THREADS)
mingw=x86_64-w64-mingw32

files '\.c$' | grep -v ^examples/win32/ >"$scratch/posix" || true
files '\.c$' | xargs -r grep -lE '^#include (<windows\.h>|"paint\.h")' >"$scratch/windows" || true
files '\.[ch]$' >"$scratch/c"
files '\.sh$|(^|/)run$' >"$scratch/shell"

# each LIST COMMAND...: runs the command with each listed file in place of {}.
each() {
    xargs -a "$scratch/$1" -I{} -P "$(nproc)" "${@:2}"
}

# Even with --quiet it counts the warnings that it hid in system headers.
tidy() {
    each "$1" clang-tidy --quiet {} -- "${@:2}" 2> >(grep -v 'warnings\? generated' >&2)
}

check clang-format each c clang-format --dry-run --Werror {}
check shellcheck each shell shellcheck --external-sources {}
check "gcc's warnings" each posix gcc -fsyntax-only "${posix[@]}" {}
check "clang-tidy, with clang's warnings" tidy posix "${posix[@]}"
check "clang-tidy for Windows" tidy windows --target=$mingw "${windows[@]}"
