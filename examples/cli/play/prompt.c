#include "prompt.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "../display/board.h"
#include "../display/progress.h"
#include "../display/review.h"
#include "../terminal/console.h"
#include "../terminal/signals.h"
#include "match_display.h"
#include "moves.h"
#include "save_command.h"

static int actor(const struct session *session)
{
    return ttt_match_actor(session->match);
}

static bool is_person(struct session *session, int seat)
{
    return player_in(session, seat)->level == PERSON;
}

static bool is_in_opening(const struct session *session)
{
    return step_of(session->match) != TTT_STEP_OVER;
}

/* Tells the match the time. False if it is over then. */
static bool run_clock(struct session *session)
{
    pass_time(session->match, &session->clock_ms);
    return actor(session) >= 0;
}

static int think(struct session *session, int level, int64_t most_ms)
{
    struct progress progress = {session->engine, session->game, "Thinking", false, 0};
    bool has_people = count_people(session) > 0;

    fflush(stdout);
    must(ttt_engine_set(session->engine, TTT_OPT_LEVEL, level));
    must(ttt_engine_set(session->engine, TTT_OPT_TIME_MS, most_ms));
    if (has_people) /* with no prompt to leave from, Ctrl-C must end the program */
        catch_interrupt();
    begin_progress(&progress);
    int action = ttt_engine_choose_in_match(session->engine, session->match);
    end_progress(&progress);
    if (has_people)
        release_interrupt();
    return must(action);
}

/* The computer's action: the book's while that has one, and else the engine's. */
static int choose_action(struct session *session, int level, int64_t most_ms)
{
    if (session->book && !is_in_opening(session)) {
        int cell = ttt_book_choose(session->book, session->game, session->book_random++);

        if (cell < 0 && !session->is_out_of_book)
            say(STYLE_FAINT, "The book has no move here.");
        session->is_out_of_book = cell < 0;
        if (cell >= 0)
            return cell;
    }
    return think(session, level, most_ms);
}

/* ---- Commands -------------------------------------------------------------------------------- */

static enum next hint(struct session *session)
{
    int action = think(session, TTT_LEVEL_BEST, session->usual_ms);

    draw_match(session->match, session->game, action);
    say(STYLE_GOOD, "Hint: %s",
        (is_in_opening(session) ? name_of_action(session->match, action)
                                : move_name(session->game, action))
            .text);
    return NEXT_PROMPT;
}

/* On an engine of its own, so that the opponent learns nothing and keeps its limits. */
static enum next review(struct session *session)
{
    if (moves_played(session->game) == 0 || is_in_opening(session)) {
        say(STYLE_WARNING, "There is no move to review yet.");
        return NEXT_PROMPT;
    }

    ttt_engine *engine = need(ttt_engine_create());
    if (count_people(session) == 1)
        must(ttt_engine_set(engine, TTT_OPT_HORIZON,
                            ttt_level_horizon(player_in(session, is_person(session, 0))->level)));
    run_review(engine, session->match, 0);
    if (has_numbered_squares(session->game)) /* the verdicts name the cells */
        draw_position(session->game, NULL, 0);
    print_review(engine, session->game, false);
    ttt_engine_destroy(engine);
    return NEXT_PROMPT;
}

/* Goes back to a person's last turn. A resignation, a flag or a draw is taken back by itself. */
static enum next undo(struct session *session)
{
    int last = last_actor(session->match);
    int seat = last >= 0 && !is_person(session, last) ? !last : last;
    bool has_acted = seat >= 0 && ttt_match_info(session->match, seat, TTT_MATCH_TAKEBACK) > 0;
    bool was_ended = has_declared_ending(session->game);

    if (!has_acted && !was_ended) {
        say(STYLE_WARNING, "There is no move of yours to take back.");
        return NEXT_PROMPT;
    }
    if (ttt_game_is_finished(session->game))
        count_result(session, -1);
    if (was_ended)
        must(ttt_match_undo(session->match));
    if (has_acted && !(was_ended && is_person(session, actor(session))))
        must(ttt_match_take_back(session->match, seat));
    return NEXT_TURN;
}

static enum next resign(struct session *session)
{
    must(ttt_match_resign(session->match, actor(session)));
    return NEXT_TURN;
}

static enum next offer_draw(struct session *session)
{
    int other = !actor(session);
    struct phrase question = make_phrase("%s, do you accept a draw?", name_of(session, other).text);

    must(ttt_match_ask(session->match, !other, TTT_REQUEST_DRAW));
    bool accepts = is_person(session, other) && console_confirm(STYLE_BOLD, question.text, false);
    must(ttt_match_answer(session->match, other, accepts ? TTT_ANSWER_ACCEPT : TTT_ANSWER_DECLINE));
    if (!accepts)
        say(STYLE_PLAIN, "%s on.", with_verb(session, other, "play").text);
    return accepts ? NEXT_TURN : NEXT_PROMPT;
}

/* That file holds more than this match, so only the autosave can write it. */
static bool save_to_autosave(struct session *session, bool force)
{
    struct autosave *autosave = &session->autosave;

    autosave->force |= force;
    autosave->has_match = true;
    autosave->told = safe_text("");
    match_changed(session);
    if (autosave->failed)
        return false;
    keep_match(&session->document, session->match, SAVED_NAMES(session));
    say(STYLE_PLAIN, "Saved to %s", autosave->path);
    return true;
}

static enum next save(struct session *session, const char *typed)
{
    const char *autosaved = session->autosave.path ? session->autosave.path : "";
    struct save_request request = {.may_ask = is_interactive()};

    if (!parse_save(typed, *session->path ? session->path : autosaved, &request))
        return NEXT_PROMPT;
    bool saved =
        strcmp(request.path, autosaved) == 0 || is_same_path(request.path, autosaved)
            ? save_to_autosave(session, request.force)
            : save_and_tell(&request, &session->document, session->match, SAVED_NAMES(session));

    session->save_failed = !saved && !is_interactive();
    if (saved) {
        memcpy(session->path, request.path, sizeof session->path);
        session->saved_actions = ttt_match_history(session->match, NULL, 0);
    }
    return NEXT_PROMPT;
}

/* Before the match is left: asks about moves that its file lacks. A script is not asked. */
static bool may_leave_match(const struct session *session)
{
    bool is_safe = session->autosave.path ? !session->autosave.failed
                                          : !*session->path && !*session->document.file.path;

    return is_safe || !is_interactive() ||
           ttt_match_history(session->match, NULL, 0) <= session->saved_actions ||
           console_confirm(STYLE_WARNING, "The new moves are not saved. Drop them?", true);
}

/* What a file leaves unsaid is as in `present`, but 3x3 and the variants suit no other board. */
static bool replay_like(const ttt_game *present, ttt_record *record, ttt_game *game,
                        struct phrase *message)
{
    struct settings own = settings_of(present), assumed = own;

    if (has_numbered_squares(present))
        assumed = (struct settings){0, 0, 0, own.rules};
    bool is_playable = replay_whole_game(record, 0, assumed, game, message);
    if (!(own.rules & VARIANT_RULES) ||
        (is_playable && ttt_game_width(game) == own.width && ttt_game_height(game) == own.height))
        return is_playable;
    return replay_whole_game(record, 0, (struct settings){0}, game, message);
}

static enum next load(struct session *session, const char *typed)
{
    char path[LINE_SIZE];
    struct document document;
    struct phrase read, replayed;

    expand_path(typed, path);
    if (!*path) {
        say(STYLE_WARNING, "Name the file: load game.sgf");
        return NEXT_PROMPT;
    }
    int count = open_document(&document, path, 0, NULL, &read);
    if (count <= 0) {
        say(STYLE_WARNING, "Cannot load %s: %s%s", path, read.text,
            count == TTT_E_FROM_ZERO ? "; 'ttt play FILE --from-zero' reads them so" : "");
        return NEXT_PROMPT;
    }

    ttt_game *game = need(ttt_game_create());
    bool is_playable = replay_like(session->game, document.record, game, &replayed);
    bool loads = is_playable && may_leave_match(session);
    if (loads) {
        struct phrase loaded =
            make_phrase("Loaded %s%s", path,
                        count > 1 ? make_phrase(" (the first of %d games)", count).text : "");

        say(STYLE_PLAIN, "%s", join_clauses(loaded, join_clauses(read, replayed)).text);
        resume_document(session, &document, game);
        match_began(session);
        putchar('\n');
        print_pairing(session);
    } else {
        close_document(&document);
    }
    if (!is_playable)
        say(STYLE_WARNING, "Cannot load %s: %s", path, replayed.text);
    ttt_game_destroy(game);
    return loads ? NEXT_TURN : NEXT_PROMPT;
}

static enum next board(struct session *session)
{
    draw_match(session->match, session->game, TTT_PASS);
    return NEXT_PROMPT;
}

static enum next quit(struct session *session)
{
    return may_leave_match(session) ? NEXT_QUIT : NEXT_PROMPT;
}

static enum next help(struct session *session);

static const struct command {
    const char *name, *alias;
    bool needs_play; /* it makes no sense once the game is over */
    enum next (*run)(struct session *session);
    enum next (*run_on_file)(struct session *session, const char *typed);
    const char *summary;
} commands[] = {
    {"hint", NULL, true, hint, NULL, "suggest a move"},
    {"undo", "takeback", false, undo, NULL, "take back your last move"},
    {"review", NULL, false, review, NULL,
     "point out the faults, and the move that decided the game"},
    {"draw", NULL, true, offer_draw, NULL, "offer the other person a draw"},
    {"resign", NULL, true, resign, NULL, "give up this game"},
    {"save", NULL, false, NULL, save, "save the game; 'ttt play FILE' resumes it"},
    {"load", NULL, false, NULL, load, "switch to a saved game"},
    {"board", NULL, false, board, NULL, "draw the board again"},
    {"help", "?", false, help, NULL, "show this list"},
    {"quit", "q", false, quit, NULL, "leave"},
    {NULL, NULL, false, NULL, NULL, NULL},
};

static enum next help(struct session *session)
{
    print_move_entries(session->game);
    for (const struct command *command = commands; command->name; command++)
        print_entry(make_phrase("%s%s", command->name, command->run ? "" : " FILE").text,
                    command->summary);
    return NEXT_PROMPT;
}

/* Carries out `line` if it is a command. */
static bool run_command(struct session *session, const char *line, enum next *next)
{
    for (const struct command *command = commands; command->name; command++) {
        const char *argument = is_word(line, command->alias) ? "" : after_word(line, command->name);

        if (!argument)
            continue;
        *next = NEXT_PROMPT;
        if (*argument && command->run)
            say(STYLE_WARNING, "Type '%s' by itself.", command->name);
        else if (command->needs_play && actor(session) < 0)
            say(STYLE_WARNING, "The game is over.");
        else
            *next = command->run ? command->run(session) : command->run_on_file(session, argument);
        return true;
    }
    return false;
}

/* ---- Turns ----------------------------------------------------------------------------------- */

static struct prompt prompt_for_move(const struct session *session)
{
    int seat = actor(session), mark = mark_of(session->match, seat);

    return (struct prompt){mark_style(mark),
                           make_phrase("%s (%s)%s>", name_of(session, seat).text, mark_name(mark),
                                       describe_clocks(session->match, seat).text)};
}

static int tick(struct prompt *prompt, void *data)
{
    struct session *session = data;

    if (run_clock(session))
        *prompt = prompt_for_move(session);
    return ms_until_tick(session->match);
}

/* Takes the actor's action, and saves it before anything is said of it. */
static int act(struct session *session, int action)
{
    int seat = actor(session);
    bool in_opening = is_in_opening(session);
    int error = ttt_match_act(session->match, seat, action);

    if (error)
        return error;
    match_changed(session);
    if (in_opening || !is_person(session, seat))
        tell_action(session->match, session->game, in_opening, name_of(session, seat).text);
    if (in_opening && !is_in_opening(session))
        say(STYLE_BOLD, "The opening is over. %s X. %s O.",
            with_verb(session, seat_of(session->match, TTT_X), "play").text,
            with_verb(session, seat_of(session->match, TTT_O), "play").text);
    return TTT_OK;
}

static enum next ask_for_move(struct session *session)
{
    struct prompt prompt = prompt_for_move(session);
    bool timed = is_timed(terms_of(session->match).clock);
    const char *line = console_ask_in_time(&prompt, timed ? tick : NULL, session);
    enum next next = NEXT_TURN;

    line = line ? line : "quit";
    if (!run_clock(session) || run_command(session, line, &next)) {
        if (next == NEXT_TURN)
            match_changed(session);
        return next;
    }
    if (!*line)
        return NEXT_PROMPT;

    int action = parse_action(session->match, session->game, line);
    int error = action < 0 ? action : act(session, action);
    if (error)
        say(STYLE_WARNING, "%s",
            explain_action_refusal(session->match, session->game, line, error).text);
    return error ? NEXT_PROMPT : NEXT_TURN;
}

static enum next person_moves(struct session *session)
{
    enum next next = board(session);

    tell_step(session->match, name_of(session, actor(session)).text, true);
    if (last_reply_is_due(session->game))
        say(STYLE_WARNING, "X has a line. O has one last move: a line with it draws.");
    while (next == NEXT_PROMPT)
        next = ask_for_move(session);
    return next;
}

static enum next computer_moves(struct session *session)
{
    bool by_the_clock = is_timed(terms_of(session->match).clock) && !session->time_given;

    if (count_people(session) == 0 && session->autosave.path)
        defer_ending_signals(); /* until the moves that wait for the autosave are written */
    int action = choose_action(session, player_in(session, actor(session))->level,
                               by_the_clock ? TTT_UNLIMITED : session->usual_ms);
    if (deferred_signal())
        return NEXT_QUIT;
    if (run_clock(session))
        must(act(session, action));
    else
        match_changed(session);

    /* Two computers are watched move by move, but a log of their game needs one board only. */
    if (count_people(session) == 0 && isatty(STDOUT_FILENO) && actor(session) >= 0)
        board(session);
    return NEXT_TURN;
}

bool play_out(struct session *session)
{
    match_changed(session);
    while (actor(session) >= 0)
        if ((is_person(session, actor(session)) ? person_moves : computer_moves)(session) ==
            NEXT_QUIT)
            return false;
    board(session);
    print_result(session);
    count_result(session, 1);
    return true;
}

enum next offer_another(struct session *session)
{
    static const struct prompt prompt = {STYLE_BOLD, {"Play again? [Y/n]"}};
    enum next next = NEXT_PROMPT;

    if (ttt_game_winner(session->game) &&
        !is_person(session, seat_of(session->match, ttt_game_winner(session->game))))
        say(STYLE_FAINT, "Type review to see where the game was lost.");
    while (next == NEXT_PROMPT) {
        const char *line = console_ask(&prompt);

        run_clock(session); /* so that an undo charges nobody for this pause */
        if (!line || is_word(line, "n") || is_word(line, "no"))
            next = quit(session);
        else if (!*line || is_yes(line))
            next = may_leave_match(session) ? NEXT_GAME : NEXT_PROMPT;
        else if (!run_command(session, line, &next))
            say(STYLE_WARNING,
                "The game is over. Type yes or no; review, undo and save FILE work too.");
    }
    return next;
}
