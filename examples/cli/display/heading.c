#include "heading.h"

#include <stdio.h>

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

void print_heading(ttt_record *record, int index, const ttt_game *game)
{
    static const char *const occasion_keys[] = {"GN", "EV", "RO", "PC", "DT"};
    const char *separator = "";

    say(STYLE_BOLD, "%s", describe_settings(settings_of(game)).text);
    struct phrase opening = saved_opening(record, ttt_record_leaf(record, index));
    struct phrase known_as = name_of_opening(game);
    if (*opening.text)
        say(STYLE_PLAIN, "Opening: %s%s%s", opening.text, *known_as.text ? "; " : "",
            known_as.text);
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        struct phrase name = player_name(record, index, mark);

        if (*name.text) {
            fputs(separator, stdout);
            print_styled(mark_style(mark), "%s", mark_name(mark));
            print_styled(STYLE_PLAIN, ": %s", name.text);
            separator = "   ";
        }
    }
    if (*separator)
        putchar('\n');

    separator = "";
    for (size_t i = 0; i < sizeof occasion_keys / sizeof *occasion_keys; i++) {
        struct phrase value = game_tag(record, index, occasion_keys[i]);

        if (*value.text) {
            print_styled(STYLE_FAINT, "%s%s", separator, value.text);
            separator = ", ";
        }
    }
    if (*separator)
        putchar('\n');
}
