#include "dialogue.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "console/console.h"
#include "draw.h"
#include "moves.h"
#include "saving.h"
#include "search.h"
#include "source.h"
#include "terminal.h"

static int think(struct session *session, int level)
{
    struct watch watch = {session->engine, session->game, "Thinking", false, 0};

    fflush(stdout);
    must(ttt_engine_set(session->engine, TTT_OPT_LEVEL, level));
    catch_interrupt();
    if (count_people(session) == 0)
        release_interrupt(); /* with no prompt to leave from, Ctrl-C must end the program */
    begin_watch(&watch);
    int cell = ttt_engine_choose(session->engine, session->game);
    end_watch(&watch);
    release_interrupt();
    return must(cell);
}

static enum step hint(struct session *session, const char *unused)
{
    int cell = think(session, TTT_LEVEL_BEST);

    (void)unused;
    draw_hint(session->game, cell);
    say(STYLE_GOOD, "Hint: %s", move_name(session->game, cell).text);
    return STEP_ASK;
}

/* Goes back to the last time that a person had the move. */
static enum step undo(struct session *session, const char *unused)
{
    ttt_game *earlier = need(ttt_game_create());
    int error;

    (void)unused;
    must(ttt_game_copy(earlier, session->game));
    do
        error = ttt_game_undo(earlier);
    while (!error && (ttt_game_is_finished(earlier) ||
                      session->levels[player_with(session, ttt_game_turn(earlier))] != PERSON));

    if (error) {
        say(STYLE_WARNING, "There is no move of yours to take back.");
    } else {
        if (ttt_game_is_finished(session->game))
            count_result(session, -1);
        must(ttt_game_copy(session->game, earlier));
    }
    ttt_game_destroy(earlier);
    return error ? STEP_ASK : STEP_UNDONE;
}

static enum step resign(struct session *session, const char *unused)
{
    (void)unused;
    must(ttt_game_end(session->game, other_mark(ttt_game_turn(session->game)), TTT_END_RESIGNED));
    return STEP_RESUME;
}

static bool is_yes(const char *line)
{
    return is_word(line, "y") || is_word(line, "yes");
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
             save_and_tell(path, &session->origin, session->game, saved_name(session, TTT_X).text,
                           saved_name(session, TTT_O).text))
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
    draw_board(session->game);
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
    {"undo", NULL, false, false, undo, "take back your last move"},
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
static bool obey(struct session *session, const char *line, enum step *step)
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

static enum step ask_for_move(struct session *session)
{
    int mark = ttt_game_turn(session->game);
    struct phrase name = name_of(session, player_to_move(session));
    struct prompt prompt = {mark_style(mark), make_phrase("%s (%s)>", name.text, mark_name(mark))};
    const char *line = console_ask(&prompt);
    enum step step;

    if (!line)
        return STEP_QUIT;
    if (!*line)
        return STEP_ASK;
    if (obey(session, line, &step))
        return step;

    int cell = parse_move(session->game, line);
    int error = cell < 0 ? cell : ttt_game_move(session->game, cell);
    if (error)
        say(STYLE_WARNING, "%s", explain_refusal(session->game, line, error).text);
    return error ? STEP_ASK : STEP_RESUME;
}

static enum step person_moves(struct session *session)
{
    enum step step;

    draw_board(session->game);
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
    int cell = think(session, session->levels[player]);
    struct phrase name = name_of(session, player);

    must(ttt_game_move(session->game, cell));
    if (cell == TTT_PASS)
        say(STYLE_PLAIN, "%s passes.", name.text);
    else
        say(STYLE_PLAIN, "%s plays %s.", name.text, move_name(session->game, cell).text);

    /* Two computers are watched move by move, but a log of their game needs one board only. */
    if (count_people(session) == 0 && isatty(STDOUT_FILENO) && !ttt_game_is_finished(session->game))
        draw_board(session->game);
}

bool play_out(struct session *session)
{
    while (!ttt_game_is_finished(session->game)) {
        if (session->levels[player_to_move(session)] != PERSON)
            computer_moves(session);
        else if (person_moves(session) == STEP_QUIT)
            return false;
    }
    draw_board(session->game);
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
        if (!obey(session, line, &step))
            say(STYLE_WARNING, "The game is over. Type yes or no; undo and save FILE work too.");
    }
    return step;
}
