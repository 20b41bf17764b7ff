#!/usr/bin/env bash
# Compiles the library to ttt/ttt.wasm, unless that is up to date.
# WASM_CC names another compiler for wasm32-wasi, such as wasi-sdk's clang.
set -euo pipefail
cd "$(dirname "$0")/../../.."

package=examples/ffi/javascript
module=$package/ttt/ttt.wasm
inputs=(include lib "$package"/{build.sh,progress.c,ttt/*.js})
[[ ! -e $module || -n $(find "${inputs[@]}" -newer $module -print -quit) ]] || exit 0

if [[ -z ${WASM_CC-} ]]; then
    ./run need clang lld wasi-libc libclang-rt-14-dev-wasm32 || {
        echo "or set WASM_CC to a clang that can link for wasm32-wasi" >&2
        exit 1
    }
fi
read -ra compiler <<<"${WASM_CC:-clang --target=wasm32-wasi}"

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

"${compiler[@]}" -std=c11 -O2 -flto -msimd128 -mbulk-memory -mexec-model=reactor -Iinclude \
    @"$work/sources" $package/progress.c -Wl,@"$work/link" -o "$work/ttt.wasm"
chmod a-x "$work/ttt.wasm"
mv "$work/ttt.wasm" $module
