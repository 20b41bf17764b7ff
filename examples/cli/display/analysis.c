#include "analysis.h"

#include <stdio.h>
#include <stdlib.h>

#include "../../common/games.h"
#include "../records/selection.h"
#include "../terminal/signals.h"
#include "../terminal/terminal.h"
#include "board.h"
#include "json.h"

void read_analysis(struct analysis *analysis, struct parser *parser, const char *time_help,
                   int argc, char **argv)
{
    struct source source = new_source();

    parser->operands = "[FILE | POSITION]";
    parser->most_operands = 1;
    add_switch(parser, "json", "print one line of JSON", &analysis->json);
    add_switch(parser, "shortest", "go on until the length of a win is exact", &analysis->shortest);
    add_source_flags(parser, &source);
    add_engine_flags(parser, &analysis->limits, time_help);
    const char *operand = parse_options(parser, argc, argv)[0];

    analysis->game = need(ttt_game_create());
    if (open_source(&source, operand)) {
        int index = chosen_index(&source);
        load_game(&source, index, analysis->game, ILLEGAL_DIES);
        state_assumption(&source, index, analysis->game);
        if (analysis->limits.horizon == NOT_GIVEN && analysis->is_verdict)
            analysis->limits.horizon = pupil_horizon(source.record, index);
        close_source(&source);
    } else {
        configure_new_game(&source, analysis->game);
        must(ttt_game_start(analysis->game, TTT_X));
    }
}

void begin_analysis(struct analysis *analysis)
{
    if (ttt_game_is_finished(analysis->game))
        die("the game is over: %s%s", describe_state(analysis->game).text,
            moves_played(analysis->game) ? "; --after N takes an earlier position" : "");

    analysis->engine = create_engine(&analysis->limits);
    must(ttt_engine_set(analysis->engine, TTT_OPT_SHORTEST, analysis->shortest));
    analysis->progress = (struct progress){analysis->engine, analysis->game, "Searching", true, 0};
    catch_interrupt();
    begin_progress(&analysis->progress);
}

int end_analysis(struct analysis *analysis)
{
    ttt_engine_destroy(analysis->engine);
    ttt_game_destroy(analysis->game);
    return EXIT_SUCCESS;
}

void require_threats(const ttt_game *game, const char *option)
{
    if (ttt_game_threats(game, TTT_X, NULL, 0) == TTT_E_UNSUPPORTED)
        usage_error("%s goes by threats, which this game (%s) does not have", option,
                    describe_settings(settings_of(game)).text);
}

void print_position(const struct analysis *analysis, int count)
{
    int32_t ranked[TTT_MAX_CELLS];

    for (int rank = 0; rank < count; rank++)
        ranked[rank] = ranked_at(analysis->engine, rank).cell;
    print_styled(STYLE_BOLD, "%s", describe_settings(settings_of(analysis->game)).text);
    say(STYLE_PLAIN, ": %s", describe_state(analysis->game).text);
    draw_position(analysis->game, ranked, count);
}

void print_effort(const struct analysis *analysis)
{
    int depth = (int)ttt_engine_info(analysis->engine, 0, TTT_INFO_DEPTH);

    /* The solved 3x3 game is looked up, which takes no effort worth a line. */
    if (ttt_engine_info(analysis->engine, 0, TTT_INFO_NODES) > 0)
        say(STYLE_FAINT, "%s%s%s", describe_effort(analysis->engine).text,
            depth > 0 ? make_phrase(", depth %d", depth).text : "",
            was_interrupted() ? ", interrupted" : "");
}

void tell_forbidden_block(const ttt_game *game, const int32_t *line, int length)
{
    ttt_game *end = need(ttt_game_create());
    uint8_t threats[TTT_MAX_CELLS];

    must(ttt_game_copy(end, game));
    for (int i = 0; i < length; i++)
        must(ttt_game_move(end, line[i]));
    for (int cell = ttt_game_threats(end, TTT_O, threats, sizeof threats); cell-- > 0;)
        if (threats[cell] == TTT_THREAT_WIN && is_foul(ttt_game_move_error(end, cell)))
            say(STYLE_PLAIN, "X cannot block at %s: %s.", cell_name(end, cell).text,
                ttt_strerror(ttt_game_move_error(end, cell)));
    ttt_game_destroy(end);
}

void print_line_json(const struct analysis *analysis, int rank)
{
    int32_t cells[TTT_MAX_HISTORY];
    int length = ttt_engine_variation(analysis->engine, rank, cells, sizeof cells / sizeof *cells);

    fputs(",\"line\":[", stdout);
    for (int i = 0; i < length; i++)
        printf("%s\"%s\"", i ? "," : "", cell_name(analysis->game, cells[i]).text);
    putchar(']');
}

void end_json(const struct analysis *analysis, int count)
{
    printf(",\"depth\":%lld,\"nodes\":%lld,\"time_ms\":%lld",
           (long long)ttt_engine_info(analysis->engine, 0, TTT_INFO_DEPTH),
           (long long)ttt_engine_info(analysis->engine, 0, TTT_INFO_NODES),
           (long long)ttt_engine_info(analysis->engine, 0, TTT_INFO_TIME_MS));
    fputs(count >= 0 ? ",\"min_plies\":[" : ",\"min_plies\":", stdout);
    for (int rank = 0; rank < abs(count); rank++) {
        int plies = (int)ttt_engine_info(analysis->engine, rank, TTT_INFO_MIN_PLIES);

        printf("%s%s", rank ? "," : "",
               plies == TTT_UNLIMITED ? "null" : make_phrase("%d", plies).text);
    }
    fputs(count >= 0 ? "]" : "", stdout);
    close_json();
}
