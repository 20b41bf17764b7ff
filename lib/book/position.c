#include "position.h"

#include "../base/random.h"

static struct ttt_board board_shape(struct ttt_settings settings)
{
    return (struct ttt_board){settings.width, settings.height, NULL};
}

void ttt_turn_position(struct ttt_book_position *to, const struct ttt_book_position *from,
                       int symmetry)
{
    *to = (struct ttt_book_position){.settings = from->settings, .side = from->side};
    struct ttt_board board = {from->settings.width, from->settings.height, to->blocks};
    for (int block = 0; block < ttt_board_blocks(&board); block++) {
        for (int side = TTT_X; side <= TTT_O; side++) {
            for (uint64_t bits = from->blocks[block].plane[side - TTT_X]; bits; bits &= bits - 1) {
                int cell = 64 * block + ttt_lowest_bit(bits);
                ttt_board_toggle(&board, ttt_board_image(&board, symmetry, cell), side);
            }
        }
    }
}

void ttt_images_of_game(struct ttt_images *images, const ttt_game *game)
{
    images->count = ttt_position_symmetries(&game->position);
    images->of[0] = (struct ttt_book_position){.settings = ttt_settings_of(game), game->side};
    ttt_board_clone(&game->position.board, images->of[0].blocks);
    for (int symmetry = 1; symmetry < images->count; symmetry++)
        ttt_turn_position(&images->of[symmetry], &images->of[0], symmetry);
}

void ttt_images_toggle(struct ttt_images *images, int cell, int mover)
{
    struct ttt_board board = board_shape(images->of[0].settings);
    for (int symmetry = 0; symmetry < images->count; symmetry++) {
        struct ttt_book_position *image = &images->of[symmetry];
        image->side = ttt_opponent((int)image->side);
        board.blocks = image->blocks;
        if (cell != TTT_PASS)
            ttt_board_toggle(&board, ttt_board_image(&board, symmetry, cell), mover);
    }
}

unsigned ttt_canonical_symmetries(const struct ttt_images *images)
{
    unsigned set = 1;
    for (int symmetry = 1; symmetry < images->count; symmetry++) {
        const struct ttt_book_position *first = &images->of[ttt_lowest_bit(set)];
        int order = memcmp(images->of[symmetry].blocks, first->blocks, sizeof first->blocks);
        if (order <= 0)
            set = (order == 0 ? set : 0) | 1U << symmetry;
    }
    return set;
}

uint32_t ttt_hash_position(const struct ttt_book_position *position)
{
    struct ttt_settings settings = position->settings;
    struct ttt_board board = board_shape(settings);
    int kind = ((settings.width * 32 + settings.height) * 32 + settings.k) * 4;
    uint64_t hash =
        ttt_scramble((uint64_t)settings.rules << 32 | (uint64_t)(kind + position->side));
    for (int block = 0; block < ttt_board_blocks(&board); block++) {
        const uint64_t *planes = position->blocks[block].plane;
        hash = ttt_scramble((hash ^ planes[0]) + ttt_scramble(planes[1]));
    }
    return (uint32_t)hash;
}

int ttt_lowest_image(struct ttt_settings settings, unsigned symmetries, int cell)
{
    struct ttt_board board = board_shape(settings);
    int lowest = TTT_PASS;
    for (; symmetries && cell != TTT_PASS; symmetries &= symmetries - 1) {
        int image = ttt_board_image(&board, ttt_lowest_bit(symmetries), cell);
        lowest = image < lowest ? image : lowest;
    }
    return lowest;
}
