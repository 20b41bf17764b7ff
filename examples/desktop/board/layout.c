#include "layout.h"

#include "../../common/games.h"

#include <math.h>

enum {
    LONGEST_PAPER_SIDE = 7,
    SHADOW_ROOM = 18 /* pixels around the board */
};

gboolean uses_stones(const ttt_game *game)
{
    return !has_gravity(game) &&
           MAX(ttt_game_width(game), ttt_game_height(game)) > LONGEST_PAPER_SIDE;
}

Layout layout_fit(const ttt_game *game, int width, int height)
{
    Layout layout = {.columns = ttt_game_width(game),
                     .rows = ttt_game_height(game),
                     .stones = uses_stones(game),
                     .discs = has_gravity(game)};
    double margin = layout.stones || layout.discs ? 0.6 : 0.2; /* in cells, with any coordinates */
    double across = (width - 2 * SHADOW_ROOM) / (layout.columns + 2 * margin);
    double down = (height - 2 * SHADOW_ROOM) / (layout.rows + 2 * margin);

    layout.cell = fmax(1, floor(fmin(across, down)));
    layout.margin = round(margin * layout.cell);
    layout.origin.x = floor((width - layout.columns * layout.cell) / 2);
    layout.origin.y = floor((height - layout.rows * layout.cell) / 2);
    return layout;
}

Point layout_centre(const Layout *layout, int cell)
{
    int row = cell / layout->columns;
    int column = cell % layout->columns;
    double half = floor(layout->cell / 2) + 0.5; /* mid-pixel, where a thin line is sharp */
    return (Point){layout->origin.x + column * layout->cell + half,
                   layout->origin.y + row * layout->cell + half};
}

int layout_cell_at(const Layout *layout, Point point)
{
    int column = (int)floor((point.x - layout->origin.x) / layout->cell);
    int row = (int)floor((point.y - layout->origin.y) / layout->cell);

    if (column < 0 || column >= layout->columns || row < 0 || row >= layout->rows)
        return TTT_E_OFF_BOARD;
    return row * layout->columns + column;
}
