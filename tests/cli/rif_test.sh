#!/usr/bin/env bash
# RenjuNet's database. Every name and game here is made up.
# shellcheck disable=SC2317 # the functions are called by name
# shellcheck source=tests/cli/cli.sh
source "$TTT_SOURCE_DIR/tests/cli/cli.sh"

tables='<countries><country id="1" name="Estonia" abbr="EST"/></countries>
<cities><city id="4" name="Tartu" country="1"/></cities>
<rules><rule id="25" name="Taraguchi-10"><info>Ten.</info></rule><rule id="1" name="Classic"/>
<rule id="7" name="Gomoku - Swap2"/></rules>
<openings><opening id="3" name="Sosei" abbr="D3"/></openings>
<players><player id="9" name="Zoë" surname="O&apos;Hara [jr]" country="1"/>
<player id="2" name="Ken" surname="Sato" native_name="佐藤"/></players>
<tournaments><tournament id="5" name="Spring &amp; Co &copy;" city="4" country="1" start="2019-05-17" rule="1"/>
<tournament id="6" name="Open" year="2001" month="3" start=""/></tournaments>'
first='<game id="11" tournament="5" round="2" rule="25" black="9" white="2" bresult="0" opening="3"
alt="i8,g7" swap="R--R-"><move>h8 h9 h10 i9 j8 g9</move><info>B=1245</info></game>'

database() {
    printf '<?xml version="1.0"?>\n<!-- A notice. -->\n<database version="1.0">\n%s\n</database>\n' "$1"
}

test_a_game_has_its_names_event_result_rule_and_offers() {
    database "$tables<games>$first</games>" >a.rif
    ok convert a.rif
    [[ ! -s err ]]
    local text
    for text in 'RU[Taraguchi-10]' "PB[Zoë O'Hara [jr\\]]" 'BT[Estonia]' 'PW[Ken Sato (佐藤)]' 'RE[W+]' \
        'EV[Spring & Co ©]' 'RO[2]' 'DT[2019-05-17]' 'PC[Tartu, Estonia]' 'ON[D3 Sosei]' \
        'SO[RenjuNet, game 11]' $'GC[B=1245\nSwaps: R--R-\nOffers: i8,g7]' 'B[jh]' 'LB[ih:5][gi:5]'; do
        says "$text"
    done
    ok show a.rif
    says "Renju" "O wins"
}

test_swaps_and_offers_become_the_openings_actions() {
    local moves='<move>h8 h9 j10 i9 g9 i7</move>' ten=a1,a2,a3,a4,a5,a6,a7,a8,a9
    database "$tables<rules><rule id='24' name='Soosyrv-8'/></rules><games>
        <game id='1' rule='25' black='9' white='2' swap='R--R-' alt='51'>$moves</game>
        <game id='2' rule='25' swap='-R--' alt='$ten'>$moves</game>
        <game id='3' rule='24' swap='-R' alt='g8, g7'>$moves</game>
        <game id='4' rule='1' swap='R' alt='g9 g8'>$moves</game></games>" >a.rif
    ok convert a.rif
    says 'GC[Offers: 51]' 'KA[Taraguchi-10 h8 swap h9 keep j10 keep i9 swap g9 keep]' \
        "KA[Taraguchi-10 h8 keep h9 swap j10 keep i9 offer ${ten//,/ } g9 g9]" \
        'KA[Soosyrv-8 h8 h9 j10 keep i9 3 swap g8 g7 g9 g9]' 'KA[RIF h8 h9 j10 swap i9 g9 g8 g9]'
    never_says Swaps
    typing "" a.rif --number 1
    says "Taraguchi-10" "X: Zo"
    never_says "left out"
}

test_an_opening_that_the_file_does_not_tell_whole_is_not_made_up() {
    local moves='<move>h8 h9 j10 i9 g9 i7</move>'
    database "$tables<games><game id='1' rule='25' swap='R-'>$moves</game>
        <game id='2' rule='25' swap='-----R'>$moves</game><game id='3' rule='1' swap='-'>$moves</game>
        <game id='4' rule='25' swap='R'><move>h8 h9</move></game></games>" >a.rif
    ok convert a.rif
    says 'Swaps: R-]' 'Swaps: -----R]' 'Swaps: -]' 'Swaps: R]'
    never_says 'KA['
}

test_tables_may_follow_the_games_and_the_text_may_be_utf_16() {
    database "$tables<games>$first</games>" >a.rif
    ok convert a.rif a.sgf
    database "<games>$first</games>$tables" >b.rif
    ok convert b.rif b.sgf
    cmp a.sgf b.sgf
    sed 's/&copy;/©/' a.rif | iconv -f UTF-8 -t UTF-16 >c.rif
    ok convert c.rif c.sgf
    cmp a.sgf c.sgf
}

test_rules_go_by_name_and_anything_may_be_missing() {
    database "$tables<games><game id='1' tournament='5' bresult='1'><move>h8</move></game>
        <game id='2' tournament='6' rule='7' black='77' bresult='0.5'><move/></game><game/></games>" >a.rif
    ok convert a.rif
    says 'RU[RIF]' 'RE[B+]' 'Rule: Classic' 'RU[exact]' 'RE[0]' 'DT[2001-03]' 'Rule: Gomoku - Swap2' 'RU[renju]'
}

test_a_bad_game_is_named_and_the_rest_open() {
    database "$tables<games><game id='1'><move>h8 z9</move></game><game id='2'><move>h8 h8</move></game>
        <game id='3' bresult='2'/><game id='4'><info>A & B</info></game>$first</games>" >a.rif
    ok convert a.rif --to moves
    [[ $(<out) == "h8 h9 h10 i9 j8 g9" ]]
    warns "broken XML in 1 place" "game 4, line 13" "game 1 (move 2, z9, is no cell)" \
        "game 2 (move 2, h8, is played again)" "game 3 (2 is no result)"
}

test_a_file_that_is_cut_short_gives_what_it_has() {
    database "$tables<games>$first<game id='12'><move>h8 h" | head -c -13 >a.rif
    ok convert a.rif --to moves
    [[ $(<out) == "h8 h9 h10 i9 j8 g9" ]]
    warns "game 12" "cut short"
    database "$tables" >empty.rif
    exits 1 show empty.rif
    warns "holds no game"
}

test_a_database_is_not_saved_over() {
    database "$tables<games>$first</games>" | tee a.rif >before
    exits 1 convert a.rif a.rif --to sgf
    warns "--force"
    exits 2 deepen a.rif
    warns "name one as the OUTPUT"
    cmp a.rif before
}

test_many_games_open() {
    database "$tables<games>$(for _ in {1..3000}; do echo "$first"; done)</games>" >a.rif
    ok convert a.rif --to moves
    [[ $(wc -l <out) == 3000 ]]
}

run_tests
