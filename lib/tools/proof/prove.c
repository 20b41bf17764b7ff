/*
 * Writes out a whole strategy by which X wins a position of 15x15 freestyle. The engine proposes
 * X's moves, and relevance zones say which of O's need an answer of their own.
 */
#include <stdio.h>
#include <stdlib.h>

#include "../../engine/backends/gomoku/guided_prover.h"
#include "../../engine/backends/mnk/prover/dfpn.h"
#include "../tool.h"
#include "zone.h"

static const char usage[] =
    "usage: prove moves=\"h8 i9\" out=FILE [name=value ...]\n"
    "  moves=         the opening, after which X is to move\n"
    "  seconds=600    of processor time, after which it gives up\n"
    "  nodes=20000    the least that the choice of a quiet move gets; early ones get more\n"
    "  megabytes=4000 for its tables and the proof\n";

enum {
    NO_PROOF = 0,
    VCF_NODES = 100,
    VCT_NODES = 5000,
    VCT_HORIZON = 41,
    QUIET_MOVES = 30,       /* in one line */
    MOST_NODES_FACTOR = 64, /* how many times the least nodes a move may get */
    SURE_SCORE = 990,       /* below it, X thinks longer */
    HOPEFUL_SCORE = 750,    /* below it, X should have played otherwise before */
    QUIET_TRIES = 3,
    RANKED_MOVES = 4,   /* in the longest searches */
    WORTH_KEEPING = 16, /* nodes in a proof */
};

struct proven {
    uint64_t key;
    uint32_t node;
    struct zone zone;
};

struct prover {
    struct ttt_mnk_workspace space;
    struct ttt_budget budget;
    struct ttt_dfpn dfpn;
    struct rows stones[2];
    ttt_engine *engine;
    ttt_game *game;
    int nodes, seconds;

    uint32_t *words, *by_hash; /* `by_hash` finds an equal node, so that it is written once */
    size_t word_count, word_room, twin_room;
    struct proven *proven;
    size_t proven_room;
    int64_t visits, quiet_choices;
};

static void play(struct prover *prover, int cell)
{
    if (cell != TTT_PASS)
        rows_flip(&prover->stones[prover->space.pos.side - TTT_X], cell);
    ttt_mnk_play(&prover->space.pos, cell);
}

static void undo(struct prover *prover, int cell)
{
    ttt_mnk_undo(&prover->space.pos, cell);
    if (cell != TTT_PASS)
        rows_flip(&prover->stones[prover->space.pos.side - TTT_X], cell);
}

static uint32_t write_node(struct prover *prover, const uint32_t *node)
{
    size_t length = 2 + 2 * (size_t)node[1];
    uint64_t hash = 0;
    if (prover->word_count + length > prover->word_room)
        give_up("the proof", "needs more megabytes");
    for (size_t i = 0; i < length; i++)
        hash = ttt_scramble(hash + node[i] + 1);
    uint32_t *twin = &prover->by_hash[hash % prover->twin_room];
    if (*twin == NO_PROOF || memcmp(prover->words + *twin, node, length * sizeof *node) != 0) {
        *twin = (uint32_t)prover->word_count;
        memcpy(prover->words + *twin, node, length * sizeof *node);
        prover->word_count += length;
    }
    return *twin;
}

static uint32_t prove_position(struct prover *prover, int quiet_moves, struct zone *zone);

/* The likeliest of O's open moves: a defence that holds should be met soon. */
static int next_reply(struct prover *prover, const struct rows *open)
{
    struct ttt_move_list list = {.moves = prover->space.moves};
    for (int row = 0; row < PROOF_SIDE; row++)
        for (int cell = row * PROOF_SIDE; open->of[row] && cell < (row + 1) * PROOF_SIDE; cell++)
            if (rows_have(open, cell))
                ttt_moves_add(&list, &prover->space.pos, cell);
    ttt_moves_score(list.moves, list.count, &prover->space.pos, TTT_NO_CELL);
    return list.count > 0 ? ttt_moves_pick(&list, 0) : TTT_NO_CELL;
}

/* Lists O's replies in `node`, the pass first. False if one of them holds. */
static bool refute_replies(struct prover *prover, int quiet_moves, uint32_t *node,
                           struct zone *zone)
{
    const struct ttt_mnk_position *pos = &prover->space.pos;
    struct rows open = {0};
    if (ttt_mnk_is_over(pos) || ttt_mnk_winning_cell(pos) != TTT_NO_CELL)
        return false;
    for (int row = 0; row < PROOF_SIDE; row++)
        open.of[row] = ~(prover->stones[0].of[row] | prover->stones[1].of[row]) & 0x7fff;
    for (int reply = TTT_PASS; reply != TTT_NO_CELL; reply = next_reply(prover, &open)) {
        struct zone after;
        play(prover, reply);
        uint32_t refutation = prove_position(prover, quiet_moves, &after);
        undo(prover, reply);
        if (refutation == NO_PROOF)
            return false;
        if (reply != TTT_PASS)
            rows_flip(&open, reply);
        zone_add_reply(zone, &after, &open);
        node[1]++;
        node[2 * node[1]] = reply == TTT_PASS ? PROOF_PASS : (uint32_t)reply;
        node[2 * node[1] + 1] = refutation;
    }
    return true;
}

static uint32_t prove_move(struct prover *prover, int cell, int quiet_moves, struct zone *zone)
{
    uint32_t node[2 + 2 * (PROOF_CELLS + 1)];
    node[0] = (uint32_t)cell;
    node[1] = 0;
    *zone = (struct zone){0};
    rows_flip(&zone->used, cell);
    play(prover, cell);
    bool wins = prover->space.pos.lined;
    if (wins)
        zone_add_five(zone, &prover->stones[0], &prover->stones[1]);
    else
        wins = refute_replies(prover, quiet_moves, node, zone);
    undo(prover, cell);
    return wins ? write_node(prover, node) : NO_PROOF;
}

/* The first move of a win by fours or by threats, or TTT_NO_CELL. Short wins have small zones. */
static int forcing_move(struct prover *prover)
{
    struct ttt_mnk_workspace *space = &prover->space;
    prover->budget = ttt_budget_start();
    for (int plies = 1; plies < 20; plies += plies < 7 ? 2 : 6)
        if (ttt_mnk_vcf(space, space->moves, plies, VCF_NODES).plies > 0)
            return space->vcf_line[0];
    ttt_budget_narrow(&prover->budget, 100, VCT_NODES);
    struct ttt_attack attack = ttt_dfpn_probe(&prover->dfpn);
    if (attack.verdict == TTT_ATTACK_OPEN)
        attack = ttt_dfpn_search(&prover->dfpn);
    return attack.verdict == TTT_ATTACK_WINS ? attack.cell : TTT_NO_CELL;
}

/* The engine's choice among the moves that have not `failed`, or TTT_NO_CELL if it has no hope. */
static int quiet_move(struct prover *prover, int quiet_moves, const struct rows *failed)
{
    const uint8_t *marks = prover->space.pos.marks;
    int32_t cells[PROOF_CELLS];
    size_t count = 0;
    bool any_failed = false;
    for (int cell = 0; cell < PROOF_CELLS; cell++) {
        any_failed |= rows_have(failed, cell);
        if (marks[cell] == TTT_NONE && !rows_have(failed, cell))
            cells[count++] = cell;
    }
    if (ttt_game_start_from(prover->game, marks, PROOF_CELLS, TTT_X) != TTT_OK ||
        ttt_engine_restrict(prover->engine, any_failed ? cells : NULL, any_failed ? count : 0) < 0)
        give_up("the engine", "refuses a position");

    prover->quiet_choices++;
    int most = quiet_moves < 2   ? 4 * MOST_NODES_FACTOR
               : quiet_moves < 3 ? MOST_NODES_FACTOR
                                 : MOST_NODES_FACTOR / 4;
    int cell = TTT_NO_CELL, score = 0;
    for (int times = 1; times <= most && score < SURE_SCORE; times *= 4) {
        ttt_engine_set(prover->engine, TTT_OPT_NODES, (int64_t)times * prover->nodes);
        /* A search for one move stays with its favourite, and misses a simpler win beside it. */
        ttt_engine_analyze(prover->engine, prover->game,
                           times < MOST_NODES_FACTOR ? 1 : RANKED_MOVES);
        cell = (int)ttt_engine_info(prover->engine, 0, TTT_INFO_CELL);
        score = (int)ttt_engine_info(prover->engine, 0, TTT_INFO_SCORE);
    }
    return cell >= 0 && score >= HOPEFUL_SCORE ? cell : TTT_NO_CELL;
}

static uint32_t find_proof(struct prover *prover, int quiet_moves, struct zone *zone)
{
    int cell = forcing_move(prover);
    if (cell != TTT_NO_CELL)
        return prove_move(prover, cell, quiet_moves, zone);
    cell = ttt_mnk_line_cell(&prover->space.pos, TTT_O, TTT_NO_CELL);
    if (cell != TTT_NO_CELL)
        return prove_move(prover, cell, quiet_moves, zone);

    struct rows failed = {0};
    uint32_t node = NO_PROOF;
    for (int tries = 0; tries < QUIET_TRIES && node == NO_PROOF; tries++) {
        if (quiet_moves == QUIET_MOVES || processor_seconds() > prover->seconds)
            break;
        cell = quiet_move(prover, quiet_moves, &failed);
        if (cell == TTT_NO_CELL)
            break;
        rows_flip(&failed, cell);
        node = prove_move(prover, cell, quiet_moves + 1, zone);
    }
    return node;
}

/* X is to move, after so many quiet moves. */
static uint32_t prove_position(struct prover *prover, int quiet_moves, struct zone *zone)
{
    uint64_t key = prover->space.pos.key;
    struct proven *known = &prover->proven[key % prover->proven_room];
    int64_t visits = prover->visits++;
    int five = ttt_mnk_winning_cell(&prover->space.pos);
    if (five != TTT_NO_CELL)
        return prove_move(prover, five, quiet_moves, zone);
    if (known->key == key && known->node != NO_PROOF) {
        *zone = known->zone;
        return known->node;
    }
    uint32_t node = find_proof(prover, quiet_moves, zone);
    if (node != NO_PROOF && prover->visits - visits >= WORTH_KEEPING)
        *known = (struct proven){key, node, *zone};
    return node;
}

static void open_prover(struct prover *prover, size_t bytes)
{
    prover->word_room = bytes / 4 / sizeof *prover->words;
    prover->word_room = prover->word_room < UINT32_MAX ? prover->word_room : UINT32_MAX;
    prover->twin_room = bytes / 16 / sizeof *prover->by_hash;
    prover->proven_room = bytes / 2 / sizeof *prover->proven;
    prover->words = or_give_up(calloc(prover->word_room + PROOF_CELLS, sizeof *prover->words));
    prover->by_hash = or_give_up(calloc(prover->twin_room, sizeof *prover->by_hash));
    prover->proven = or_give_up(calloc(prover->proven_room, sizeof *prover->proven));
    prover->word_count = 1;
    prover->game = or_give_up(ttt_game_create());
    prover->engine = or_give_up(ttt_engine_create());
    ttt_engine_set(prover->engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(prover->engine, TTT_OPT_MEMORY, (int64_t)bytes / 16);
    ttt_engine_set(prover->engine, TTT_OPT_SEED, 1);
    ttt_engine_set(prover->engine, TTT_OPT_FOLD, 1);
    if (!ttt_tt_open(&prover->space.tt, (int64_t)bytes / 8))
        or_give_up(NULL);
    ttt_tt_reset(&prover->space.tt, (int64_t)bytes / 8);

    static char guide[TTT_GOMOKU_GUIDE_BYTES];
    prover->dfpn = (struct ttt_dfpn){.space = &prover->space,
                                     .attacker = TTT_X,
                                     .scope = TTT_SCOPE_VCT,
                                     .horizon = VCT_HORIZON,
                                     .guide = ttt_gomoku_guide_in(guide, sizeof guide)};
}

/* Returns how many moves it has played and listed. */
static uint32_t play_opening(struct prover *prover, const char *moves, uint32_t *cells)
{
    ttt_game *game = prover->game;
    uint32_t count = 0;
    ttt_game_configure(game, PROOF_SIDE, PROOF_SIDE, 5, TTT_RULE_FREESTYLE);
    ttt_game_start(game, TTT_X);
    ttt_mnk_workspace_load(&prover->space, game, &prover->budget);
    char name[16];
    for (int length = 0; sscanf(moves, "%15s%n", name, &length) == 1; moves += length) {
        int cell = ttt_game_parse_cell(game, name);
        if (ttt_game_move(game, cell) != TTT_OK || ttt_game_is_finished(game))
            give_up(name, "cannot be played, or ends the game");
        play(prover, cell);
        cells[count++] = (uint32_t)cell;
    }
    if (count % 2)
        give_up("moves", "must leave X to move");
    return count;
}

int main(int argc, char **argv)
{
    static struct prover prover;
    struct arguments arguments = arguments_of(argc, argv, usage);
    const char *moves = argument_text(arguments, "moves", NULL);
    const char *path = argument_text(arguments, "out", NULL);
    int megabytes = argument_number(arguments, "megabytes", 4000);
    prover.seconds = argument_number(arguments, "seconds", 600);
    prover.nodes = argument_number(arguments, "nodes", 20000);
    arguments_finish(arguments);
    if (!moves || !path || megabytes < 16 || prover.nodes < 1)
        give_up("prove", "needs moves=, out=, some nodes and 16 megabytes or more; see --help");

    uint32_t ending[PROOF_CELLS + 2];
    struct zone zone;
    open_prover(&prover, (size_t)megabytes << 20);
    uint32_t count = play_opening(&prover, moves, ending);
    uint32_t root = prove_position(&prover, 0, &zone);
    printf("%s: %s; %lld positions, %lld quiet choices, %zu words, %.0f s\n", moves,
           root == NO_PROOF ? "no proof" : "proven", (long long)prover.visits,
           (long long)prover.quiet_choices, prover.word_count, processor_seconds());
    if (root == NO_PROOF)
        return EXIT_FAILURE;

    ending[count] = count;
    ending[count + 1] = root;
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(prover.words, sizeof root, prover.word_count, file) != prover.word_count ||
        fwrite(ending, sizeof root, count + 2, file) != count + 2 || fclose(file) != 0)
        give_up(path, "cannot be written");
    return EXIT_SUCCESS;
}
