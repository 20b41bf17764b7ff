#include "position.h"

#include <string.h>

#include "../../../base/bits.h"

_Static_assert((TTT_MAX_SIDE + TTT_MARGIN) * (TTT_MAX_SIDE + 2 * TTT_MARGIN) + TTT_MARGIN + 8 <=
                   TTT_POINTS,
               "the largest board fits, with room to read a word past its end");

/* Where a point lies among the words of one direction. */
struct word_place {
    int word, shift;
};

static inline struct word_place place_in_words(const struct ttt_gomoku_position *pos, int point,
                                               int direction)
{
    int x = pos->columns[point], y = pos->rows[point];
    const int words[4] = {y, x, x - y + TTT_MAX_SIDE, x + y};
    return (struct word_place){words[direction], 2 * (direction == 1 ? y : x)};
}

static inline uint64_t rotate_down(uint64_t word, int bits)
{
    return word >> ((unsigned)bits & 63) | word << (-(unsigned)bits & 63);
}

static inline void flip_square(struct ttt_gomoku_position *pos, int point, unsigned bits)
{
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++) {
        struct word_place place = place_in_words(pos, point, direction);
        pos->words[direction][place.word] ^= (uint64_t)bits << place.shift;
    }
    pos->squares[point] ^= (uint8_t)bits;
}

/* Each side's index to the line patterns, for the middle one of a window's lowest 11 squares. */
static inline uint32_t window_indexes(const struct ttt_patterns *patterns, uint64_t window)
{
    return patterns->before[window & 1023] + patterns->after[window >> 12 & 1023];
}

static void classify_point(struct ttt_gomoku_position *pos, int point)
{
    const struct ttt_patterns *patterns = pos->patterns;
    struct ttt_point_lines lines = {{0}};
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++) {
        struct word_place place = place_in_words(pos, point, direction);
        uint64_t window = rotate_down(pos->words[direction][place.word], place.shift - 10);
        uint32_t indexes = window_indexes(patterns, window);
        TTT_UNROLLED
        for (int side = 0; side < 2; side++) {
            uint64_t pattern = patterns->lines[side][indexes >> (16 * side) & 0xffff];
            lines.of[side] |= pattern << (16 * direction);
        }
    }
    pos->lines[point] = lines;
    TTT_UNROLLED
    for (int side = 0; side < 2; side++) {
        uint8_t threat = patterns->threats[side][ttt_classes_of(lines.of[side])];
        pos->threats[side][point] = threat;
        pos->threat_counts[side] += ttt_threat_unit(threat);
    }
}

void ttt_gomoku_load(struct ttt_gomoku_position *pos, const struct ttt_patterns *patterns,
                     int width, int height, const uint8_t *marks, int turn)
{
    int stride = width + TTT_MARGIN;
    memset(pos, 0, offsetof(struct ttt_gomoku_position, plies));
    memset(pos->squares, TTT_SQUARE_OFF, sizeof pos->squares);
    memset(pos->words, 0xff, sizeof pos->words);
    pos->patterns = patterns;
    pos->width = width;
    pos->height = height;
    memcpy(pos->steps, (int[]){1, stride, 1 + stride, 1 - stride}, sizeof pos->steps);
    pos->first = TTT_MARGIN * (stride + 1);
    pos->end = pos->first + (height - 1) * stride + width;
    /* Settings are part of the key, so that one transposition table serves any games in turn. */
    pos->key = ttt_scramble((uint64_t)(patterns->rules << 10 | width << 5 | height) << 32);

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int point = pos->first + y * stride + x, mark = marks[y * width + x];
            pos->columns[point] = (uint8_t)x;
            pos->rows[point] = (uint8_t)y;
            flip_square(pos, point, (unsigned)(TTT_SQUARE_OFF ^ mark));
            if (mark != TTT_NONE)
                pos->key ^= ttt_stone_key(point, mark - TTT_X);
        }
    }
    for (int point = pos->first; point < pos->end; point++) {
        if (pos->squares[point] == TTT_NONE) {
            classify_point(pos, point);
            pos->empty++;
        }
    }
    if (turn == TTT_O)
        ttt_gomoku_pass(pos);
}

/* Gives one side's pattern at one point its new value. Returns the change to the counts. */
static inline uint64_t update_pattern(struct ttt_gomoku_position *pos,
                                      const struct ttt_patterns *patterns, int point, int direction,
                                      int side, unsigned index, struct ttt_gomoku_change *change)
{
    uint64_t lines = pos->lines[point].of[side];
    uint16_t flipped = (uint16_t)(lines >> (16 * direction)) ^ patterns->lines[side][index];
    lines ^= (uint64_t)flipped << (16 * direction);
    uint8_t before = pos->threats[side][point];
    uint8_t after = patterns->threats[side][ttt_classes_of(lines)];

    pos->lines[point].of[side] = lines;
    pos->threats[side][point] = after;
    change->flipped[side] = flipped;
    change->threats[side] = before;
    return ttt_threat_unit(after) - ttt_threat_unit(before);
}

static inline void update_line(struct ttt_gomoku_position *pos, int stone, int direction)
{
    const struct ttt_patterns *patterns = pos->patterns;
    struct word_place place = place_in_words(pos, stone, direction);
    /* The stone becomes square 10, so that each neighbour has its five squares on either hand. */
    uint64_t window = rotate_down(pos->words[direction][place.word], place.shift - 20);
    uint64_t in_reach = patterns->reach == 5 ? 0x155555 : 0x055554;
    uint64_t empty = ~(window | window >> 1) >> 10 & in_reach;
    uint64_t threat_counts[2] = {pos->threat_counts[0], pos->threat_counts[1]};
    int step = pos->steps[direction];
    struct ttt_gomoku_change *change = pos->changes + pos->change_count;

    for (; empty; empty &= empty - 1, change++) {
        int shift = ttt_lowest_bit(empty);
        int point = stone + (shift / 2 - 5) * step;
        uint32_t indexes = window_indexes(patterns, window >> shift);
        change->point_and_direction = (uint16_t)(point * 4 + direction);
        threat_counts[0] +=
            update_pattern(pos, patterns, point, direction, 0, indexes & 0xffff, change);
        threat_counts[1] +=
            update_pattern(pos, patterns, point, direction, 1, indexes >> 16, change);
    }
    pos->threat_counts[0] = threat_counts[0];
    pos->threat_counts[1] = threat_counts[1];
    pos->change_count = (int)(change - pos->changes);
}

void ttt_gomoku_play(struct ttt_gomoku_position *pos, int point)
{
    pos->plies[pos->ply++] = (struct ttt_gomoku_ply){
        .lines = pos->lines[point],
        .threat_counts = {pos->threat_counts[0], pos->threat_counts[1]},
        .point = (uint16_t)point,
        .first_change = (uint16_t)pos->change_count,
    };
    TTT_UNROLLED
    for (int side = 0; side < 2; side++) {
        pos->threat_counts[side] -= ttt_threat_unit(pos->threats[side][point]);
        pos->threats[side][point] = TTT_MAKES_NOTHING;
        pos->lines[point].of[side] = 0;
    }
    flip_square(pos, point, (unsigned)(TTT_X + pos->side));
    TTT_UNROLLED
    for (int direction = 0; direction < 4; direction++)
        update_line(pos, point, direction);
    pos->key ^= ttt_stone_key(point, pos->side);
    pos->empty--;
    ttt_gomoku_pass(pos);
}

void ttt_gomoku_undo(struct ttt_gomoku_position *pos)
{
    const struct ttt_gomoku_ply *ply = &pos->plies[--pos->ply];
    const struct ttt_gomoku_change *end = pos->changes + pos->change_count;
    for (const struct ttt_gomoku_change *c = pos->changes + ply->first_change; c < end; c++) {
        struct ttt_gomoku_change change = *c;
        unsigned point = change.point_and_direction / 4U;
        unsigned shift = change.point_and_direction % 4U * 16;
        TTT_UNROLLED
        for (int side = 0; side < 2; side++) {
            pos->lines[point].of[side] ^= (uint64_t)change.flipped[side] << shift;
            pos->threats[side][point] = change.threats[side];
        }
    }
    int point = ply->point;
    pos->change_count = ply->first_change;
    pos->lines[point] = ply->lines;
    TTT_UNROLLED
    for (int side = 0; side < 2; side++) {
        pos->threats[side][point] =
            pos->patterns->threats[side][ttt_classes_of(ply->lines.of[side])];
        pos->threat_counts[side] = ply->threat_counts[side];
    }
    ttt_gomoku_pass(pos);
    flip_square(pos, point, (unsigned)(TTT_X + pos->side));
    pos->key ^= ttt_stone_key(point, pos->side);
    pos->empty++;
}

int ttt_gomoku_find(const struct ttt_gomoku_position *pos, int side, enum ttt_threat threat,
                    int start)
{
    /* Eight points at a time: this sum carries into the top bit of each byte that is enough. */
    const uint64_t ones = UINT64_C(0x0101010101010101);
    const uint8_t *threats = pos->threats[side];
    for (int point = start; point < pos->end; point += 8) {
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

int ttt_gomoku_list(const struct ttt_gomoku_position *pos, int side, enum ttt_threat threat,
                    int16_t *points)
{
    int count = 0;
    for (int point = pos->first; (point = ttt_gomoku_find(pos, side, threat, point)); point++)
        points[count++] = (int16_t)point;
    return count;
}
