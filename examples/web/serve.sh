#!/usr/bin/env bash
# Gathers the page and the JavaScript package as static files, and serves them on localhost.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
web=$root/examples/web
package=$root/examples/ffi/javascript
address=127.0.0.1

usage() {
    cat <<END
usage: ./run web [--port PORT | --output FOLDER]

  --port PORT      serve on this port of $address; 0 takes any free one
                   (default: 8000, or any free one if that is taken)
  --output FOLDER  do not serve; write the files to a new or empty folder, for any static host
END
}

die() {
    echo "run web: $*" >&2
    exit 1
}

# The parts of the study board's two libraries that it imports, with their licences.
copy_libraries() (
    command -v npm >/dev/null || "$root/run" need npm
    [[ $web/node_modules/.package-lock.json -nt $web/package-lock.json ]] ||
        npm ci --prefix "$web" --ignore-scripts --no-audit --no-fund >&2
    folder=$(cd -- "$1" && pwd)
    cd "$web/node_modules"
    tar -cf - idb-keyval/{LICENCE,dist/index.js} \
        lit-html/{LICENSE,lit-html.js,directive{,-helpers}.js,directives/{guard,live}.js} |
        tar -xf - -C "$folder"
)

# Tells the service worker what to keep, under a name that changes with any of it.
describe_release() (
    cd -- "$1"
    rm -f release.js
    files=$(find . -type f | LC_ALL=C sort)
    {
        echo "self.release = \"$(xargs cksum <<<"$files" | cksum)\";"
        echo "self.files = ["
        sed -e 's/.*/  "&",/' -e '/\/index.html",$/{p;s/index.html//;}' <<<"$files"
        echo "];"
    } >release.js
)

gather() {
    bash "$package/build.sh"
    mkdir -p -- "$1/ttt/wasm"
    cp -R -- "$web"/site/* "$root/LICENSE" "$1"
    cp -- "$package"/ttt/*.js "$1/ttt"
    # The service worker fetches every file, so the modules that the site never imports stay out.
    cp -- "$package"/ttt/wasm/{heap,tic-tac-toe,ttt}.js "$1/ttt/wasm"
    copy_libraries "$1"
    describe_release "$1"
}

port_is_free() {
    python3 -c "import socket; socket.create_server(('$address', $1))" 2>/dev/null
}

# serve [PORT]
serve() {
    local port=${1:-8000}
    command -v python3 >/dev/null || "$root/run" need python3
    if ! port_is_free "$port"; then
        (($# == 0)) || die "cannot listen on port $port; choose another, or 0 for any"
        port=0
    fi
    gather "$root/build/web"
    echo "Open the address below in a browser. Ctrl-C stops the server."
    exec python3 -u -m http.server --bind $address --directory "$root/build/web" "$port"
}

[[ $# != 1 || $1 != --*=* ]] || set -- "${1%%=*}" "${1#*=}"
case $#:${1-} in
0:)
    serve
    ;;
2:--port)
    [[ $2 =~ ^[0-9]{1,5}$ && $((10#$2)) -le 65535 ]] || die "a port is a number up to 65535, not '$2'"
    serve $((10#$2))
    ;;
2:--output)
    [[ -n $2 && (! -e $2 || -z $(ls -A -- "$2")) ]] || die "'$2' is not a new or empty folder"
    gather "$2"
    ;;
1:-h | 1:--help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
