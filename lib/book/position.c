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
    for (int i = ttt_recent_count(from->settings); i-- > 0;)
        if (from->recent[i])
            to->recent[i] = (uint16_t)(ttt_board_image(&board, symmetry, from->recent[i] - 1) + 1);
}

static uint16_t recent_entry(int cell)
{
    return (uint16_t)(cell == TTT_PASS ? 0 : cell + 1);
}

void ttt_settle_position(struct ttt_book_position *position)
{
    struct ttt_settings settings = position->settings;
    struct ttt_position own = {
        {settings.width, settings.height, position->blocks}, settings.k, .rules = settings.rules};
    if (settings.rules & TTT_RULE_ULTIMATE) {
        for (int index = 0; index < 9; index++)
            ttt_ultimate_update(&own, index);
        ttt_ultimate_send(&own.boards, position->recent[0] ? position->recent[0] - 1 : TTT_PASS);
        position->recent[0] = recent_entry(ttt_recent_move(&own, NULL, 1));
        return;
    }
    ttt_board_wipe(&own.board);
    for (int i = 0, side = (int)position->side; i < ttt_recent_count(settings); i++) {
        side = ttt_opponent(side);
        if (position->recent[i])
            ttt_board_toggle(&own.board, position->recent[i] - 1, side);
    }
}

void ttt_images_of_game(struct ttt_images *images, const ttt_game *game)
{
    images->count = ttt_position_symmetries(&game->position);
    images->of[0] = (struct ttt_book_position){.settings = ttt_settings_of(game), game->side};
    ttt_board_clone(&game->position.board, images->of[0].blocks);
    for (int back = ttt_recent_count(images->of[0].settings); back > 0; back--)
        images->of[0].recent[back - 1] =
            recent_entry(ttt_recent_move(&game->position, game->history + game->plies, back));
    for (int symmetry = 1; symmetry < images->count; symmetry++)
        ttt_turn_position(&images->of[symmetry], &images->of[0], symmetry);
}

void ttt_images_follow(struct ttt_images *images, const ttt_game *game, int cell, int mover)
{
    if (ttt_recent_count(images->of[0].settings) > 0) {
        ttt_images_of_game(images, game);
        return;
    }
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
        int order = memcmp(&images->of[symmetry], first, sizeof *first);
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
    for (int i = ttt_recent_count(settings); i-- > 0;)
        hash = ttt_scramble(hash ^ position->recent[i]);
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
