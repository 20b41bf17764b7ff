#include "heading.h"

#include "../../common/matches.h"
#include "../../common/records.h"
#include "../terminal/terminal.h"

struct phrase saved_opening(const ttt_record *record, int node)
{
    struct phrase saved = {""};

    for (; node > 0 && !*saved.text; node = ttt_record_parent(record, node))
        ttt_record_property(record, node, "KA", 0, saved.text, sizeof saved.text);
    return safe_text(saved.text);
}

void print_player(int mark, struct phrase name, const char *end)
{
    print_styled(mark_style(mark), "%s", mark_name(mark));
    print_phrase(STYLE_PLAIN, make_phrase(": %s", name.text), end);
}

void print_heading(ttt_record *record, int index, const ttt_game *game)
{
    static const char *const occasion_keys[] = {"GN", "EV", "RO", "PC", "DT"};
    struct phrase opening = saved_opening(record, ttt_record_leaf(record, index));
    struct phrase x = player_name(record, index, TTT_X), o = player_name(record, index, TTT_O);
    struct phrase occasion = {""};

    say(STYLE_BOLD, "%s", describe_settings(settings_of(game)).text);
    if (*opening.text)
        say(STYLE_PLAIN, "Opening: %s", join_clauses(opening, name_of_opening(game)).text);
    if (*x.text)
        print_player(TTT_X, x, *o.text ? "   " : "\n");
    if (*o.text)
        print_player(TTT_O, o, "\n");
    for (size_t i = 0; i < sizeof occasion_keys / sizeof *occasion_keys; i++)
        occasion = join_phrases(occasion, ", ", game_tag(record, index, occasion_keys[i]));
    if (*occasion.text)
        say(STYLE_FAINT, "%s", occasion.text);
}
