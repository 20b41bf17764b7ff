#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "rif.h"

#ifdef HAVE_EXPAT
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <ttt.h>

#include "matches.h"
#include "rif_tables.h"

enum {
    SIDE = 15,
    MOST_MOVES = 2 * SIDE * SIDE, /* with passes */
    OFFERED_MOVE = 5,
    MOST_NAMED_GAMES = 5
};

struct conversion {
    const struct rif_database *database;
    const struct rif_row *game;
    FILE *out;
    ttt_game *board; /* names the cells */
    ttt_opening *opening;
};

/* ---- Cells ----------------------------------------------------------------------------------- */

struct cell_list {
    int cells[MOST_MOVES], count;
    char fault[64]; /* or "" */
};

/* Reads cells up to the first that is none, or comes again. Blanks between them may be missing. */
static void read_cells(const ttt_game *board, const char *text, struct cell_list *list)
{
    static const char between[] = " \t\r\n,;";
    bool is_taken[SIDE * SIDE] = {false};

    list->count = 0;
    *list->fault = '\0';
    while (*(text += strspn(text, between))) {
        size_t length = isdigit((unsigned char)text[1]) ? 1 + strspn(text + 1, "0123456789")
                                                        : strcspn(text, between);
        char name[16] = "";

        memcpy(name, text, length < sizeof name ? length : sizeof name - 1);
        text += length;

        int cell = ttt_game_parse_cell(board, name);
        if (cell < 0 || (cell != TTT_PASS && is_taken[cell]) || list->count == MOST_MOVES) {
            snprintf(list->fault, sizeof list->fault, "move %d, %s, is %s", list->count + 1, name,
                     cell < 0 ? "no cell" : "played again");
            return;
        }
        if (cell != TTT_PASS)
            is_taken[cell] = true;
        list->cells[list->count++] = cell;
    }
}

static void write_point(FILE *out, int cell)
{
    if (cell != TTT_PASS) {
        putc_unlocked('a' + cell % SIDE, out);
        putc_unlocked('a' + cell / SIDE, out);
    }
}

static bool has_cell(const struct cell_list *list, int cell)
{
    for (int i = 0; i < list->count; i++)
        if (list->cells[i] == cell)
            return true;
    return false;
}

/* ---- Openings -------------------------------------------------------------------------------- */

/* What a game's row tells of its opening. */
struct opening_notes {
    const struct cell_list *moves;
    struct cell_list offers; /* with the one that was taken */
    const char *swaps;       /* one for each chance: R, or - */
};

/* The action that the notes give for this step, or an error. */
static int next_action(const ttt_opening *opening, struct opening_notes *notes)
{
    int stones = ttt_opening_info(opening, TTT_OPENING_INFO_STONES);
    int offered = ttt_opening_offers(opening, NULL, 0);
    char swap = *notes->swaps;

    switch (ttt_opening_info(opening, TTT_OPENING_INFO_STEP)) {
    case TTT_STEP_SWAP:
        notes->swaps += swap != '\0';
        if (swap != 'R' && notes->offers.count > 1 &&
            ttt_opening_action_error(opening, TTT_ACTION_OFFER) == TTT_OK)
            return TTT_ACTION_OFFER;
        return swap == 'R' ? TTT_ACTION_SWAP : swap == '-' ? TTT_ACTION_KEEP : TTT_E_SYNTAX;
    case TTT_STEP_DECLARE:
        return TTT_ACTION_DECLARE + notes->offers.count;
    case TTT_STEP_OFFER:
        return offered < notes->offers.count ? notes->offers.cells[offered] : TTT_E_SYNTAX;
    default:
        return notes->moves->cells[stones];
    }
}

/* Plays the opening. False unless the notes tell every step of it, and nothing else. */
static bool replay_opening(const struct conversion *c, int rule, struct opening_notes notes)
{
    int error = ttt_opening_start(c->opening, c->board, rule);

    if (rule < TTT_OPENING_RIF || notes.moves->count < OFFERED_MOVE)
        return false;
    while (!error && ttt_opening_info(c->opening, TTT_OPENING_INFO_STEP) != TTT_STEP_OVER)
        error = ttt_opening_act(c->opening, next_action(c->opening, &notes));
    return !error && !notes.swaps[strspn(notes.swaps, "-")] &&
           (notes.offers.count == 1 ||
            notes.offers.count == ttt_opening_offers(c->opening, NULL, 0));
}

/* As the library saves a match's. */
static void write_opening(const struct conversion *c)
{
    int32_t actions[MOST_OPENING_ACTIONS];
    int count = ttt_opening_history(c->opening, actions, MOST_OPENING_ACTIONS);
    char name[16];

    ttt_opening_rule_name(ttt_opening_info(c->opening, TTT_OPENING_INFO_RULE), name, sizeof name);
    fputs("KA[", c->out);
    fputs(name, c->out);
    for (int i = 0; i < count; i++) {
        ttt_opening_action_name(c->opening, actions[i], name, sizeof name);
        putc_unlocked(' ', c->out);
        fputs(name, c->out);
    }
    putc_unlocked(']', c->out);
}

/* The fifth moves that were offered and not taken become labels. */
static void write_moves(const struct conversion *c, const struct opening_notes *notes,
                        bool has_opening)
{
    const struct cell_list *moves = notes->moves, *offers = &notes->offers;

    for (int ply = 0; ply < moves->count; ply++) {
        fputs(ply % 2 ? ";W[" : ";B[", c->out);
        write_point(c->out, moves->cells[ply]);
        putc_unlocked(']', c->out);
        if (ply + 1 != OFFERED_MOVE)
            continue;
        for (int i = 0, labels = 0; i < offers->count; i++) {
            if (offers->cells[i] == TTT_PASS || offers->cells[i] == moves->cells[ply])
                continue;
            fputs(labels++ ? "[" : "LB[", c->out);
            write_point(c->out, offers->cells[i]);
            fputs(":5]", c->out);
        }
        if (has_opening)
            write_opening(c);
    }
}

/* ---- Tags ------------------------------------------------------------------------------------ */

/* A piece of a tag, which is left out with its trimmings if `text` is blank. */
struct piece {
    const char *before, *text, *after;
};

#define WRITE_TAG(c, key, between, ...)                                                            \
    write_pieces((c)->out, key, between, (struct piece[]){__VA_ARGS__, {NULL, NULL, NULL}})
#define PLAIN(text)                                                                                \
    {                                                                                              \
        "", text, ""                                                                               \
    }

static void write_pieces(FILE *out, const char *key, const char *between,
                         const struct piece *pieces)
{
    bool is_open = false;

    for (; pieces->text; pieces++) {
        const char *at = pieces->text, *end = at + strlen(at);

        at += strspn(at, " \t\n");
        while (end > at && isspace((unsigned char)end[-1]))
            end--;
        if (at == end)
            continue;
        fputs(is_open ? between : key, out);
        fputs(is_open ? "" : "[", out);
        is_open = true;
        for (fputs(pieces->before, out); at < end; at++) {
            if (*at == ']' || *at == '\\')
                putc_unlocked('\\', out);
            putc_unlocked(*at, out);
        }
        fputs(pieces->after, out);
    }
    fputs(is_open ? "]" : "", out);
}

static const char *linked_name(const struct conversion *c, const struct rif_row *row,
                               const char *field, enum rif_table table)
{
    return rif_field(c->database, rif_link(c->database, row, field, table), "name");
}

static void write_player(const struct conversion *c, const char *field, const char *name_key,
                         const char *country_key)
{
    const struct rif_database *d = c->database;
    const struct rif_row *player = rif_link(d, c->game, field, RIF_PLAYERS);

    WRITE_TAG(c, name_key, " ", PLAIN(rif_field(d, player, "name")),
              PLAIN(rif_field(d, player, "surname")),
              {"(", rif_field(d, player, "native_name"), ")"});
    if (country_key)
        WRITE_TAG(c, country_key, "", PLAIN(linked_name(c, player, "country", RIF_COUNTRIES)));
}

/* A game has no date, so it takes its tournament's first day, or else its month or its year. */
static void write_date(const struct conversion *c, const struct rif_row *event)
{
    const char *start = rif_field(c->database, event, "start");
    long year = strtol(rif_field(c->database, event, "year"), NULL, 10);
    long month = strtol(rif_field(c->database, event, "month"), NULL, 10);

    if (strtol(start, NULL, 10) > 0)
        WRITE_TAG(c, "DT", "", PLAIN(start));
    else if (year > 0 && month >= 1 && month <= 12)
        fprintf(c->out, "DT[%04ld-%02ld]", year, month);
    else if (year > 0)
        fprintf(c->out, "DT[%04ld]", year);
}

/* The value of RU for a rule's name. Gomoku is played for exactly five there. */
static const char *rules_for(const char *name)
{
    int opening = ttt_opening_parse_rule(name);

    if (strcasecmp(name, "Classic") == 0)
        return "RIF";
    if (opening >= TTT_OPENING_RIF)
        return name;
    return opening > TTT_OPENING_NONE || strcasestr(name, "gomoku") ? "exact" : "renju";
}

static const char *rule_of(const struct conversion *c)
{
    const char *rule = linked_name(c, c->game, "rule", RIF_RULES);

    return *rule ? rule
                 : linked_name(c, rif_link(c->database, c->game, "tournament", RIF_TOURNAMENTS),
                               "rule", RIF_RULES);
}

/* `swaps` and `offers` are the file's words for what the opening's actions do not tell. */
static void write_tags(const struct conversion *c, const char *result, const char *swaps,
                       const char *offers)
{
    const struct rif_database *d = c->database;
    const struct rif_row *game = c->game, *event = rif_link(d, game, "tournament", RIF_TOURNAMENTS);
    const struct rif_row *opening = rif_link(d, game, "opening", RIF_OPENINGS);
    const char *rule = rule_of(c), *rules = rules_for(rule);

    WRITE_TAG(c, "RU", "", PLAIN(rules));
    write_player(c, "black", "PB", "BT");
    write_player(c, "white", "PW", "WT");
    WRITE_TAG(c, "RE", "", PLAIN(result));
    WRITE_TAG(c, "EV", "", PLAIN(rif_field(d, event, "name")));
    WRITE_TAG(c, "RO", "", PLAIN(rif_field(d, game, "round")));
    write_date(c, event);
    WRITE_TAG(c, "PC", ", ", PLAIN(linked_name(c, event, "city", RIF_CITIES)),
              PLAIN(linked_name(c, event, "country", RIF_COUNTRIES)));
    WRITE_TAG(c, "ON", " ", PLAIN(rif_field(d, opening, "abbr")),
              PLAIN(rif_field(d, opening, "name")));
    write_player(c, "publisher", "US", NULL);
    WRITE_TAG(c, "SO", "", {"RenjuNet, game ", rif_field(d, game, "id"), ""});
    WRITE_TAG(c, "GC", "\n", PLAIN(rif_field(d, game, "info")),
              {"Rule: ", rules == rule ? "" : rule, ""}, {"Swaps: ", swaps, ""},
              {"Offers: ", offers, ""}, {"Black's time: ", rif_field(d, game, "btime"), ""},
              {"White's time: ", rif_field(d, game, "wtime"), ""});
}

/* ---- Games ----------------------------------------------------------------------------------- */

/* RE for Black's score, "" if there is none, or NULL if it is no score. */
static const char *result_for(const char *score)
{
    static const char *const results[][2] = {{"", ""},     {"1", "B+"}, {"1.0", "B+"},
                                             {"0.5", "0"}, {"0", "W+"}, {"0.0", "W+"}};

    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        if (strcmp(score, results[i][0]) == 0)
            return results[i][1];
    return NULL;
}

static bool write_game(const struct conversion *c, struct phrase *why)
{
    const char *score = rif_field(c->database, c->game, "bresult");
    struct cell_list moves;

    read_cells(c->board, rif_field(c->database, c->game, "move"), &moves);
    if (*moves.fault)
        return fail(why, "%s", moves.fault);
    if (!result_for(score))
        return fail(why, "%.20s is no result", score);

    const char *offers = rif_field(c->database, c->game, "alt");
    struct opening_notes notes = {&moves, .swaps = rif_field(c->database, c->game, "swap")};
    read_cells(c->board, offers, &notes.offers);
    if (moves.count >= OFFERED_MOVE && notes.offers.count < MOST_MOVES &&
        !has_cell(&notes.offers, moves.cells[OFFERED_MOVE - 1]))
        notes.offers.cells[notes.offers.count++] = moves.cells[OFFERED_MOVE - 1];
    bool has_opening = replay_opening(c, ttt_opening_parse_rule(rules_for(rule_of(c))), notes);

    fputs("(;FF[4]GM[4]CA[UTF-8]SZ[15]", c->out);
    write_tags(c, result_for(score), has_opening ? "" : notes.swaps,
               has_opening && !*notes.offers.fault ? "" : offers);
    write_moves(c, &notes, has_opening);
    fputs(")\n", c->out);
    return true;
}

/* Returns how many games it wrote, and names the first few that it could not. */
static size_t write_games(struct conversion *c, struct phrase *message)
{
    size_t count = c->database->counts[RIF_GAMES], written = 0, bad = 0;
    struct phrase names = {""}, why;

    /* Many games can share one long name, and the library refuses what is past the limit. */
    for (size_t i = 0; i < count && ftell(c->out) <= (long)FILE_LIMIT_MIB << 20; i++) {
        c->game = &c->database->rows[RIF_GAMES][i];
        if (write_game(c, &why))
            written++;
        else if (bad++ < MOST_NAMED_GAMES)
            names = join_phrases(names, ", ", make_phrase("game %ld (%s)", c->game->id, why.text));
    }
    if (bad > MOST_NAMED_GAMES)
        names = make_phrase("%s and %zu more", names.text, bad - MOST_NAMED_GAMES);
    *message = bad > 0 ? make_phrase("left out: %s", names.text) : names;
    return written;
}

static bool write_database(const struct rif_database *database, struct contents *sgf,
                           struct phrase *message)
{
    struct conversion c = {database, .out = open_memstream(&sgf->bytes, &sgf->length),
                           .board = ttt_game_create(), .opening = ttt_opening_create()};
    bool has_memory = !database->is_out_of_memory && c.out && c.board && c.opening &&
                      ttt_game_configure(c.board, SIDE, SIDE, 5, TTT_RULE_RENJU) == TTT_OK;
    size_t games = has_memory ? write_games(&c, message) : 0;

    has_memory = has_memory && !ferror(c.out);
    has_memory &= c.out && fclose(c.out) == 0;
    ttt_opening_destroy(c.opening);
    ttt_game_destroy(c.board);
    if (!has_memory)
        return fail(message, "%s", ttt_strerror(TTT_E_MEMORY));
    if (database->faults > 0)
        *message = join_clauses(make_phrase("left out: broken XML in %ld place%s, first at %s",
                                            database->faults, plural(database->faults),
                                            database->first_fault.text),
                                *message);
    if (games == 0)
        *message = join_clauses(safe_text("this RenjuNet database holds no game"), *message);
    return games > 0;
}

enum rif_result convert_rif(struct contents file, struct contents *sgf, struct phrase *message)
{
    struct rif_database database;
    enum rif_result result = RIF_NONE;

    *sgf = (struct contents){NULL, 0};
    *message = safe_text("");
    read_rif_database(&database, file);
    if (database.is_database)
        result = write_database(&database, sgf, message) ? RIF_CONVERTED : RIF_FAILED;
    free_rif_database(&database);
    return result;
}
#else
enum rif_result convert_rif(struct contents file, struct contents *sgf, struct phrase *message)
{
    (void)file;
    *sgf = (struct contents){NULL, 0};
    *message = safe_text("");
    return RIF_NONE;
}
#endif
