/* ttt play: seats the players and runs their series. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "../options/engine_options.h"
#include "../play/autosave.h"
#include "../play/moves.h"
#include "../play/opening.h"
#include "../play/prompt.h"
#include "../records/source.h"
#include "../terminal/terminal.h"
#include "commands.h"

#define COMPUTER "computer"
#define LEVELS "easy, medium, hard, best or 0 to 20"
#define RANDOM_OPENER (-1)

struct play_options {
    const char *players[2]; /* X and O */
    const char *first;
    const char *save_path;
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
                    "  ttt play --game renju --opening taraguchi10 --clock 10+5\n",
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
    add_text(&parser, "save", 0, "FILE", "keep the games in FILE as they end", &options->save_path);
    add_switch(&parser, "force", "even if that loses some of what FILE holds", &options->force);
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
    seat(session, player, who, level);
}

/* Changes the usual seats, or those of a resumed game, as the options say. */
static void seat_from_options(struct session *session, const struct play_options *options)
{
    for (int player = 0; player < 2; player++) {
        if (options->players[player])
            seat_as_told(session, player, options->players[player]);
        else if (session->levels[player] != PERSON && options->level != NOT_GIVEN)
            session->levels[player] = options->level;
    }
    if (options->people == NOT_GIVEN)
        return;
    for (int player = 1; player >= 0; player--) {
        int surplus = count_people(session) - options->people;
        bool is_person = session->levels[player] == PERSON;

        if (!options->players[player] && (is_person ? surplus > 0 : surplus < 0))
            seat(session, player, "", is_person ? session->usual_level : PERSON);
    }
    if (count_people(session) != options->people)
        usage_error("--players %d does not agree with --x and --o", options->people);
}

/* The player whom --first names, or RANDOM_OPENER. */
static int find_opener(const struct session *session, const char *first)
{
    bool means_person = strcasecmp(first, "me") == 0 || strcasecmp(first, "you") == 0;
    bool means_computer = strcasecmp(first, COMPUTER) == 0;

    if (strcasecmp(first, "random") == 0)
        return RANDOM_OPENER;
    if (strcasecmp(first, "o") == 0 &&
        (x_must_open(session->game) || session->contest->terms.opening))
        usage_error("under these rules X opens; --first can name the player who is to take X");
    for (int player = 0; player < 2; player++) {
        if (strcasecmp(first, player == 0 ? "x" : "o") == 0 ||
            strcasecmp(first, name_of(session, player).text) == 0 ||
            (session->levels[player] == PERSON ? means_person : means_computer))
            return player;
    }
    usage_error("--first names nobody who is playing: '%s'", first);
}

/* Moves the rotation on to `player`. */
static void give_opening(ttt_players *players, int player)
{
    if (must(ttt_players_start(players)) != player)
        must(ttt_players_start(players));
}

/* Starts a game that the players' current one opens. */
static void start_game(struct session *session)
{
    int opener = must(ttt_players_current(session->players));

    if (x_must_open(session->game) || session->contest->terms.opening) {
        must(ttt_players_set_mark(session->players, opener, TTT_X));
        must(ttt_players_set_mark(session->players, 1 - opener, TTT_O));
    }
    must(ttt_game_start(session->game, ttt_players_mark(session->players, opener)));
    must(contest_start(session->contest, session->game, session->contest->terms));
    session->path[0] = '\0'; /* or a bare `save` would write over the last game */
    close_origin(&session->origin);
}

/* Who opened the game in play. */
static int opener_of(const struct session *session)
{
    if (session->contest->terms.opening)
        return player_with(session, contest_openers_mark(session->contest));

    ttt_game *start = need(ttt_game_create());

    must(ttt_game_copy(start, session->game));
    while (ttt_game_undo(start) == TTT_OK)
        continue;
    int mark = ttt_game_turn(start) == TTT_O ? TTT_O : TTT_X;
    ttt_game_destroy(start);
    return player_with(session, mark);
}

/* `seed` is NULL unless the opener is drawn at random. */
static void start_next_game(struct session *session, uint64_t *seed)
{
    if (seed)
        must(ttt_players_start_random(session->players, (*seed)++));
    else
        give_opening(session->players, 1 - opener_of(session));
    start_game(session);
}

/* A game that is under way can be given a new clock, but no other opening rule. */
static void resume_terms(struct session *session, struct terms given)
{
    if (given.opening && given.opening != session->contest->terms.opening)
        usage_error("--opening is for a new game");
    if (is_timed(given.clock))
        contest_set_clock(session->contest, given.clock);
}

static void set_up(struct session *session, struct play_options *options, const char *operand)
{
    struct source *source = &options->source;

    session->engine = create_engine(&options->engine);
    session->game = need(ttt_game_create());
    session->contest = need(contest_create());
    session->usual_ms = ttt_engine_get(session->engine, TTT_OPT_TIME_MS);
    session->time_given = options->engine.time_ms != NOT_GIVEN;
    session->players = need(ttt_players_create());
    session->usual_level = options->level == NOT_GIVEN ? TTT_LEVEL_BEST : options->level;
    must(ttt_players_add(session->players, "", TTT_X));
    must(ttt_players_add(session->players, "", TTT_O));

    if ((operand || source->moves) && open_source(source, operand)) {
        int index = chosen_index(source);
        int node = load_node(source, index, session->game);

        state_assumption(source, index, session->game);
        if (source->origin.path || ttt_record_format(source->record) == TTT_FORMAT_SGF)
            resume_from(session, &source->origin, node);
        else
            seat_from_record(session, source->record, index);
        resume_terms(session, options->terms);
        close_source(source);
    } else {
        configure_new_game(source, session->game);
        if (options->terms.opening)
            must(apply_settings(
                session->game,
                settings_for_terms(&source->game, settings_of(session->game), options->terms)));
        session->contest->terms = options->terms;
        seat(session, 0, "", PERSON);
        seat(session, 1, "", session->usual_level);
        /* With X given to the computer, the user means to play O. */
        if (options->players[0]) {
            seat_as_told(session, 0, options->players[0]);
            if (count_people(session) == 0)
                seat(session, 1, "", PERSON);
        }
    }
    seat_from_options(session, options);
}

/* Plays game `number` to the point where the next is wanted, or no more. */
static enum step play_game(struct session *session, int number, int series, struct archive *archive)
{
    enum step step = STEP_RESUME;

    while (step == STEP_RESUME || step == STEP_UNDONE) {
        bool finished = play_out(session);

        if (finished || moves_played(session->game) > 0 || archive->reopened)
            keep_game(archive, session, number >= series);
        if (!finished)
            return STEP_QUIT;
        if (number > 1 || series > 1)
            print_score(session);
        if (series || count_people(session) == 0)
            return number < series ? STEP_NEXT : STEP_QUIT;
        step = offer_another(session);
        if (step == STEP_UNDONE)
            reopen_game(archive, session);
    }
    return step;
}

static bool play_series(struct session *session, const struct play_options *options, uint64_t *seed)
{
    struct archive archive = {.path = options->save_path, .games = need(ttt_record_create())};

    archive.force = options->force;
    check_archive(&archive, session);
    for (int number = 1;; number++) {
        if (options->series > 1)
            print_styled(STYLE_BOLD, "Game %d of %d: ", number, options->series);
        print_pairing(session);
        if (number == 1 && !line_fits(settings_of(session->game)))
            say(STYLE_WARNING, "No line of %d fits on this board.", ttt_game_k(session->game));
        if (number == 1 && count_people(session) > 0)
            say(STYLE_FAINT, "Type %s, or help.", move_advice(session->game).text);
        if (play_game(session, number, options->series, &archive) == STEP_QUIT)
            break;
        putchar('\n');
        start_next_game(session, seed);
    }
    ttt_record_destroy(archive.games);
    return !archive.failed;
}

int play_command(int argc, char **argv)
{
    struct play_options options = {.people = NOT_GIVEN,
                                   .level = NOT_GIVEN,
                                   .source = new_source(),
                                   .engine = engine_defaults(1000)};
    struct session session = {0};

    set_up(&session, &options, parse_play_options(&options, argc, argv));

    /* The engine's seed is the one given or else a fresh one, which is what a draw needs too. */
    uint64_t seed = (uint64_t)ttt_engine_get(session.engine, TTT_OPT_SEED);
    int opener = options.first ? find_opener(&session, options.first) : 0;
    if (ttt_game_is_started(session.game)) {
        if (options.first && opener != RANDOM_OPENER)
            usage_error("--first is for a new game; --x and --o say who plays on");
    } else if (opener == RANDOM_OPENER) {
        start_next_game(&session, &seed);
    } else {
        give_opening(session.players, opener);
        start_game(&session);
    }

    bool saved = play_series(&session, &options, opener == RANDOM_OPENER ? &seed : NULL);
    close_origin(&session.origin);
    ttt_players_destroy(session.players);
    ttt_game_destroy(session.game);
    contest_destroy(session.contest);
    ttt_engine_destroy(session.engine);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
