# shellcheck shell=bash
# Sourced by the tests of ttt, which run the real program in an empty folder.
# shellcheck source=tests/support/support.sh
source "$TTT_SOURCE_DIR/tests/support/support.sh"

scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"
cd "$scratch" || exit
export PATH=$TTT_BUILD_DIR/examples/cli:$PATH LC_ALL=C
exec </dev/null

# exits STATUS ARGUMENT...: runs ttt, and leaves what it printed in the files out and err.
exits() {
    local expected=$1 status=0
    shift
    ttt "$@" >out 2>err || status=$?
    echo "\$ ttt $*"
    head -n 100 out err
    ((status == expected)) || {
        echo "the status was $status, not $expected"
        return 1
    }
}

ok() {
    exits 0 "$@"
}

# typing "LINE;LINE;..." ARGUMENT...: plays with these lines as the input.
typing() {
    ok play "${@:2}" <<<"${1//;/$'\n'}"
}

# holds FILE TEXT...: the texts, which may span lines, come in this order.
holds() {
    local rest text
    rest=$(<"$1")
    for text in "${@:2}"; do
        [[ $rest == *"$text"* ]] || {
            echo "missing from $1: $text"
            return 1
        }
        rest=${rest#*"$text"}
    done
}

says() {
    holds out "$@"
}

warns() {
    holds err "$@"
}

never_says() {
    if grep -F -e "$1" out err; then return 1; fi
}

# A test gets its own copy of the files, since ttt would refuse to replace those of another.
in_own_folder() {
    cd "$(mktemp -d "$scratch/test.XXXXXX")" || return
    find "$scratch" -maxdepth 1 -type f -exec cp {} . \;
    "$@"
}

# Runs every function whose name begins with test_.
run_tests() {
    local function name
    for function in $(compgen -A function test_); do
        name=${function#test_}
        check "${name//_/ }" in_own_folder "$function"
    done
}
