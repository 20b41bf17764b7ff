#include "findings.h"

#include <stdio.h>
#include <string.h>

#include "../../common/games.h"
#include "../terminal/terminal.h"
#include "json.h"

static struct phrase next_name(const ttt_game *game, int next)
{
    return next > NEXT_PASS ? safe_text("-") : cell_name(game, next == NEXT_PASS ? TTT_PASS : next);
}

static void print_next_json(const ttt_game *game, int next)
{
    printf(next > NEXT_PASS ? "null" : "\"%s\"", next_name(game, next).text);
}

static void begin_json_item(struct findings *findings)
{
    fputs(findings->items++ ? "," : "", stdout);
}

void begin_found_games(struct findings *findings, const struct source *source)
{
    if (!findings->json)
        return;
    fputs(findings->files++ ? ",{\"name\":" : "{\"files\":[{\"name\":", stdout);
    print_json_string(source->name.text);
    fputs(",\"games\":[", stdout);
    findings->items = 0;
}

static void print_game_json(ttt_record *record, int index, const ttt_game *game, int next)
{
    static const char *const results[] = {"\"draw\"", "\"x\"", "\"o\""};

    printf("{\"number\":%d,\"x\":", index + 1);
    print_json_string(player_name(record, index, TTT_X).text);
    fputs(",\"o\":", stdout);
    print_json_string(player_name(record, index, TTT_O).text);
    fputs(",\"date\":", stdout);
    print_json_string(game_tag(record, index, "DT").text);
    fputs(",\"next\":", stdout);
    print_next_json(game, next);
    printf(",\"result\":%s}", ttt_game_is_finished(game) ? results[ttt_game_winner(game)] : "null");
}

void print_found_game(struct findings *findings, const struct source *source, int index,
                      const ttt_game *game, int next)
{
    if (findings->json) {
        begin_json_item(findings);
        print_game_json(source->record, index, game, next);
        return;
    }

    struct phrase x = player_name(source->record, index, TTT_X);
    struct phrase o = player_name(source->record, index, TTT_O);
    print_styled(STYLE_BOLD, "%s, game %d", source->name.text, index + 1);
    if (*x.text || *o.text)
        print_styled(STYLE_PLAIN, " (%s - %s)", *x.text ? x.text : "?", *o.text ? o.text : "?");
    if (next > NEXT_PASS)
        fputs(next == NEXT_NOTHING ? ": ends there" : ": has another start", stdout);
    else
        printf(": next %s", next_name(game, next).text);
    say(STYLE_PLAIN, ", %s", ttt_game_is_finished(game) ? describe_state(game).text : "no result");
}

void begin_found_comments(struct findings *findings)
{
    if (findings->json)
        fputs("],\"comments\":[", stdout);
    findings->items = 0;
}

void print_found_comment(struct findings *findings, const struct source *source, const char *text)
{
    if (findings->json) {
        begin_json_item(findings);
        print_json_string(text);
        return;
    }
    say(STYLE_BOLD, "%s, comment:", source->name.text);
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        say(STYLE_PLAIN, "  %.*s", (int)length, text);
    }
}

void end_found_comments(const struct findings *findings)
{
    if (findings->json)
        fputs("]}", stdout);
}

/* ---- Tables ---------------------------------------------------------------------------------- */

static int by_popularity(const void *first, const void *second)
{
    const struct tally *a = first, *b = second;

    return a->games != b->games ? (a->games < b->games) - (a->games > b->games) : a->next - b->next;
}

/* Returns how many have games. */
static int sort_tallies(struct move_table *table)
{
    int count = 0;

    for (int next = 0; next < NEXT_COUNT; next++) {
        table->tallies[next].next = next;
        count += table->tallies[next].games > 0;
    }
    qsort(table->tallies, NEXT_COUNT, sizeof *table->tallies, by_popularity);
    return count;
}

static void print_table_json(const struct move_table *table, int count)
{
    open_json(table->position);
    fputs(",\"moves\":[", stdout);
    for (const struct tally *t = table->tallies; t < table->tallies + count; t++) {
        fputs(t > table->tallies ? ",{\"move\":" : "{\"move\":", stdout);
        print_next_json(table->position, t->next);
        printf(",\"games\":%ld,\"x_wins\":%ld,\"draws\":%ld,\"o_wins\":%ld,\"score\":%s,\"proven\":"
               "%s}",
               t->games, t->results[TTT_X], t->results[TTT_NONE], t->results[TTT_O],
               t->has_score ? make_phrase("%d", t->score).text : "null",
               t->is_proven ? "true" : "false");
    }
    fputs("]}", stdout);
}

static void print_table(const struct move_table *table, int count)
{
    static const char *const outcomes[] = {"loss", "draw", "win"};
    bool has_scores = false;

    for (int i = 0; i < count; i++)
        has_scores |= table->tallies[i].has_score;
    say(STYLE_FAINT, "Next   Games  X wins   Draws  O wins%s", has_scores ? "   Score" : "");
    for (const struct tally *t = table->tallies; t < table->tallies + count; t++) {
        printf("%-4s %7ld %7ld %7ld %7ld", next_name(table->position, t->next).text, t->games,
               t->results[TTT_X], t->results[TTT_NONE], t->results[TTT_O]);
        if (t->is_proven)
            printf(" %7s", outcomes[t->score / 500]);
        else if (t->has_score)
            printf(" %6.1f%%", t->score / 10.0);
        putchar('\n');
    }
}

void print_move_tables(struct findings *findings)
{
    if (findings->json)
        printf("%s],\"tables\":[", findings->files ? "" : "{\"files\":[");
    findings->items = 0;
    for (struct move_table *table = findings->tables; table; table = table->later) {
        if (findings->json) {
            begin_json_item(findings);
            print_table_json(table, sort_tallies(table));
            continue;
        }
        putchar('\n');
        if (findings->tables->later)
            say(STYLE_BOLD, "%s", describe_settings(settings_of(table->position)).text);
        print_table(table, sort_tallies(table));
    }
    if (findings->json)
        puts("]}");
    else if (!findings->tables)
        say(STYLE_PLAIN, "No game reaches the position.");
}
