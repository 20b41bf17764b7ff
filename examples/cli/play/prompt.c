#include "prompt.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "../display/progress.h"
#include "../records/source.h"
#include "../terminal/console.h"
#include "../terminal/terminal.h"
#include "moves.h"
#include "opening.h"
#include "save_command.h"

static bool is_in_opening(const struct session *session)
{
    return contest_step(session->contest, session->game) != TTT_STEP_OVER;
}

static void draw_table(const struct session *session)
{
    draw_contest(session->contest, session->game, TTT_PASS);
}

static int think(struct session *session, int level, int64_t most_ms)
{
    struct progress progress = {session->engine, session->game, "Thinking", false, 0};

    fflush(stdout);
    must(ttt_engine_set(session->engine, TTT_OPT_LEVEL, level));
    contest_limit_engine(session->contest, session->game, session->engine, most_ms);
    catch_interrupt();
    if (count_people(session) == 0)
        release_interrupt(); /* with no prompt to leave from, Ctrl-C must end the program */
    begin_progress(&progress);
    int cell = is_in_opening(session)
                   ? ttt_engine_choose_action(session->engine, session->contest->opening)
                   : ttt_engine_choose(session->engine, session->game);
    end_progress(&progress);
    release_interrupt();
    return must(cell);
}

static enum step hint(struct session *session, const char *unused)
{
    int cell = think(session, TTT_LEVEL_BEST, session->usual_ms);

    (void)unused;
    draw_contest(session->contest, session->game, cell);
    say(STYLE_GOOD, "Hint: %s",
        (is_in_opening(session) ? action_name(session->contest, cell)
                                : move_name(session->game, cell))
            .text);
    return STEP_ASK;
}

/* How many undos lead back to the last time that a person had the move; or 0 if none had. */
static int undos_to_last_turn(const struct session *session)
{
    ttt_game *game = need(ttt_game_create());
    struct contest *contest = need(contest_create());
    int opener = player_with(session, contest_openers_mark(session->contest));
    int undos = 0;
    bool found = false;

    must(ttt_game_copy(game, session->game));
    must(contest_copy(contest, session->contest));
    for (; !found && contest_undo(contest, game) == TTT_OK; undos++)
        found =
            !ttt_game_is_finished(game) &&
            session->levels[opener ^ contest_seat(contest, contest_turn(contest, game))] == PERSON;
    contest_destroy(contest);
    ttt_game_destroy(game);
    return found ? undos : 0;
}

static enum step undo(struct session *session, const char *unused)
{
    int undos = undos_to_last_turn(session);

    (void)unused;
    if (undos == 0) {
        say(STYLE_WARNING, "There is no move of yours to take back.");
        return STEP_ASK;
    }
    if (ttt_game_is_finished(session->game))
        count_result(session, -1);
    while (undos-- > 0)
        must(undo_action(session));
    return STEP_UNDONE;
}

static enum step resign(struct session *session, const char *unused)
{
    int loser = contest_turn(session->contest, session->game);

    (void)unused;
    must(ttt_game_end(session->game, other_mark(loser), TTT_END_RESIGNED));
    return STEP_RESUME;
}

static bool is_yes(const char *line)
{
    return is_word(line, "y") || is_word(line, "yes");
}

static enum step offer_draw(struct session *session, const char *unused)
{
    int other = 1 - player_to_move(session);
    struct prompt prompt = {
        STYLE_BOLD, make_phrase("%s, do you accept a draw? [y/N]", name_of(session, other).text)};
    const char *answer = session->levels[other] == PERSON ? console_ask(&prompt) : NULL;

    (void)unused;
    if (!answer || !is_yes(answer)) {
        say(STYLE_PLAIN, "%s on.", with_verb(session, other, "play").text);
        return STEP_ASK;
    }
    must(ttt_game_end(session->game, TTT_NONE, TTT_END_AGREED));
    return STEP_RESUME;
}

static bool agrees_to_replace(const char *path, const char *loss)
{
    struct prompt prompt = {STYLE_WARNING, make_phrase("%s exists%s%s. Replace it? [y/N]", path,
                                                       *loss ? ", and " : "", loss)};
    const char *answer = console_ask(&prompt);
    bool agrees = answer && is_yes(answer);

    if (!agrees)
        say(STYLE_PLAIN, "Not saved.");
    return agrees;
}

static enum step save(struct session *session, const char *typed)
{
    char path[LINE_SIZE];

    if (!choose_save_path(typed, session->path, path))
        return STEP_ASK;

    struct phrase loss = loss_by_saving(path, session->path, &session->origin);
    bool asks = needs_consent(path, *loss.text ? "" : session->path) &&
                (*loss.text || !is_origin(&session->origin, path));
    if (*loss.text && !asks)
        say(STYLE_WARNING, "Cannot save to %s: %s", path, loss.text);
    else if ((!asks || agrees_to_replace(path, loss.text)) &&
             save_and_tell(path, &session->origin, session->game, session->contest,
                           saved_name(session, TTT_X).text, saved_name(session, TTT_O).text))
        memcpy(session->path, path, sizeof path);
    return STEP_ASK;
}

static struct phrase remark(struct phrase message)
{
    return *message.text ? make_phrase("; %s", message.text) : message;
}

/* The loaded game replaces the one in play, and its players start a new score. */
static void adopt(struct session *session, struct origin *origin, const ttt_game *game)
{
    must(ttt_game_copy(session->game, game));
    resume_from(session, origin, ttt_record_leaf(origin->record, 0));
    session->wins[0] = session->wins[1] = session->draws = 0;
    putchar('\n');
    print_pairing(session);
}

static enum step load(struct session *session, const char *typed)
{
    char path[LINE_SIZE];
    struct phrase message;

    expand_path(typed, path);
    if (!*path) {
        say(STYLE_WARNING, "Name the file: load game.sgf");
        return STEP_ASK;
    }

    /* What a file leaves unsaid is as in the game in play, but 3x3 is too small to assume. */
    struct settings assumed = settings_of(session->game);
    if (has_numbered_squares(session->game))
        assumed = (struct settings){0, 0, 0, assumed.rules};

    ttt_record *record = need(ttt_record_create());
    ttt_game *game = need(ttt_game_create());
    bool loaded = load_record(record, TTT_FORMAT_AUTO, path, &message);
    struct phrase left_out = message;
    struct origin origin = make_origin(record, path);

    loaded = loaded && replay_whole_game(record, 0, assumed, game, &message);
    if (loaded) {
        int count = ttt_record_count(record);

        say(STYLE_PLAIN, "Loaded %s%s%s%s", path,
            count > 1 ? make_phrase(" (the first of %d games)", count).text : "",
            remark(left_out).text, remark(message).text);
        adopt(session, &origin, game);
    } else {
        say(STYLE_WARNING, "Cannot load %s: %s", path, message.text);
    }
    ttt_game_destroy(game);
    close_origin(&origin);
    return loaded ? STEP_RESUME : STEP_ASK;
}

static enum step board(struct session *session, const char *unused)
{
    (void)unused;
    draw_table(session);
    return STEP_ASK;
}

static enum step quit(struct session *session, const char *unused)
{
    (void)session;
    (void)unused;
    return STEP_QUIT;
}

static enum step help(struct session *session, const char *unused);

static const struct command {
    const char *name;
    const char *alias;
    bool takes_file;
    bool needs_play; /* it makes no sense once the game is over */
    enum step (*run)(struct session *session, const char *argument);
    const char *summary;
} commands[] = {
    {"hint", NULL, false, true, hint, "suggest a move"},
    {"undo", "takeback", false, false, undo, "take back your last move"},
    {"draw", NULL, false, true, offer_draw, "offer the other person a draw"},
    {"resign", NULL, false, true, resign, "give up this game"},
    {"save", NULL, true, false, save, "save the game; 'ttt play FILE' resumes it"},
    {"load", NULL, true, false, load, "switch to a saved game"},
    {"board", NULL, false, false, board, "draw the board again"},
    {"help", "?", false, false, help, "show this list"},
    {"quit", "q", false, false, quit, "leave"},
    {NULL, NULL, false, false, NULL, NULL},
};

static enum step help(struct session *session, const char *unused)
{
    (void)unused;
    print_move_entries(session->game);
    for (const struct command *command = commands; command->name; command++)
        print_entry(make_phrase("%s%s", command->name, command->takes_file ? " FILE" : "").text,
                    command->summary);
    return STEP_ASK;
}

/* Carries out `line` if it is a command. */
static bool run_command(struct session *session, const char *line, enum step *step)
{
    for (const struct command *command = commands; command->name; command++) {
        const char *argument = after_word(line, command->name);

        if (is_word(line, command->alias))
            argument = "";
        if (!argument)
            continue;
        *step = STEP_ASK;
        if (*argument && !command->takes_file)
            say(STYLE_WARNING, "Type '%s' by itself.", command->name);
        else if (command->needs_play && ttt_game_is_finished(session->game))
            say(STYLE_WARNING, "The game is over.");
        else
            *step = command->run(session, argument);
        return true;
    }
    return false;
}

static struct prompt prompt_for_move(const struct session *session)
{
    int mark = contest_turn(session->contest, session->game);
    struct phrase name = name_of(session, player_to_move(session));
    struct phrase clocks = describe_clocks(session->contest, session->game, mark);

    return (struct prompt){mark_style(mark),
                           make_phrase("%s (%s)%s>", name.text, mark_name(mark), clocks.text)};
}

static int tick(struct prompt *prompt, void *data)
{
    const struct session *session = data;

    *prompt = prompt_for_move(session);
    return ms_until_tick(session->contest, session->game);
}

static enum step ask_for_move(struct session *session)
{
    struct prompt prompt = prompt_for_move(session);
    bool timed = is_timed(session->contest->terms.clock);
    const char *line = console_ask_in_time(&prompt, timed ? tick : NULL, session);
    enum step step;

    if (!line)
        return STEP_QUIT;
    if (contest_call_time(session->contest, session->game))
        return STEP_RESUME;
    if (!*line)
        return STEP_ASK;
    if (run_command(session, line, &step))
        return step;

    int cell = parse_action(session->contest, session->game, line);
    struct phrase name = name_of(session, player_to_move(session));
    bool in_opening = is_in_opening(session);
    int error = cell < 0 ? cell : take_action(session, cell);
    if (!error && in_opening)
        tell_action(session->contest, session->game, name.text);
    if (error)
        say(STYLE_WARNING, "%s",
            explain_action_refusal(session->contest, session->game, line, error).text);
    return error ? STEP_ASK : STEP_RESUME;
}

static enum step person_moves(struct session *session)
{
    enum step step;

    draw_table(session);
    tell_task(session->contest, session->game, name_of(session, player_to_move(session)).text,
              true);
    if (last_reply_is_due(session->game))
        say(STYLE_WARNING, "X has a line. O has one last move: a line with it draws.");
    do
        step = ask_for_move(session);
    while (step == STEP_ASK);
    return step;
}

static void computer_moves(struct session *session)
{
    int player = player_to_move(session);
    bool by_the_clock = is_timed(session->contest->terms.clock) && !session->time_given;
    bool in_opening = is_in_opening(session);
    int cell =
        think(session, session->levels[player], by_the_clock ? TTT_UNLIMITED : session->usual_ms);
    struct phrase name = name_of(session, player);

    if (contest_call_time(session->contest, session->game))
        return;
    must(take_action(session, cell));
    if (in_opening)
        tell_action(session->contest, session->game, name.text);
    else if (cell == TTT_PASS)
        say(STYLE_PLAIN, "%s passes.", name.text);
    else
        say(STYLE_PLAIN, "%s plays %s.", name.text, move_name(session->game, cell).text);

    /* Two computers are watched move by move, but a log of their game needs one board only. */
    if (count_people(session) == 0 && isatty(STDOUT_FILENO) && !ttt_game_is_finished(session->game))
        draw_table(session);
}

bool play_out(struct session *session)
{
    while (!ttt_game_is_finished(session->game)) {
        bool was_in_opening = is_in_opening(session);

        if (session->levels[player_to_move(session)] != PERSON)
            computer_moves(session);
        else if (person_moves(session) == STEP_QUIT)
            return false;
        if (was_in_opening && !is_in_opening(session) && !ttt_game_is_finished(session->game))
            say(STYLE_BOLD, "The opening is over. %s X, and %s O.",
                with_verb(session, player_with(session, TTT_X), "play").text,
                with_verb(session, player_with(session, TTT_O), "play").text);
    }
    draw_table(session);
    print_result(session);
    count_result(session, 1);
    return true;
}

enum step offer_another(struct session *session)
{
    static const struct prompt prompt = {STYLE_BOLD, {"Play again? [Y/n]"}};
    enum step step = STEP_ASK;

    while (step == STEP_ASK) {
        const char *line = console_ask(&prompt);

        if (!line || is_word(line, "n") || is_word(line, "no"))
            return STEP_QUIT;
        if (!*line || is_yes(line))
            return STEP_NEXT;
        if (!run_command(session, line, &step))
            say(STYLE_WARNING, "The game is over. Type yes or no; undo and save FILE work too.");
    }
    return step;
}
