#!/usr/bin/env bash
# The JavaScript package under Node and as npm packs it, and the web page in three browsers.
source "$(dirname "$0")/../lib.sh"
source "$root/.ci/release.sh"
need clang lld wasi-libc libclang-rt-14-dev-wasm32 chromium fonts-dejavu-core
need firefox-esr webkit2gtk-driver xvfb xauth
command -v npm >/dev/null || need nodejs npm

package=$root/examples/ffi/javascript
export PATH=$package/node_modules/.bin:$root/tests/web/node_modules/.bin:$PATH
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false
folders=(examples/ffi/javascript examples/web tests/ffi/javascript tests/web tests/bench/packages)

builds() {
    npm ci --prefix tests/web
    npm ci --prefix examples/web
    npm ci --prefix "$package" # which runs prepare.sh
}

is_formatted() {
    git ls-files -- "${folders[@]}" | grep -E '\.([cm]?js|ts|css|html)$' |
        xargs prettier --print-width 100 --check
}

is_older() {
    ! printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet
}

# Two files at a time, since each often waits for its browser, and with one server for them all.
page_passes() {
    local port
    ./run web --output "$scratch/site"
    exec 3< <(exec python3 -u -m http.server --bind 127.0.0.1 --directory "$scratch/site" 0 2>/dev/null)
    # shellcheck disable=SC2064 # the server's process, as it is now
    trap "kill $!" EXIT
    read -r _ _ _ _ _ port _ <&3
    TTT_WEB_URL=http://127.0.0.1:$port/ node --test --test-concurrency=2 --test-reporter=spec tests/web/*.test.js
}

plays_the_seeded_games() {
    native_seeded_game >"$scratch/games"
    node tests/ffi/javascript/seeded_game.js | diff "$scratch/games" -
}

# As `builds` prepared it.
packs_and_works_elsewhere() {
    cd "$outside"
    (cd "$package" && npm pack --ignore-scripts --pack-destination "$outside")
    echo '{"type": "module"}' >package.json
    npm install --offline ./libttt-*.tgz
    cmp "$root/LICENSE" node_modules/libttt/LICENSE

    awk '/^```js/ { out = "example" ++n ".js"; next } /^```/ { out = "" } out { print >out }' \
        "$package/README.md"
    for example in example*.js; do node "$example"; done
    cp "$root/tests/ffi/javascript/consumer.ts" .
    cp consumer.ts consumer.cts
    tsc --noEmit --strict --target es2022 --lib es2022 --module node16 consumer.ts consumer.cts
}

# Of what is committed. Without optimization, clang compiles it several times as fast.
installs_from_git() {
    export CCC_OVERRIDE_OPTIONS='#O0'
    mkdir "$outside/from-git"
    cd "$outside/from-git"
    cp "$root"/tests/web/project/{imports.js,requires.cjs} .
    echo '{"type": "module"}' >package.json
    npm install "git+file://$root#$(git -C "$root" rev-parse HEAD)::path:examples/ffi/javascript"
    [[ $(node imports.js) == a3 && $(node requires.cjs) == a3 ]]
}

make_outside

check "the tools install and the module builds" builds
((failed == 0)) || exit 0

check eslint eslint --config tests/web/eslint.config.js "${folders[@]}" tests/abi
check prettier is_formatted
check "the types of the package and the page" tsc --project examples/web
check "the types of the service worker" tsc --project examples/web/tsconfig.offline.json
for tests in tests/ffi/javascript/*.test.js; do
    check "$tests" node "$tests"
done
if is_older "$(node -p process.versions.node)" 20.10; then
    skip "the page" "its tests need Node 20.10 or later"
else
    check "the page" page_passes
fi
if unpack_release; then
    rm -r "$release/examples" && ln -s "$root/examples" "$release"
    # Its header.test.js reaches into the package.
    check "the tests of the last release" \
        node --test "$release"/tests/ffi/javascript/{coach,engine,game,opening,record,strategy}.test.js
fi
check "the package plays the same seeded games as the native library" plays_the_seeded_games
check "the packed package runs its README's examples elsewhere, with types" packs_and_works_elsewhere
if is_older "$(npm --version)" 11.19; then
    skip "npm installs the package from a git URL" "this npm may not know ::path"
else
    check "npm installs the package from a git URL" installs_from_git
fi
