#include "grid.h"

#include <string.h>

#include "../../base/bits.h"

_Static_assert((TTT_MAX_SIDE + TTT_MARGIN) * (TTT_MAX_SIDE + 2 * TTT_MARGIN) + TTT_MARGIN + 8 <=
                   TTT_POINTS,
               "the largest board fits, with room to read a word past its end");

/* Where a point lies among the words of one direction. */
struct word_place {
    int word, shift;
};

static inline struct word_place place_in_words(const struct ttt_grid *grid, int point,
                                               int direction)
{
    int x = grid->columns[point], y = grid->rows[point];
    const int words[4] = {y, x, x - y + TTT_MAX_SIDE, x + y};
    return (struct word_place){words[direction], 2 * (direction == 1 ? y : x)};
}

static inline uint64_t rotate_down(uint64_t word, int bits)
{
    return word >> ((unsigned)bits & 63) | word << (-(unsigned)bits & 63);
}

static inline void flip_square(struct ttt_grid *grid, int point, unsigned bits)
{
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++) {
        struct word_place place = place_in_words(grid, point, direction);
        grid->words[direction][place.word] ^= (uint64_t)bits << place.shift;
    }
    grid->squares[point] ^= (uint8_t)bits;
}

/* Each side's index to the line patterns, for the middle one of a window's lowest 11 squares. */
static inline uint32_t window_indexes(const struct ttt_patterns *patterns, uint64_t window)
{
    return patterns->before[window & 1023] + patterns->after[window >> 12 & 1023];
}

static void classify_point(struct ttt_grid *grid, int point)
{
    const struct ttt_patterns *patterns = grid->patterns;
    struct ttt_point_lines lines = {{0}};
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++) {
        struct word_place place = place_in_words(grid, point, direction);
        uint64_t window = rotate_down(grid->words[direction][place.word], place.shift - 10);
        uint32_t indexes = window_indexes(patterns, window);
        TTT_UNROLLED
        for (int side = 0; side < 2; side++) {
            uint64_t pattern = patterns->lines[side][indexes >> (16 * side) & 0xffff];
            lines.of[side] |= pattern << (16 * direction);
        }
    }
    grid->lines[point] = lines;
    TTT_UNROLLED
    for (int side = 0; side < 2; side++) {
        uint8_t threat = patterns->threats[side][ttt_classes_of(lines.of[side])];
        grid->threats[side][point] = threat;
        grid->census[side] += ttt_census_unit(threat);
    }
}

void ttt_grid_load(struct ttt_grid *grid, const struct ttt_patterns *patterns, int width,
                   int height, const uint8_t *marks, int turn)
{
    int stride = width + TTT_MARGIN;
    memset(grid, 0, offsetof(struct ttt_grid, plies));
    memset(grid->squares, TTT_SQUARE_OFF, sizeof grid->squares);
    memset(grid->words, 0xff, sizeof grid->words);
    grid->patterns = patterns;
    grid->width = width;
    grid->height = height;
    memcpy(grid->steps, (int[]){1, stride, 1 + stride, 1 - stride}, sizeof grid->steps);
    grid->first = TTT_MARGIN * (stride + 1);
    grid->end = grid->first + (height - 1) * stride + width;
    /* Settings are part of the key, so that one hash table serves any games in turn. */
    grid->key = ttt_scramble((uint64_t)(patterns->rules << 10 | width << 5 | height) << 32);

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int point = grid->first + y * stride + x, mark = marks[y * width + x];
            grid->columns[point] = (uint8_t)x;
            grid->rows[point] = (uint8_t)y;
            flip_square(grid, point, (unsigned)(TTT_SQUARE_OFF ^ mark));
            if (mark != TTT_NONE)
                grid->key ^= ttt_stone_key(point, mark - TTT_X);
        }
    }
    for (int point = grid->first; point < grid->end; point++) {
        if (grid->squares[point] == TTT_NONE) {
            classify_point(grid, point);
            grid->empty++;
        }
    }
    if (turn == TTT_O)
        ttt_grid_pass(grid);
}

/* Gives one side's pattern at one point its new value. Returns the change to the census. */
static inline uint64_t update_pattern(struct ttt_grid *grid, const struct ttt_patterns *patterns,
                                      int point, int direction, int side, unsigned index,
                                      struct ttt_grid_change *change)
{
    uint64_t lines = grid->lines[point].of[side];
    uint16_t flipped = (uint16_t)(lines >> (16 * direction)) ^ patterns->lines[side][index];
    lines ^= (uint64_t)flipped << (16 * direction);
    uint8_t before = grid->threats[side][point];
    uint8_t after = patterns->threats[side][ttt_classes_of(lines)];

    grid->lines[point].of[side] = lines;
    grid->threats[side][point] = after;
    change->flipped[side] = flipped;
    change->threats[side] = before;
    return ttt_census_unit(after) - ttt_census_unit(before);
}

static inline void update_line(struct ttt_grid *grid, int stone, int direction)
{
    const struct ttt_patterns *patterns = grid->patterns;
    struct word_place place = place_in_words(grid, stone, direction);
    /* The stone becomes square 10, so that each neighbour has its five squares on either hand. */
    uint64_t window = rotate_down(grid->words[direction][place.word], place.shift - 20);
    uint64_t in_reach = patterns->reach == 5 ? 0x155555 : 0x055554;
    uint64_t empty = ~(window | window >> 1) >> 10 & in_reach;
    uint64_t census[2] = {grid->census[0], grid->census[1]};
    int step = grid->steps[direction];
    struct ttt_grid_change *change = grid->changes + grid->change_count;

    for (; empty; empty &= empty - 1, change++) {
        int shift = ttt_lowest_bit(empty);
        int point = stone + (shift / 2 - 5) * step;
        uint32_t indexes = window_indexes(patterns, window >> shift);
        change->point_and_direction = (uint16_t)(point * 4 + direction);
        census[0] += update_pattern(grid, patterns, point, direction, 0, indexes & 0xffff, change);
        census[1] += update_pattern(grid, patterns, point, direction, 1, indexes >> 16, change);
    }
    grid->census[0] = census[0];
    grid->census[1] = census[1];
    grid->change_count = (int)(change - grid->changes);
}

void ttt_grid_place(struct ttt_grid *grid, int point)
{
    grid->plies[grid->ply++] = (struct ttt_grid_ply){
        .lines = grid->lines[point],
        .census = {grid->census[0], grid->census[1]},
        .point = (uint16_t)point,
        .first_change = (uint16_t)grid->change_count,
    };
    TTT_UNROLLED
    for (int side = 0; side < 2; side++) {
        grid->census[side] -= ttt_census_unit(grid->threats[side][point]);
        grid->threats[side][point] = TTT_MAKES_NOTHING;
        grid->lines[point].of[side] = 0;
    }
    flip_square(grid, point, (unsigned)(TTT_X + grid->side));
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++)
        update_line(grid, point, direction);
    grid->key ^= ttt_stone_key(point, grid->side);
    grid->empty--;
    ttt_grid_pass(grid);
}

void ttt_grid_lift(struct ttt_grid *grid)
{
    const struct ttt_grid_ply *ply = &grid->plies[--grid->ply];
    const struct ttt_grid_change *end = grid->changes + grid->change_count;
    for (const struct ttt_grid_change *c = grid->changes + ply->first_change; c < end; c++) {
        struct ttt_grid_change change = *c;
        unsigned point = change.point_and_direction / 4U;
        unsigned shift = change.point_and_direction % 4U * 16;
        TTT_UNROLLED
        for (int side = 0; side < 2; side++) {
            grid->lines[point].of[side] ^= (uint64_t)change.flipped[side] << shift;
            grid->threats[side][point] = change.threats[side];
        }
    }
    int point = ply->point;
    grid->change_count = ply->first_change;
    grid->lines[point] = ply->lines;
    TTT_UNROLLED
    for (int side = 0; side < 2; side++) {
        grid->threats[side][point] =
            grid->patterns->threats[side][ttt_classes_of(ply->lines.of[side])];
        grid->census[side] = ply->census[side];
    }
    ttt_grid_pass(grid);
    flip_square(grid, point, (unsigned)(TTT_X + grid->side));
    grid->key ^= ttt_stone_key(point, grid->side);
    grid->empty++;
}

int ttt_grid_find(const struct ttt_grid *grid, int side, enum ttt_threat threat, int start)
{
    /* Eight points at a time: this sum carries into the top bit of each byte that is enough. */
    const uint64_t ones = UINT64_C(0x0101010101010101);
    const uint8_t *threats = grid->threats[side];
    for (int point = start; point < grid->end; point += 8) {
        uint64_t eight;
        memcpy(&eight, threats + point, sizeof eight);
        if ((eight + ones * (128U - threat)) & ones * 128) {
            while (threats[point] < threat)
                point++;
            return point;
        }
    }
    return TTT_NO_POINT;
}

int ttt_grid_list(const struct ttt_grid *grid, int side, enum ttt_threat threat, int16_t *points)
{
    int count = 0;
    for (int point = grid->first; (point = ttt_grid_find(grid, side, threat, point)); point++)
        points[count++] = (int16_t)point;
    return count;
}
