#!/usr/bin/env bash
# Compiles the library to ttt/*.wasm and writes those into ttt/wasm/*.js, if they are stale.
#
# The modules share the memory and the allocator of heap.wasm, so each gets a slot of addresses
# below the heap for its data and its stack. ttt/modules.js starts them.
set -euo pipefail
cd "$(dirname "$0")/../../.."

package=examples/ffi/javascript
output=$package/ttt/wasm
inputs=(include lib "$package"/{*.sh,*.[ch],*.js,ttt/*.js})
[[ ! -e $output || -n $(find "${inputs[@]}" -newer $output -print -quit) ]] || exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/wasm"
echo "Compiling libttt to WebAssembly ..." >&2

compiler=$(bash $package/wasm-cc.sh)
read -ra cc <<<"$compiler -std=c11 -msimd128 -msign-ext -mbulk-memory -I. -Iinclude"
sh lib/tools/embed.sh
mapfile -t sources < <(find lib -name '*.c' -not -path '*/tools/*' | LC_ALL=C sort)
mapfile -t switched < <(grep -lE 'TTT_(NO_GOMOKU|NO_CONNECT4|NO_ULTIMATE|EXTERNAL_NETWORKS)' "${sources[@]}")
mapfile -t shared < <(printf '%s\n' "${sources[@]}" | grep -vxF "$(printf '%s\n' "${switched[@]}")")
mapfile -t few < <(printf '%s\n' "${sources[@]}" | grep -v ^lib/coach/opening_)
slot_size=$((2 << 20))
slot=0

# unit NAME FILE...: joins files into NAME.c. One unit compiles sooner and inlines more than many.
unit() {
    printf '#include "%s"\n' $package/heap.h lib/base/platform.h "${@:2}" >"$work/$1.c"
}

# link NAME ARGUMENT...: below 2 GiB, no pointer looks negative to JavaScript.
link() {
    "${cc[@]}" "${@:2}" -nostartfiles -o "$work/wasm/$1.wasm" \
        -Wl,-O2,--no-entry,--strip-all,--compress-relocations,--max-memory=$((1 << 31)) \
        -Wl,--global-base=$((slot * slot_size + 1024)),-z,stack-size=$((slot_size / 4)) \
        -Wl,--initial-memory=$(((slot + 1) * slot_size))
    slot=$((slot + 1))
}

# module NAME EXPORTS ARGUMENT...: one more export tells its name.
module() {
    echo "__attribute__((export_name(\"module $1\"))) void module(void) {}" >"$work/name.c"
    link "$1" "${@:3}" "$work/name.c" -Wl,--import-memory,--import-undefined \
        -Wl,--export="${2//$'\n'/,--export=}"
}

# called PATTERN [OPTION]: such functions, if the JavaScript calls them. The linker drops the others.
called() {
    grep -rohE "${@:2}" '\b(c|module)\??\.(ttt|js)_[a-z_]+' $package/ttt --exclude-dir=wasm \
        --exclude='*.wasm' | sed 's/.*\.//' | sort -u | grep -E "^(ttt|js)_($1)"
}

unit small "${few[@]}" $package/{callbacks,no_openings,strings}.c
unit shared "${shared[@]}" $package/{callbacks,memcmp}.c
unit switched "${switched[@]}"
"${cc[@]}" -O2 -c "$work/shared.c" -o "$work/shared.o" &
compiling=$!

playing='strerror|default_k|game|opening|match|strategy|level|engine|watch_engine'
larger="$playing|batch|board|players"
# Strength reduction only lengthens a loop in WebAssembly.
small=(-Oz -flto '-Wl,-mllvm,-disable-lsr' -DTTT_NO_SEARCH -DTTT_COMPACT_TABLE "$work/small.c")
module tic-tac-toe "$(called "$playing" --exclude=coach.js)" "${small[@]}"
module coach "$(called "$playing")" "${small[@]}"
for rule in caro exact exact_caro renju; do
    weights=$(find lib -path "*/weights/$rule.c")
    module "${rule/_/-}" "$(grep -oE 'ttt_weights_[a-z_]+' "$weights")" -O2 "$weights"
done

wait $compiling
fast=(-O2 "$work/shared.o" "$work/switched.c")
module ttt "$(called '')" "${fast[@]}"
module four "$(called "$larger")" "${fast[@]}" -DTTT_NO_{GOMOKU,ULTIMATE}
module gomoku "$(called "$larger")" "${fast[@]}" -DTTT_NO_{CONNECT4,ULTIMATE} -DTTT_EXTERNAL_NETWORKS
module ultimate "$(called "$larger")" "${fast[@]}" -DTTT_NO_{GOMOKU,CONNECT4}
module records "$(called 'record|book')" -Os -flto "$work"/{shared,switched}.c
module peer "$(called peer)" "${fast[@]}"
module ink "$(called ink)" "${fast[@]}"
link heap -Oz $package/heap.c -Wl,--export=js_{malloc,calloc,realloc,free}

chmod a-x "$work"/wasm/*.wasm
node $package/encode.js "$work"/wasm/*.wasm
rm -rf $output $package/ttt/*.wasm
mv "$work"/wasm/*.wasm $package/ttt
mv "$work/wasm" $output
touch $output
