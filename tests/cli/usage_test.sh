#!/usr/bin/env bash
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

test_the_version_is_the_librarys() {
    ok --version
    says "ttt $TTT_VERSION"
}

test_every_command_has_help_that_fits_the_screen_and_the_manual() {
    local commands command option
    sed 's/\\-/-/g' "$TTT_SOURCE_DIR/examples/cli/ttt.1" >manual
    ok --help
    commands=$(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' out)
    [[ $commands == play*convert* ]]
    for command in $commands; do
        ok "$command" --help
        says "Usage: ttt $command "
        if grep '.\{81\}' out; then return 1; fi
        holds manual ".SS $command"
        while read -r option; do
            grep -Eqe "$option([^a-z-]|\$)" manual || {
                echo "the manual lacks $option"
                return 1
            }
        done < <(grep -o -e '--[a-z-]*' out)
    done
    ok help solve
    says "Usage: ttt solve "
}

test_a_bad_command_line_exits_2_and_names_the_cause() {
    local line arguments
    while IFS= read -r line <&3; do
        read -ra arguments <<<"${line%% -> *}"
        exits 2 "${arguments[@]}"
        warns "ttt: " "${line#* -> }" "--help"
        [[ ! -s out ]]
    done 3<<'EOF'
analyse -> unknown command 'analyse'
--colour -> unknown option '--colour'
play -z -> unknown option '-z'
--size -> --size needs a value
--last-reply=yes -> --last-reply takes no value
--game chess -> --game takes tictactoe, gomoku, standard, caro, renju, four, ultimate, vanishing or misere, not 'chess'
--size 27 -> each from 1 to 26
--size 3x -> not '3x'
--k 0 -> --k takes a number from 1 to 26
--level 21 -> easy, medium, hard, best or 0 to 20
--x computer:wizard -> the level in 'computer:wizard'
--game renju --k 4 -> renju needs five in a row
--game caro --last-reply -> caro does not combine with last reply
--game ultimate --size 15 -> ultimate is three in a row on 9x9
--game vanishing --last-reply -> vanishing combines with no other rule
--game renju --rule misere -> misere combines only with gravity
--game ultimate --opening swap2 -> neither gravity nor a variant
--game renju --first o -> X opens
--first Ann -> nobody who is playing
--x Ann --o Bob --players 1 -> does not agree
--seed 99999999999999999999 -> --seed takes a number
analyze --time -1 -> --time takes a time
analyze --time 1,5 -> --time takes a time
analyze --time nan -> --time takes a time
solve --memory 0.5 -> --memory takes a size
solve --vcf --vct -> exclude each other
solve --nodes 0 -> --nodes takes a count
solve --threads 65 -> from 1 to 64
solve --moves b2 game.sgf -> not both
show -> name a file
play --after 3 -> --after needs a game to read
solve --number 2 -> --number needs a game to read
show a.sgf b.sgf -> unexpected argument 'b.sgf'
convert a.sgf b.doc -> give one with --to
convert a.sgf --to rif -> sgf, renlib, psq, moves, columns or position
EOF
}

test_output_that_cannot_be_written_is_an_error() {
    if ttt convert --moves b2 >&- 2>err; then return 1; fi
    warns "cannot write"
}

run_tests
