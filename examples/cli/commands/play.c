/* ttt play: seats the players and runs their series. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "../display/variants.h"
#include "../options/engine_options.h"
#include "../play/moves.h"
#include "../play/prompt.h"
#include "../records/books.h"
#include "../records/selection.h"
#include "../terminal/signals.h"
#include "../terminal/terminal.h"
#include "commands.h"

#define COMPUTER "computer"
#define LEVELS "easy, medium, hard, best or 0 to 20"
#define RANDOM_OPENER (-1)

struct play_options {
    const char *players[2]; /* X and O */
    const char *first;
    const char *save_path, *book_path;
    struct source book;
    struct filter_options filter;
    bool force;
    int people, level, series;
    struct source source;
    struct terms terms;
    struct engine_options engine;
};

static bool read_level(const struct flag *flag, const char *text, struct phrase *expected)
{
    int *level = flag->target;

    *level = parse_level(text);
    return *level >= 0 || fail(expected, LEVELS);
}

static const char *parse_play_options(struct play_options *options, int argc, char **argv)
{
    struct parser parser = {
        .command = "play",
        .operands = "[FILE]",
        .most_operands = 1,
        .about = "Play a new game, or resume the one in FILE. During play, type 'help'.\n",
        .examples = "  ttt play --level easy --first computer\n"
                    "  ttt play --game renju --x Ann --o Bob --series 3\n"
                    "  ttt play --size 9 --k 4 --x computer:12 --o computer:16\n"
                    "  ttt play --game renju --opening taraguchi10 --clock 10+5\n"
                    "  ttt play --book repertoire.lib --first computer\n",
    };

    add_heading(&parser, "Players");
    add_text(&parser, "x", 'x', "WHO", "who plays X: a name, computer or computer:LEVEL",
             &options->players[0]);
    add_text(&parser, "o", 'o', "WHO", "who plays O (default: computer, unless it has X)",
             &options->players[1]);
    add_number(&parser, "players", 0, "how many people play: 0, 1 or 2", &options->people, 0, 2);
    add_flag(&parser,
             (struct flag){"level", 'l', "LEVEL", "easy, medium, hard, best (default) or 0 to 20",
                           read_level, &options->level, 0, 0});
    add_text(&parser, "first", 'f', "WHO", "who opens: x, o, me, computer, a name or random",
             &options->first);
    add_number(&parser, "series", 0, "play N games, and do not ask for more", &options->series, 1,
               1000000);
    add_text(&parser, "save", 0, "FILE", "add the games to FILE, move by move",
             &options->save_path);
    add_switch(&parser, "force", "replace what FILE holds instead", &options->force);
    add_heading(&parser, "Book");
    add_text(&parser, "book", 0, "FILE", "the computer follows this library or these games",
             &options->book_path);
    add_filter_flags(&parser, &options->filter);
    add_source_flags(&parser, &options->source);
    add_terms_flags(&parser, &options->terms);
    add_engine_flags(&parser, &options->engine, "to think about a move (default 1)");
    return parse_options(&parser, argc, argv)[0];
}

static void seat_as_told(struct session *session, int player, const char *who)
{
    static const char with_level[] = COMPUTER ":";
    int level = strcasecmp(who, COMPUTER) == 0 ? session->usual_level : PERSON;

    if (strncasecmp(who, with_level, strlen(with_level)) == 0) {
        level = parse_level(who + strlen(with_level));
        if (level < 0)
            usage_error("the level in '%s' is not %s", who, LEVELS);
    }
    session->players[player] = (struct player){safe_text(level == PERSON ? who : ""), level, 0};
}

/* Changes the usual seats, or those of a resumed game, as the options say. */
static void seat_from_options(struct session *session, const struct play_options *options)
{
    for (int player = 0; player < 2; player++) {
        if (options->players[player])
            seat_as_told(session, player, options->players[player]);
        else if (session->players[player].level != PERSON && options->level != NOT_GIVEN)
            session->players[player].level = options->level;
    }
    if (options->people == NOT_GIVEN)
        return;
    for (int player = 1; player >= 0; player--) {
        int surplus = count_people(session) - options->people;
        bool is_person = session->players[player].level == PERSON;

        if (!options->players[player] && (is_person ? surplus > 0 : surplus < 0))
            seat_as_told(session, player, is_person ? COMPUTER : "");
    }
    if (count_people(session) != options->people)
        usage_error("--players %d does not agree with --x and --o", options->people);
}

/* Whether the opener takes X. Otherwise the players keep their marks. */
static bool opener_takes_x(const struct session *session, struct terms terms)
{
    return x_must_open(session->game) || terms.opening;
}

/* The player whom --first names, or RANDOM_OPENER. */
static int find_opener(const struct session *session, const char *first, struct terms terms)
{
    bool means_person = strcasecmp(first, "me") == 0 || strcasecmp(first, "you") == 0;
    bool means_computer = strcasecmp(first, COMPUTER) == 0;

    if (strcasecmp(first, "random") == 0)
        return RANDOM_OPENER;
    if (strcasecmp(first, "o") == 0 && opener_takes_x(session, terms))
        usage_error("under these rules X opens; --first can name the player who is to take X");
    for (int player = 0; player < 2; player++) {
        if (strcasecmp(first, player == 0 ? "x" : "o") == 0 ||
            strcasecmp(first, name_of(session, player ^ session->opener).text) == 0 ||
            (session->players[player].level == PERSON ? means_person : means_computer))
            return player;
    }
    usage_error("--first names nobody who is playing: '%s'", first);
}

/* A fair coin that follows from the seed. */
static int draw_opener(uint64_t seed)
{
    ttt_players *players = need(ttt_players_create());

    must(ttt_players_add(players, NULL, TTT_X));
    must(ttt_players_add(players, NULL, TTT_O));
    int opener = must(ttt_players_start_random(players, seed));
    ttt_players_destroy(players);
    return opener;
}

/* With the settings of the session's game. */
static void start_new_match(struct session *session, int opener, struct terms terms)
{
    session->opener = opener;
    must(ttt_game_start(session->game, opener && !opener_takes_x(session, terms) ? TTT_O : TTT_X));
    must(start_match(session->match, session->game, terms));
    close_document(&session->document);
}

/* A game that is under way can be given a new clock, but no other opening rule. */
static void resume_source(struct session *session, struct source *source, struct terms given)
{
    int index = chosen_index(source);
    int node = load_game(source, index, session->game, ILLEGAL_GOES_ON);

    state_assumption(source, index, session->game);
    if (*source->file.path || ttt_record_format(source->record) == TTT_FORMAT_SGF) {
        struct document document = {.record = source->record, .node = node, .file = source->file};

        if (source->charset)
            document.charset = safe_text(source->charset);
        resume_document(session, &document, session->game);
    } else { /* typed moves are saved as a new game */
        must(start_match(session->match, session->game, (struct terms){0}));
        seat_from_record(session, source->record, index);
        close_source(source);
    }
    if (given.opening && given.opening != terms_of(session->match).opening)
        usage_error("--opening is for a new game");
    if (is_timed(given.clock))
        must(set_match_clock(session->match, given.clock));
}

static void open_book_file(struct play_options *options)
{
    if (check_filter(&options->filter) && !options->book_path)
        usage_error("--by, --since and --until choose the games of a --book");
    options->book = (struct source){.game = options->source.game,
                                    .charset = options->source.charset,
                                    .charset_yields = true,
                                    .from_zero = options->source.from_zero};
    if (options->book_path && !try_source(&options->book, options->book_path))
        exit(EXIT_FAILURE);
}

/* Once the game is known, whose settings stand for those that the book's file leaves open. */
static void index_book(struct session *session, struct play_options *options)
{
    ttt_game *empty = need(ttt_game_create());

    session->book = make_book(&options->book, &options->filter, session->game);
    if (!session->book)
        exit(EXIT_FAILURE);
    session->book_random = (uint32_t)ttt_engine_get(session->engine, TTT_OPT_SEED) << 12;
    must(apply_settings(empty, settings_of(session->game)));
    must(ttt_game_start(empty, TTT_X));
    if (check_filter(&options->filter) &&
        ttt_book_games(session->book, NULL, TTT_BOOK_ANY_MOVE, NULL, 0) == 0)
        complain(NO_GAME_PASSES);
    else if (ttt_book_info(session->book, empty, TTT_BOOK_ANY_MOVE, TTT_BOOK_GAMES) == 0 &&
             ttt_book_info(session->book, session->game, TTT_BOOK_ANY_MOVE, TTT_BOOK_GAMES) == 0)
        complain("%s has no game of \"%s\" to follow", options->book.name.text,
                 describe_settings(settings_of(empty)).text);
    ttt_game_destroy(empty);
    close_source(&options->book);
}

static void prepare_new_game(struct session *session, const struct play_options *options)
{
    const struct game_options *game = &options->source.game;
    struct phrase message;

    configure_new_game(&options->source, session->game);
    /* Unless a game or a board is named, the game is the book's. */
    if (options->book_path && !game->preset && !game->width) {
        replay_source(&options->book, 0, session->game, &message);
        must(apply_settings(session->game, chosen_settings(game, settings_of(session->game))));
    }
    if (options->terms.opening)
        must(apply_settings(
            session->game,
            settings_for_terms(&options->source.game, settings_of(session->game), options->terms)));

    /* With X given to the computer, or to the player whom it follows, the user means to play O. */
    bool follows_x = options->filter.mark == TTT_X && !options->players[1];
    seat_as_told(session, 0, options->players[0] ? options->players[0] : follows_x ? COMPUTER : "");
    seat_as_told(session, 1, session->players[0].level == PERSON ? COMPUTER : "");
}

/* Plays game `number` to the point where the next is wanted, or no more. */
static enum next play_game(struct session *session, int number, int series)
{
    enum next next = NEXT_TURN;

    if (series > 1)
        print_styled(STYLE_BOLD, "Game %d of %d: ", number, series);
    print_pairing(session);
    if (number == 1 && !line_fits(settings_of(session->game)))
        say(STYLE_WARNING, "No line of %d fits on this board.", ttt_game_k(session->game));
    if (number == 1 && count_people(session) > 0) {
        tell_variant_rules(session->game);
        say(STYLE_FAINT, "Type %s, or help.", move_advice(session->game).text);
    }
    while (next == NEXT_TURN) {
        if (!play_out(session))
            return NEXT_QUIT;
        if (number > 1 || series > 1)
            print_score(session);
        if (series || count_people(session) == 0)
            return number < series ? NEXT_GAME : NEXT_QUIT;
        next = offer_another(session);
    }
    return next;
}

static void play_series(struct session *session, struct play_options *options, const char *operand)
{
    bool resumes = (operand || options->source.moves) && open_source(&options->source, operand);

    open_book_file(options);
    if (resumes)
        resume_source(session, &options->source, options->terms);
    else
        prepare_new_game(session, options);
    seat_from_options(session, options);

    /* The engine's seed is the one given or else a fresh one, which is what a draw needs too. */
    uint64_t seed = (uint64_t)ttt_engine_get(session->engine, TTT_OPT_SEED);
    int first = options->first ? find_opener(session, options->first, options->terms) : 0;
    if (!resumes)
        start_new_match(session, first == RANDOM_OPENER ? draw_opener(seed) : first,
                        options->terms);
    else if (options->first && first != RANDOM_OPENER)
        usage_error("--first is for a new game; --x and --o say who plays on");
    match_began(session);
    if (options->book_path)
        index_book(session, options);
    if (session->autosave.path)
        open_autosave(&session->autosave, &session->document, session->match);

    for (int number = 1; play_game(session, number, options->series) == NEXT_GAME; number++) {
        putchar('\n');
        seed = (seed + 1) & INT64_MAX;
        if (options->engine.seed != NOT_GIVEN) /* or every second game would be the same */
            must(ttt_engine_set(session->engine, TTT_OPT_SEED, (int64_t)seed));
        start_new_match(session, first == RANDOM_OPENER ? draw_opener(seed) : !session->opener,
                        terms_of(session->match));
        match_began(session);
    }
    if (session->autosave.path)
        autosave_match(&session->autosave, &session->document, session->match, SAVED_NAMES(session),
                       true);
}

int play_command(int argc, char **argv)
{
    struct play_options options = {.people = NOT_GIVEN,
                                   .level = NOT_GIVEN,
                                   .source = new_source(),
                                   .engine = engine_defaults(1000)};
    const char *operand = parse_play_options(&options, argc, argv);
    struct session session = {
        .usual_level = options.level == NOT_GIVEN ? TTT_LEVEL_BEST : options.level,
        .match = need(ttt_match_create()),
        .game = need(ttt_game_create()),
        .engine = create_engine(&options.engine),
        .time_given = options.engine.time_ms != NOT_GIVEN,
        .autosave = {.path = options.save_path, .force = options.force},
    };

    session.usual_ms = ttt_engine_get(session.engine, TTT_OPT_TIME_MS);
    play_series(&session, &options, operand);

    bool failed = session.autosave.failed || session.save_failed;
    close_autosave(&session.autosave);
    close_document(&session.document);
    ttt_book_destroy(session.book);
    ttt_engine_destroy(session.engine);
    ttt_game_destroy(session.game);
    ttt_match_destroy(session.match);
    if (deferred_signal()) {
        fflush(stdout);
        signal(deferred_signal(), SIG_DFL);
        raise(deferred_signal());
    }
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
