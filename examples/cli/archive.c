#include "archive.h"

#include "../common/records.h"
#include "terminal.h"

static void write_archive(struct archive *archive)
{
    struct phrase message;

    archive->written = time(NULL);
    archive->failed =
        !save_record(archive->games, save_format(archive->path), archive->path, &message);
    if (archive->failed)
        complain("cannot save to %s: %s", archive->path, message.text);
}

/* A record only grows, so the other games move to a new one, with the tags of add_game. */
static void drop_last_game(struct archive *archive)
{
    static const char *const keys[] = {"PB", "PW", "DT"};
    ttt_record *rest = need(ttt_record_create());
    ttt_game *game = need(ttt_game_create());

    for (int index = 0; index < ttt_record_count(archive->games) - 1; index++) {
        must(ttt_record_replay(archive->games, index, game));
        must(ttt_record_add(rest, game));
        for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
            must(ttt_record_set_tag(rest, index, keys[i],
                                    game_tag(archive->games, index, keys[i]).text));
    }
    ttt_game_destroy(game);
    ttt_record_destroy(archive->games);
    archive->games = rest;
}

void keep_game(struct archive *archive, const struct session *session, bool is_last)
{
    struct phrase why;

    if (!archive->path)
        return;
    if (archive->reopened)
        drop_last_game(archive);
    archive->reopened = false;
    if (!add_game(archive->games, session->game, saved_name(session, TTT_X).text,
                  saved_name(session, TTT_O).text, &why))
        die("cannot save to %s: %s", archive->path, why.text);
    /* Two computers can finish thousands of games in a second. */
    if (is_last || count_people(session) > 0 || time(NULL) != archive->written)
        write_archive(archive);
}

void reopen_game(struct archive *archive, const struct session *session)
{
    archive->reopened = true;
    keep_game(archive, session, true);
    archive->reopened = true; /* until play ends again */
}
