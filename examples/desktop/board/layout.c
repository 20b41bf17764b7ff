#include "layout.h"

#include "../../common/games.h"

#include <math.h>

enum {
    SHADOW_ROOM = 10 /* pixels around the board */
};

gboolean uses_stones(const ttt_game *game)
{
    return g_str_equal(side_name_in(game, TTT_X).text, "Black");
}

Layout layout_fit(const ttt_game *game, int width, int height, gboolean thumbnail)
{
    Layout layout = {.columns = ttt_game_width(game),
                     .rows = ttt_game_height(game),
                     .stones = uses_stones(game),
                     .discs = has_gravity(game),
                     .nested = (ttt_game_rules(game) & TTT_RULE_ULTIMATE) != 0};
    layout.coordinates = !thumbnail && (layout.stones || layout.discs || layout.nested);

    double margin = layout.coordinates ? 0.6 : 0.2; /* in cells */
    double across = (width - 2 * SHADOW_ROOM) / (layout.columns + 2 * margin);
    double down = (height - 2 * SHADOW_ROOM) / (layout.rows + 2 * margin);

    layout.cell = fmax(1, floor(fmin(across, down)));
    layout.margin = round(margin * layout.cell);
    layout.origin.x = floor((width - layout.columns * layout.cell) / 2);
    layout.origin.y = floor((height - layout.rows * layout.cell) / 2);
    return layout;
}

int turned(int orientation)
{
    return (~orientation & TRANSPOSE) | (orientation & FLIP_COLUMNS ? FLIP_ROWS : 0) |
           (orientation & FLIP_ROWS ? 0 : FLIP_COLUMNS);
}

Point layout_direction(const Layout *layout, Point upright)
{
    Point to = layout->orientation & TRANSPOSE ? (Point){upright.y, upright.x} : upright;

    return (Point){layout->orientation & FLIP_COLUMNS ? -to.x : to.x,
                   layout->orientation & FLIP_ROWS ? -to.y : to.y};
}

static void flip(const Layout *layout, int *row, int *column)
{
    if (layout->orientation & FLIP_ROWS)
        *row = layout->rows - 1 - *row;
    if (layout->orientation & FLIP_COLUMNS)
        *column = layout->columns - 1 - *column;
}

Point layout_centre(const Layout *layout, int cell)
{
    gboolean transposed = layout->orientation & TRANSPOSE;
    int row = transposed ? cell % layout->columns : cell / layout->columns;
    int column = transposed ? cell / layout->columns : cell % layout->columns;
    double half = floor(layout->cell / 2) + 0.5; /* mid-pixel, where a thin line is sharp */

    flip(layout, &row, &column);
    return (Point){layout->origin.x + column * layout->cell + half,
                   layout->origin.y + row * layout->cell + half};
}

int layout_cell_at(const Layout *layout, Point point)
{
    int column = (int)floor((point.x - layout->origin.x) / layout->cell);
    int row = (int)floor((point.y - layout->origin.y) / layout->cell);

    if (column < 0 || column >= layout->columns || row < 0 || row >= layout->rows)
        return TTT_E_OFF_BOARD;
    flip(layout, &row, &column);
    return layout->orientation & TRANSPOSE ? column * layout->columns + row
                                           : row * layout->columns + column;
}

int orientation_for_twin(const ttt_game *game, int orientation, int symmetry)
{
    Layout now = {ttt_game_width(game), ttt_game_height(game), .cell = 1,
                  .orientation = orientation};
    Layout next = now;
    int cells = now.columns * now.rows;

    for (next.orientation = 0; next.orientation < (TRANSPOSE | FLIP_ROWS | FLIP_COLUMNS);
         next.orientation++) {
        int cell = 0;

        while (cell < cells &&
               cell ==
                   layout_cell_at(&next, layout_centre(&now, ttt_game_image(game, symmetry, cell))))
            cell++;
        if (cell == cells)
            break;
    }
    return next.orientation;
}
