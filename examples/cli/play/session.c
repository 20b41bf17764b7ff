#include "session.h"

#include <stdio.h>
#include <string.h>

#include "../display/heading.h"
#include "../terminal/terminal.h"
#include "match_display.h"

#define UNNAMED "You"

struct player *player_in(struct session *session, int seat)
{
    return &session->players[seat ^ session->opener];
}

static int level_in(const struct session *session, int seat)
{
    return session->players[seat ^ session->opener].level;
}

int count_people(const struct session *session)
{
    return (session->players[0].level == PERSON) + (session->players[1].level == PERSON);
}

struct phrase name_of(const struct session *session, int seat)
{
    int player = seat ^ session->opener;
    struct phrase name = session->players[player].name;
    bool alike = count_people(session) != 1;

    if (level_in(session, seat) != PERSON)
        return alike ? make_phrase("Computer %c", 'A' + player) : safe_text("Computer");
    if (*name.text && !(alike && strcmp(name.text, UNNAMED) == 0))
        return name;
    return alike ? make_phrase("Player %c", 'A' + player) : safe_text(UNNAMED);
}

struct phrase saved_name(const struct session *session, int seat)
{
    int level = level_in(session, seat);

    return level == PERSON ? name_of(session, seat) : computer_name(level);
}

struct phrase with_verb(const struct session *session, int seat, const char *verb)
{
    struct phrase name = name_of(session, seat);

    return make_phrase("%s %s%s", name.text, verb, strcmp(name.text, UNNAMED) == 0 ? "" : "s");
}

void seat_from_record(struct session *session, ttt_record *record, int index)
{
    struct phrase names[2] = {player_name(record, index, TTT_X), player_name(record, index, TTT_O)};

    for (int player = 0; player < 2; player++) {
        int level = computer_level(names[player].text);

        session->players[player] =
            (struct player){level == PERSON ? names[player] : safe_text(""), level, 0};
    }
    /* With no names to go by, the move is the user's and the reply the computer's. */
    if (!*names[0].text && !*names[1].text)
        session->players[mark_to_act(session->match) != TTT_O].level = session->usual_level;
    session->opener = seat_of(session->match, TTT_X);
    session->draws = 0;
}

void resume_document(struct session *session, struct document *document, const ttt_game *game)
{
    ttt_record *record = document->record;
    struct phrase message;

    if (!resume_match(document, game, session->match, &message))
        die("%s", message.text);
    if (*message.text)
        complain("%s", message.text);
    seat_from_record(session, record, ttt_record_index(record, document->node));
    for (int seat = 0; seat < 2; seat++)
        document->names[seat] = saved_name(session, seat);
    close_document(&session->document);
    session->document = *document;
}

void match_began(struct session *session)
{
    const struct document *document = &session->document;

    /* A bare `save` goes back to the opened file, if that keeps its format. */
    bool goes_back = save_format(document->file.path) == ttt_record_format(document->record);
    snprintf(session->path, sizeof session->path, "%s", goes_back ? document->file.path : "");
    session->saved_actions = ttt_match_history(session->match, NULL, 0);
    session->clock_ms = now_ms();
    must(ttt_match_copy_game(session->match, session->game));
    autosave_next_match(&session->autosave, document);
}

void match_changed(struct session *session)
{
    int actions = ttt_match_history(session->match, NULL, 0);

    must(ttt_match_copy_game(session->match, session->game));
    if (actions < session->saved_actions)
        session->saved_actions = actions;
    if (session->autosave.path)
        autosave_match(&session->autosave, &session->document, session->match, SAVED_NAMES(session),
                       count_people(session) > 0);
}

void count_result(struct session *session, int weight)
{
    int winner = ttt_game_winner(session->game);

    if (winner == TTT_NONE)
        session->draws += weight;
    else
        player_in(session, seat_of(session->match, winner))->wins += weight;
}

void print_pairing(const struct session *session)
{
    say(STYLE_BOLD, "%s",
        describe_match(settings_of(session->game), terms_of(session->match)).text);
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        int seat = seat_of(session->match, mark);

        print_player(mark, name_of(session, seat), "");
        if (level_in(session, seat) != PERSON)
            print_styled(STYLE_FAINT, " (level %d)", level_in(session, seat));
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
                     with_verb(session, seat_of(session->match, winner), "win").text);
    if (*ending.text)
        print_styled(STYLE_PLAIN, " (%s)", ending.text);
    putchar('\n');
}

void print_score(const struct session *session)
{
    say(STYLE_PLAIN, "Score: %s %d, %s %d, drawn %d", name_of(session, session->opener).text,
        session->players[0].wins, name_of(session, !session->opener).text, session->players[1].wins,
        session->draws);
}
