#include "vcf.h"

struct gomoku_vcf {
    struct ttt_worker *worker;
    enum ttt_threat useful; /* a weaker four leads nowhere */
    int effort;             /* fours left to try */
};

static int vcf_continue(struct gomoku_vcf *vcf, int last);

/*
 * Where O starts to make fours until it has two ways to five, or TTT_NO_POINT. Under last reply
 * that draws whatever X holds, so X's fours do not interrupt it; only a block that makes five does.
 */
static int race_for_reply(struct gomoku_vcf *vcf)
{
    struct ttt_gomoku_position *pos = &vcf->worker->pos;
    if (!ttt_gomoku_has(pos, 1, TTT_MAKES_FOUR_PLUS))
        return TTT_NO_POINT;
    if (ttt_gomoku_has(pos, 1, TTT_MAKES_OPEN_FOUR))
        return ttt_gomoku_find(pos, 1, TTT_MAKES_OPEN_FOUR, pos->first);
    for (int four = pos->first; (four = ttt_gomoku_find(pos, 1, TTT_MAKES_FOUR_PLUS, four));
         four++) {
        if (vcf->effort-- <= 0)
            break;
        ttt_gomoku_play(pos, four);
        int block = ttt_gomoku_find(pos, 1, TTT_MAKES_FIVE, pos->first);
        bool draws = pos->threats[0][block] != TTT_MAKES_FIVE;
        if (draws) {
            ttt_gomoku_play(pos, block);
            draws = race_for_reply(vcf) != TTT_NO_POINT;
            ttt_gomoku_undo(pos);
        }
        ttt_gomoku_undo(pos);
        if (draws)
            return four;
    }
    return TTT_NO_POINT;
}

int ttt_gomoku_drawing_move(struct ttt_worker *worker)
{
    struct ttt_gomoku_position *pos = &worker->pos;
    if (!ttt_gomoku_gets_reply(pos, 0))
        return TTT_NO_POINT;
    if (pos->side == 0)
        return ttt_gomoku_find(pos, 0, TTT_MAKES_FIVE, pos->first);
    return race_for_reply(
        &(struct gomoku_vcf){.worker = worker, .effort = worker->params.vcf_effort});
}

/* The defender is to move, facing the four at `four`. Plies count from here. */
static int vcf_blocks(struct gomoku_vcf *vcf, int four)
{
    struct ttt_gomoku_position *pos = &vcf->worker->pos;
    int16_t blocks[TTT_BLOCKS_MAX];
    int longest = 2;
    if (ttt_gomoku_drawing_move(vcf->worker))
        return 0;
    for (int i = ttt_list_blocks(pos, blocks); i-- > 0;) {
        ttt_gomoku_play(pos, blocks[i]);
        int plies = vcf_continue(vcf, four);
        ttt_gomoku_undo(pos);
        if (!plies)
            return 0;
        longest = plies + 1 > longest ? plies + 1 : longest;
    }
    return longest;
}

static int vcf_four(struct gomoku_vcf *vcf, int point)
{
    struct ttt_worker *worker = vcf->worker;
    struct ttt_gomoku_position *pos = &worker->pos;
    if (vcf->effort <= 0 || ttt_worker_spend(worker) || !ttt_worker_allows(worker, point))
        return 0;
    vcf->effort--;
    ttt_gomoku_play(pos, point);
    int plies = ttt_gomoku_has(pos, pos->side, TTT_MAKES_FIVE) ? 0 : vcf_blocks(vcf, point);
    ttt_gomoku_undo(pos);
    return plies ? plies + 1 : 0;
}

/* The attacker is to move again, having last played `last`. */
static int vcf_continue(struct gomoku_vcf *vcf, int last)
{
    struct ttt_gomoku_position *pos = &vcf->worker->pos;
    const uint8_t *threats = pos->threats[pos->side];
    int plies = ttt_quick_win(pos, NULL);
    if (plies)
        return plies;
    if (ttt_facing_four(pos)) {
        int five = ttt_gomoku_find(pos, !pos->side, TTT_MAKES_FIVE, pos->first);
        return threats[five] >= TTT_MAKES_FOUR ? vcf_four(vcf, five) : 0;
    }
    if (!ttt_gomoku_has(pos, pos->side, vcf->useful))
        return 0;
    for (int direction = 0; direction < 4; direction++) {
        for (int i = -4; i <= 4; i++) {
            int point = last + i * pos->steps[direction];
            if (threats[point] >= vcf->useful && (plies = vcf_four(vcf, point)))
                return plies;
        }
    }
    return 0;
}

int ttt_gomoku_vcf(struct ttt_worker *worker, int *point)
{
    struct ttt_gomoku_position *pos = &worker->pos;
    int side = pos->side;
    /* Where the block may be a foul, even a lone four can win. */
    struct gomoku_vcf vcf = {
        worker,
        ttt_gomoku_can_foul(pos, !side) ? TTT_MAKES_FOUR : TTT_MAKES_FOUR_PLUS,
        worker->params.vcf_effort,
    };
    if (!ttt_gomoku_has(pos, side, vcf.useful))
        return 0;
    for (int four = pos->first; (four = ttt_gomoku_find(pos, side, vcf.useful, four)); four++) {
        int plies = vcf_four(&vcf, four);
        if (plies) {
            *point = four;
            return plies;
        }
    }
    return 0;
}
