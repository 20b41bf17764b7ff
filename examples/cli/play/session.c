#include "session.h"

#include <stdio.h>
#include <string.h>

#include "../../common/records.h"
#include "../terminal/terminal.h"
#include "opening.h"

int player_with(const struct session *session, int mark)
{
    return must(ttt_players_find(session->players, mark));
}

int player_to_move(const struct session *session)
{
    return player_with(session, contest_turn(session->contest, session->game));
}

static void seat_opener(struct session *session, int opener)
{
    int mark = contest_openers_mark(session->contest);

    must(ttt_players_set_mark(session->players, opener, mark));
    must(ttt_players_set_mark(session->players, 1 - opener, other_mark(mark)));
}

int take_action(struct session *session, int action)
{
    int opener = player_with(session, contest_openers_mark(session->contest));
    int error = contest_act(session->contest, session->game, action);

    seat_opener(session, opener);
    return error;
}

int undo_action(struct session *session)
{
    int opener = player_with(session, contest_openers_mark(session->contest));
    int error = contest_undo(session->contest, session->game);

    seat_opener(session, opener);
    return error;
}

int count_people(const struct session *session)
{
    return (session->levels[0] == PERSON) + (session->levels[1] == PERSON);
}

void seat(struct session *session, int player, const char *name, int level)
{
    session->levels[player] = level;
    must(ttt_players_set_name(session->players, player, level == PERSON ? name : ""));
}

static struct phrase given_name(const struct session *session, int player)
{
    char name[2 * sizeof(struct phrase)];

    must(ttt_players_name(session->players, player, name, sizeof name));
    return safe_text(name);
}

/* By seat rather than by mark, as marks can change hands within a series. */
struct phrase name_of(const struct session *session, int player)
{
    struct phrase name = given_name(session, player);
    bool alike = (session->levels[0] == PERSON) == (session->levels[1] == PERSON);

    if (session->levels[player] != PERSON)
        return alike ? make_phrase("Computer %c", 'A' + player) : safe_text("Computer");
    if (*name.text && !(alike && strcmp(name.text, UNNAMED) == 0))
        return name;
    return alike ? make_phrase("Player %c", 'A' + player) : safe_text(UNNAMED);
}

struct phrase saved_name(const struct session *session, int mark)
{
    int player = player_with(session, mark);
    int level = session->levels[player];

    return level == PERSON ? name_of(session, player) : computer_name(level);
}

void seat_from_record(struct session *session, ttt_record *record, int index)
{
    struct phrase names[2] = {player_name(record, index, TTT_X), player_name(record, index, TTT_O)};
    bool named = *names[0].text || *names[1].text;
    int waiting = contest_turn(session->contest, session->game) == TTT_O ? 0 : 1;

    for (int player = 0; player < 2; player++) {
        /* With no names to go by, the move is the user's and the reply the computer's. */
        int level =
            !named && player == waiting ? session->usual_level : computer_level(names[player].text);

        seat(session, player, names[player].text, level);
        must(ttt_players_set_mark(session->players, player, player == 0 ? TTT_X : TTT_O));
    }
}

void resume_from(struct session *session, struct origin *origin, int node)
{
    close_origin(&session->origin);
    session->origin = *origin;
    session->origin.node = node;
    *origin = (struct origin){0};
    struct phrase remark =
        contest_read(session->contest, session->game, session->origin.record, node);
    if (*remark.text)
        complain("%s", remark.text);
    seat_from_record(session, session->origin.record,
                     ttt_record_index(session->origin.record, node));
    session->origin.names[0] = saved_name(session, TTT_X);
    session->origin.names[1] = saved_name(session, TTT_O);

    /* A bare `save` goes back to the file, if that keeps its format. */
    const char *path = session->origin.path;
    bool goes_back = path && save_format(path) == ttt_record_format(session->origin.record);
    snprintf(session->path, sizeof session->path, "%s", goes_back ? path : "");
}

struct phrase with_verb(const struct session *session, int player, const char *verb)
{
    struct phrase name = name_of(session, player);

    return make_phrase("%s %s%s", name.text, verb, strcmp(name.text, UNNAMED) == 0 ? "" : "s");
}

void count_result(struct session *session, int weight)
{
    int winner = ttt_game_winner(session->game);

    if (winner == TTT_NONE)
        session->draws += weight;
    else
        session->wins[player_with(session, winner)] += weight;
}

void print_pairing(const struct session *session)
{
    say(STYLE_BOLD, "%s",
        describe_contest(settings_of(session->game), session->contest->terms).text);
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        int player = player_with(session, mark);

        print_styled(mark_style(mark), "%s", mark_name(mark));
        print_styled(STYLE_PLAIN, ": %s", name_of(session, player).text);
        if (session->levels[player] != PERSON)
            print_styled(STYLE_FAINT, " (level %d)", session->levels[player]);
        fputs(mark == TTT_X ? "   " : "\n", stdout);
    }
}

void print_result(const struct session *session)
{
    int winner = ttt_game_winner(session->game);
    struct phrase ending = describe_ending(session->game);

    if (winner == TTT_NONE)
        print_styled(STYLE_BOLD, "Draw");
    else
        print_styled(mark_style(winner), "%s",
                     with_verb(session, player_with(session, winner), "win").text);
    if (*ending.text)
        print_styled(STYLE_PLAIN, " (%s)", ending.text);
    putchar('\n');
}

void print_score(const struct session *session)
{
    say(STYLE_PLAIN, "Score: %s %d, %s %d, drawn %d", name_of(session, 0).text, session->wins[0],
        name_of(session, 1).text, session->wins[1], session->draws);
}
