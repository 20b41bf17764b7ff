#!/usr/bin/env bash
# Gathers the page and the JavaScript package as static files, and serves them on localhost.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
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

gather() {
    bash "$package/build.sh"
    mkdir -p -- "$1/ttt"
    cp -R -- "$root"/examples/web/site/* "$root/LICENSE" "$1"
    cp -- "$package"/ttt/*.js "$1/ttt"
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
