#!/usr/bin/env bash
# The C compiler for wasm32-wasi: WASM_CC, such as wasi-sdk's clang, or else the system's clang.
# Without arguments it prints that command.
set -euo pipefail

run=$(dirname "$0")/../../../run
read -ra compiler <<<"${WASM_CC:-clang --target=wasm32-wasi}"

can_link() {
    local work status=0
    work=$(mktemp -d)
    "${compiler[@]}" -x c - -o "$work/probe" <<<'int main(void) { return 0; }' || status=$?
    rm -rf "$work"
    return $status
}

# Only some releases have clang's runtime in a package of its own, named after its version.
install_clang() {
    "$run" need clang lld wasi-libc || return
    can_link 2>/dev/null || "$run" need "libclang-rt-$(clang -dumpversion | cut -d . -f 1)-dev-wasm32"
}

if ! can_link 2>/dev/null && ! { [[ -n ${WASM_CC-} ]] || install_clang && can_link; }; then
    echo "'${compiler[*]}' cannot link for wasm32-wasi; set WASM_CC to a compiler that can" >&2
    exit 1
fi
(($# > 0)) || exec echo "${compiler[*]}"
exec "${compiler[@]}" "$@"
