#!/usr/bin/env bash
# Compiles the library to ttt/ttt.wasm and writes that into ttt/wasm.js, unless they are up to date.
set -euo pipefail
cd "$(dirname "$0")/../../.."

package=examples/ffi/javascript
module=$package/ttt/wasm.js
inputs=(include lib "$package"/{*.sh,progress.c,ttt/*.js})
[[ ! -e $module || -n $(find "${inputs[@]}" -newer $module -print -quit) ]] || exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
echo "Compiling libttt to WebAssembly ..." >&2

find lib -name '*.c' -not -path '*/tools/*' | LC_ALL=C sort >"$work/sources"

{
    # What the module's JavaScript calls is exported, and the linker drops the rest.
    grep -ohE '\bc\.[a-z_]+' $package/ttt/*.js | sort -u | sed 's/^c\./--export=/'
    # A stack that comes first traps when it overflows, instead of running over the data.
    echo --stack-first -z stack-size=$((1 << 20))
    # Below 2 GiB, no pointer looks negative to JavaScript.
    echo --max-memory=$((1 << 31))
    echo --import-undefined --strip-all
} >"$work/link"

bash $package/wasm-cc.sh -std=c11 -O2 -flto -msimd128 -mbulk-memory -mexec-model=reactor \
    -Iinclude @"$work/sources" $package/progress.c -Wl,@"$work/link" -o "$work/ttt.wasm"
chmod a-x "$work/ttt.wasm"
cat >"$work/wasm.js" <<END
/**
 * ttt.wasm, as build.sh wrote it here.
 * @type {string}
 */
export const base64 = "$(base64 <"$work/ttt.wasm" | tr -d '\n')";
END
mv "$work/ttt.wasm" "$work/wasm.js" $package/ttt
