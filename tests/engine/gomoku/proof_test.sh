#!/usr/bin/env bash
# Proofs of 15x15 freestyle: the verifier takes the prover's, and refuses flawed ones.
source "$TTT_SOURCE_DIR/tests/support/support.sh"

tools=$TTT_BUILD_DIR/lib/tools/proof
scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"
cd "$scratch"

# The prover leaves its memory to the system.
export ASAN_OPTIONS=detect_leaks=0

proves() {
    "$tools/prove" "moves=$1" out=proof nodes=1000 megabytes=64
    "$tools/verify" proof | grep "X wins after $1;"
}

# A network that likes another first move can make this proof too large to find.
proves_the_diagonal_reply() {
    "$tools/prove" "moves=h8 i9" out=proof
    "$tools/verify" proof | grep "X wins after h8 i9;"
}

finds_no_proof() {
    if "$tools/prove" "moves=$1" out=none nodes=1000 megabytes=64; then return 1; fi
    [[ ! -e none ]]
}

# words NUMBER...: in this machine's byte order.
words() {
    local word shift shifts=(0 8 16 24)
    [[ $(printf '\1\0' | od -An -tu2) -eq 1 ]] || shifts=(24 16 8 0)
    for word; do
        for shift in "${shifts[@]}"; do
            printf %b "\\0$(printf %o $((word >> shift & 255)))"
        done
    done
}

# judges VERDICT WORD...
judges() {
    words "${@:2}" >made
    { "$tools/verify" made || true; } | grep "made: $1"
}

# In place of three scattered stones O gets a1, a2 and a3, whose fours the proof does not answer.
far_fours_need_answers() {
    proves "h8 a1 i9 o1 g9 o15"
    { head -c -32 proof && words 112 210 98 195 96 180 && tail -c 8 proof; } >moved
    { "$tools/verify" moved || true; } | grep "moved: is no proof"
}

# X has cells 110 to 112, in the middle row, and wins by 113 and then either 114 or 109.
five_either_way=(0 114 0 109 0)
open_four=("${five_either_way[@]}" 113 2 225 1 114 3)
no_proof="is no proof"

check "a win with a quiet move is proven" proves "h8 a1 i9 a2"
check "so is one through O's fours" proves "h8 a1 i9 a2 g10 a3 j8 o1"
if [[ -n ${TTT_TEST_SLOW-} ]]; then
    check "so is the win against the diagonal reply" proves_the_diagonal_reply
fi
check "a lost position is not" finds_no_proof "a1 h8 a3 h9 o1 h10 o3 h11"
check "a proof stops holding when O has fours far away" far_fours_need_answers
check "a proof of an open four is taken" judges "X wins" "${open_four[@]}" 110 0 111 2 112 4 6 5
check "not without an answer to the block" \
    judges "$no_proof" "${five_either_way[@]}" 113 1 225 1 110 0 111 2 112 4 6 5
check "nor with a stone in the way" judges "$no_proof" "${open_four[@]}" 110 0 111 2 112 109 6 5
check "nor if O makes five first, far away" \
    judges "$no_proof" "${open_four[@]}" 110 0 111 1 112 2 224 3 8 5
check "nor if the last move makes no five" judges "$no_proof" 0 113 0 110 0 111 2 112 4 6 1
check "nor with a node that names itself" judges "$no_proof" 0 113 1 225 1 110 0 111 2 112 4 6 1
check "nor with one past the end" judges "$no_proof" 0 113 99 110 0 111 2 112 4 6 1
check "an empty file is no proof" judges "$no_proof"
