/*
 * A store is broken into facts, each a hash: "a game with these settings ends after these moves",
 * "it has this tag", "after these moves stands this comment". The old store's are counted in a
 * table and the new one's struck off, so the time is linear however the trees were rearranged.
 */
#include "compare.h"

#include "../base/alloc.h"
#include "../base/random.h"
#include "tree/decode.h"
#include "tree/defaults.h"
#include "tree/escape.h"
#include "tree/game_settings.h"
#include "tree/result.h"
#include "tree/steps.h"
#include "tree/tags.h"

enum fact_kind {
    FACT_GAME = 1,
    FACT_TAG,
    FACT_RESULT,
    FACT_PSQ_NOTES,
    FACT_STEP,
    FACT_BYTES
};

/* Which settings a game's fact names, since the new store may state more of them. */
enum {
    NAMES_SIZE = 1,
    NAMES_K = 2,
    NAMES_RULES = 4,
    NAMES_ALL = 7
};

struct fact {
    uint64_t hash; /* 0 in an empty slot */
    int missing;
};

/* A value's hash as UTF-8 and as bytes. Either is 0 where it does not apply. */
struct text_hash {
    uint64_t forms[2];
};

/* The tags that hold from a node down. */
struct tag_scope {
    int32_t node;
    struct text_hash tags[TTT_TAG_COUNT];
};

enum comparing_pass {
    COUNTING,     /* the old store's facts */
    STRIKING_OFF, /* the new one's */
    REPORTING     /* the first of the old that is left */
};

struct comparison {
    enum comparing_pass pass;
    const struct ttt_store *store;
    struct ttt_decoder *decoder;
    struct ttt_report *report;
    int error;
    struct fact *facts;
    size_t slots, used, missing;
    unsigned namings; /* a bit for each sum of NAMES_* that the old games have */
    uint64_t *lines;  /* for each node, the hash of the moves and set-ups up to it */
    struct tag_scope *scopes;
    struct ttt_extent scope;
    bool has_bytes; /* the present tree has text that is compared as bytes */
};

static uint64_t mix_hash(uint64_t hash, uint64_t more)
{
    return ttt_scramble(hash * 0x9E3779B97F4A7C15 + more + 1);
}

/* ---- The table ---- */

static struct fact *slot_of_fact(struct fact *facts, size_t slots, uint64_t hash)
{
    size_t slot = (size_t)(hash >> 1) & (slots - 1);
    while (facts[slot].hash && facts[slot].hash != hash)
        slot = (slot + 1) & (slots - 1);
    return &facts[slot];
}

static bool grow_facts(struct comparison *c)
{
    size_t slots = c->slots ? 2 * c->slots : 64;
    struct fact *facts = TTT_CALLOC(slots, sizeof *facts);
    if (!facts)
        return false;
    for (size_t i = 0; i < c->slots; i++)
        if (c->facts[i].hash)
            *slot_of_fact(facts, slots, c->facts[i].hash) = c->facts[i];
    TTT_FREE(c->facts);
    c->facts = facts;
    c->slots = slots;
    return true;
}

/*
 * Takes in a fact of `node`, and says whether the old store has it. A fact of a game counts as
 * often as it occurs; any other, once. `what` names it, and `key` ends that name.
 */
static bool take_fact(struct comparison *c, uint64_t hash, bool is_of_game, int32_t node,
                      const char *what, const char *key)
{
    if (c->pass == COUNTING && !c->error && 4 * c->used >= 3 * c->slots && !grow_facts(c))
        c->error = TTT_E_MEMORY;
    if (c->error)
        return false;
    struct fact *fact = slot_of_fact(c->facts, c->slots, hash | 1);
    int change = 0;
    if (c->pass == COUNTING) {
        change = is_of_game || !fact->hash;
        c->used += !fact->hash;
        fact->hash = hash | 1;
    } else if (fact->missing > 0 && c->pass == STRIKING_OFF) {
        change = -1;
    } else if (fact->missing > 0) {
        c->error = ttt_refuse(c->report, TTT_E_LOSS, ttt_place_of(c->store, node),
                              "%s%s would be lost", what, key);
    }
    fact->missing += change;
    c->missing += (size_t)change;
    return fact->hash != 0;
}

/* The old store asks for text as UTF-8 if it can, and the new one offers it in both forms. */
static void take_text_fact(struct comparison *c, uint64_t where, struct text_hash text,
                           bool is_of_game, int32_t node, const char *what, const char *key)
{
    for (int form = 0; form < 2; form++)
        if (text.forms[form] && (form == 0 || c->pass == STRIKING_OFF || !text.forms[0]))
            take_fact(c, mix_hash(where, text.forms[form]), is_of_game, node, what, key);
}

/* ---- Nodes ---- */

static struct text_hash hash_value(struct comparison *c, int32_t node,
                                   const struct ttt_property *property)
{
    const struct ttt_charset *charset = &ttt_tree_of(c->store, node)->charset;
    uint64_t key = ttt_hash_text(ttt_cursor_of(property->key)), bytes = FACT_BYTES;
    bool is_plain = ttt_is_plain(charset, property->value);
    struct text_hash hash = {{0}};
    if (is_plain || charset->state != TTT_CHARSET_ASSUMED) {
        int error = ttt_decode(c->decoder, charset, property->key, property->value);
        if (!error)
            hash.forms[0] = mix_hash(key, ttt_hash_text(c->decoder->text));
        else if (error == TTT_E_MEMORY)
            c->error = error;
    }
    if (!is_plain) {
        struct ttt_unescaper in = ttt_unescape(TTT_ENCODING_UNKNOWN, property->value);
        for (int byte; (byte = ttt_take_unescaped(&in)) != TTT_NO_MORE;)
            bytes = mix_hash(bytes, (uint64_t)byte);
        hash.forms[1] = mix_hash(key, bytes);
    }
    c->has_bytes |= !hash.forms[0];
    return hash;
}

/* Whether the facts of the games and their steps say all that a value does. */
static bool is_told_otherwise(const struct comparison *c, int32_t node,
                              const struct ttt_property *p)
{
    struct ttt_report unused;
    struct ttt_step move;
    if (ttt_mover_of(p->key))
        return !p->is_further && ttt_find_move(c->store, node, &move) &&
               move.kind != TTT_DOES_BAD_MOVE;
    if ((ttt_is_text_key(p->key) || ttt_key_is_among(p->key, " RE RU ")) && ttt_says(p->value, ""))
        return true;
    if (c->store->nodes[node].parent)
        return false;
    if (ttt_key_is(p->key, "RU"))
        return ttt_rules_meant_by(p->value) != TTT_UNSTATED &&
               ttt_says(p->value, ttt_rules_name(ttt_rules_meant_by(p->value)).text);
    if (ttt_is_setting(p->key))
        return ttt_apply_setting(&TTT_NO_SETTINGS, p->key, p->value, &unused) == TTT_OK;
    return ttt_key_is_among(p->key, " FF CA ");
}

/* Returns the tags that hold at `node`, for it to change, or NULL. */
static struct tag_scope *open_scope(struct comparison *c, int32_t node)
{
    if (c->scopes[c->scope.count - 1].node == node)
        return &c->scopes[c->scope.count - 1];
    struct tag_scope *scopes = ttt_with_room(c->scopes, sizeof *scopes, &c->scope, 1);
    if (!scopes) {
        c->error = TTT_E_MEMORY;
        return NULL;
    }
    c->scopes = scopes;
    scopes += c->scope.count++;
    *scopes = scopes[-1];
    scopes->node = node;
    return scopes;
}

/* Tags and results may move between nodes, as long as each game keeps its own. */
static void take_property_facts(struct comparison *c, int32_t node)
{
    for (struct ttt_property p = ttt_properties_of(c->store, node); ttt_next_property(&p);) {
        if (c->pass != STRIKING_OFF && is_told_otherwise(c, node, &p))
            continue;
        struct text_hash hash = hash_value(c, node, &p);
        int tag = ttt_tag_number(p.key);
        bool may_move = tag >= 0 || ttt_key_is(p.key, "RE");
        take_text_fact(c, may_move ? 0 : c->lines[node], hash, false, node,
                       may_move ? "the tag " : "the property ", p.key);
        struct tag_scope *scope = tag >= 0 && !ttt_says(p.value, "") ? open_scope(c, node) : NULL;
        if (scope)
            scope->tags[tag] = hash;
    }
}

/* Rows count from the bottom, as in a move list, whose board is open. */
static uint64_t hash_of_line(const struct ttt_store *store, int32_t node, uint64_t line, int height)
{
    struct ttt_step step;
    for (struct ttt_steps steps = ttt_steps_of(store, node); ttt_take_step(&steps, &step);) {
        line = mix_hash(line, (uint64_t)(FACT_STEP << 16 | step.kind << 8 | step.mark));
        bool has_point = step.kind == TTT_DOES_MOVE || step.kind == TTT_DOES_AGE;
        for (int i = 0; i < (step.kind == TTT_DOES_PUT ? 2 : has_point); i++) {
            struct ttt_point point = i ? step.far_corner : step.point;
            int row = height - ttt_row_on(steps.tree, point, height);
            line = mix_hash(line, (uint64_t)row << 8 | point.column);
        }
    }
    return line;
}

/* ---- Games ---- */

static uint64_t game_fact(uint64_t line, struct ttt_settings settings, unsigned naming)
{
    int named[] = {naming & NAMES_SIZE ? settings.width << 8 | settings.height : 0,
                   naming & NAMES_K ? settings.k : 0,
                   naming & NAMES_RULES ? settings.rules + 2 : 0};
    line = mix_hash(line, FACT_GAME);
    for (int i = 0; i < 3; i++)
        line = mix_hash(line, (uint64_t)named[i]);
    return line;
}

/* In SGF a k that is not stated is still fixed. */
static unsigned naming_of(const struct ttt_tree *tree)
{
    struct ttt_settings stated = tree->settings;
    bool has_k = stated.k != TTT_UNSTATED || tree->format == TTT_FORMAT_SGF;
    return (stated.width != TTT_UNSTATED ? NAMES_SIZE : 0) | (has_k ? NAMES_K : 0) |
           (stated.rules != TTT_UNSTATED ? NAMES_RULES : 0);
}

/* A library is played as renju, and a file of any other format under the rules that it states. */
static struct ttt_settings settings_to_compare(const struct ttt_tree *tree)
{
    struct ttt_settings settings = ttt_usual_settings(tree, tree->settings);
    if (tree->format != TTT_FORMAT_RENLIB)
        settings.rules = tree->settings.rules;
    return settings;
}

/* PSQ's verdict says that one side won, which a result with a winner says too. */
static void take_psq_facts(struct comparison *c, int32_t leaf, struct ttt_psq_notes psq,
                           struct ttt_result result)
{
    uint64_t where = mix_hash(c->lines[leaf], FACT_PSQ_NOTES);
    uint64_t notes =
        (uint64_t)psq.levels[0] << 24 | (uint64_t)psq.levels[1] << 16 | (uint64_t)psq.status << 8;
    if (notes)
        take_fact(c, mix_hash(where, notes), true, leaf, "PSQ's levels or status", "");
    for (int verdict = 1; verdict <= 2; verdict++)
        if (verdict == psq.verdict || (c->pass == STRIKING_OFF && result.winner != TTT_NONE))
            take_fact(c, mix_hash(where, (uint64_t)verdict), true, leaf, "PSQ's result", "");
}

static void take_game_facts(struct comparison *c, int32_t node, struct ttt_settings settings)
{
    const struct ttt_tree *tree = ttt_tree_of(c->store, node);
    uint64_t line = c->lines[node];
    unsigned namings = c->pass == STRIKING_OFF ? c->namings : 1U << naming_of(tree);
    bool is_known = false;
    c->namings |= namings;
    for (unsigned naming = 0; naming <= NAMES_ALL; naming++)
        if (namings >> naming & 1)
            is_known |= take_fact(c, game_fact(line, settings, naming), true, node,
                                  "the game that ends here", "");
    if (!is_known)
        return;
    for (int tag = 0; tag < TTT_TAG_COUNT; tag++)
        take_text_fact(c, mix_hash(line, FACT_TAG), c->scopes[c->scope.count - 1].tags[tag], true,
                       node, "a tag of the game that ends here", "");
    if (c->store->nodes[node].child)
        return;
    struct ttt_result result = ttt_stated_result(c->store, node);
    if (result.ending != TTT_END_NONE)
        take_fact(
            c, mix_hash(line, (uint64_t)(FACT_RESULT << 16 | result.winner << 8 | result.ending)),
            true, node, "the result of the game that ends here", "");
    take_psq_facts(c, node, tree->psq, result);
}

/* An old game is kept also where the new store plays on from its end. */
static bool may_end_a_game(const struct comparison *c, int32_t node)
{
    const struct ttt_node *nodes = c->store->nodes;
    struct ttt_step step;
    for (int32_t child = nodes[node].child; child && c->pass == STRIKING_OFF;
         child = nodes[child].sibling) {
        struct ttt_steps steps = ttt_steps_of(c->store, child);
        if (ttt_take_step(&steps, &step))
            return true;
    }
    return !nodes[node].child;
}

static void take_tree_facts(struct comparison *c, int32_t root)
{
    const struct ttt_store *store = c->store;
    struct ttt_settings settings = settings_to_compare(ttt_tree_of(store, root));
    c->has_bytes = false;
    for (int32_t node = root; node && !c->error;) {
        c->lines[node] =
            hash_of_line(store, node, c->lines[store->nodes[node].parent], settings.height);
        take_property_facts(c, node);
        if (may_end_a_game(c, node))
            take_game_facts(c, node, settings);
        int32_t next = ttt_next_node(store, node, root);
        for (; node != (next ? store->nodes[next].parent : 0); node = store->nodes[node].parent)
            c->scope.count -= c->scopes[c->scope.count - 1].node == node;
        node = next;
    }
    /* Bytes that were not converted need the name that says how to, even if a reader doubts it. */
    struct ttt_charset named = ttt_charset_named(ttt_stated_charset(store, root));
    bool needs_name = c->has_bytes && ttt_tree_of(store, root)->charset.state == TTT_CHARSET_STATED;
    if (named.state == TTT_CHARSET_STATED && (needs_name || c->pass == STRIKING_OFF))
        take_fact(c, ttt_hash_text(ttt_cursor_of(ttt_charset_alias(&named, 0))), false, root,
                  "the name of the charset", "");
}

static void take_store_facts(struct comparison *c, const struct ttt_store *store,
                             enum comparing_pass pass)
{
    c->store = store;
    c->pass = pass;
    for (int32_t root = ttt_first_root(store); root && !c->error; root = store->nodes[root].sibling)
        take_tree_facts(c, root);
}

int ttt_require_kept(const struct ttt_store *old, const struct ttt_store *store,
                     struct ttt_decoder *decoder, struct ttt_report *report)
{
    if (store->games < old->games)
        return ttt_refuse(report, TTT_E_LOSS, TTT_NOWHERE,
                          "it holds %d games or variations, and only %d would be written",
                          old->games, store->games);
    int nodes = old->node.count > store->node.count ? old->node.count : store->node.count;
    struct comparison c = {.decoder = decoder,
                           .report = report,
                           .lines = TTT_CALLOC((size_t)nodes, sizeof *c.lines),
                           .scopes = TTT_CALLOC(1, sizeof *c.scopes),
                           .scope = {1, 1}};
    c.error = c.lines && c.scopes ? TTT_OK : TTT_E_MEMORY;
    take_store_facts(&c, old, COUNTING);
    take_store_facts(&c, store, STRIKING_OFF);
    if (c.missing > 0)
        take_store_facts(&c, old, REPORTING);
    TTT_FREE(c.facts);
    TTT_FREE(c.lines);
    TTT_FREE(c.scopes);
    return c.error;
}
