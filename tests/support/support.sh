# shellcheck shell=bash
# Sourced by a script that holds several tests. When the script ends, this prints the counts and
# fails if a test did, or if any other command stopped the script.
set -euo pipefail

passed=0 failed=0 skipped=0
exit_commands=()

# check NAME COMMAND...: counts a command or a function as one test, and shows its output if it
# fails. A function runs in a subshell and stops at its first failing command.
check() {
    local name=$1 log status
    shift
    log=$(mktemp)
    set +e
    (
        set -e
        "$@"
    ) >"$log" 2>&1
    status=$?
    set -e
    if ((status == 0)); then
        passed=$((passed + 1))
        echo "PASS: $name"
    else
        failed=$((failed + 1))
        tail -n 200 "$log"
        echo "FAIL: $name"
    fi
    rm "$log"
}

# skip NAME REASON
skip() {
    skipped=$((skipped + 1))
    echo "SKIP: $1 ($2)"
}

# at_exit COMMAND: runs when the script ends. Use it in place of a trap.
at_exit() {
    exit_commands+=("$1")
}

# Lists the library's C files, from the top of the tree, for a build without configure.
library_sources() {
    find lib -name '*.c' -not -path '*/tools/*' | LC_ALL=C sort
}

finish() {
    local status=$? command
    for command in ${exit_commands[@]+"${exit_commands[@]}"}; do
        eval "$command" || true
    done
    if ((status != 0)); then
        failed=$((failed + 1))
        echo "FAIL: $0 stopped with status $status"
    fi
    echo "$passed passed, $failed failed, $skipped skipped"
    exit $((failed > 0))
}
trap finish EXIT
trap 'exit 130' INT
trap 'exit 143' TERM
