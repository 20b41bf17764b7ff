#!/usr/bin/env bash
# Makes all that the package holds besides its sources. npm runs this to pack it, and to install it
# from a folder or a git URL.
set -euo pipefail
cd "$(dirname "$0")"

bash build.sh
cp ../../../LICENSE .
[[ -d node_modules/typescript ]] || npm ci --include=dev --ignore-scripts --no-dry-run >&2

rm -rf types cjs
node_modules/.bin/tsc

# For a `require` that cannot load an ES module, as in Node 18 and Jest.
node_modules/.bin/tsc --module commonjs --emitDeclarationOnly false --noCheck --outDir cjs
echo '{ "type": "commonjs" }' >cjs/package.json

# Bundlers never take this copy, so it can read the modules from the other's files.
for module in cjs/wasm/*.js; do
    cat >"$module" <<END
const text = require("fs").readFileSync(__dirname + "/../../ttt/${module#cjs/}", "utf8");
module.exports = { __esModule: true, default: JSON.parse(text.slice(text.indexOf("{"), -2)) };
END
done
