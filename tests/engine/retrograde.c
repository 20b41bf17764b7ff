#include "retrograde.h"

#include <stdbool.h>
#include <string.h>

enum {
    MOST_POSITIONS = 200000,
    SLOTS = 1 << 19,
    MOST_CELLS = 15,
};

/* For the side to move and the other, four bits a mark: its cell plus 1, the newest lowest. */
struct stones {
    uint32_t of[2], x_moves;
};

static struct node {
    struct stones stones;
    struct solution solution;
    bool is_over;
    int next[MOST_CELLS]; /* -1 for an illegal move */
} nodes[MOST_POSITIONS];
static int slots[SLOTS], count, width, height, k, rules;

static int cells_of(uint32_t marks)
{
    return marks ? 1 << ((marks & 15) - 1) | cells_of(marks >> 4) : 0;
}

static bool has_line(int cells)
{
    for (int start = 0; start < 4 * width * height; start++) {
        static const int dx[] = {1, 0, 1, -1}, dy[] = {0, 1, 1, 1};
        int x = start / 4 % width, y = start / 4 / width, run = 0;
        for (; x >= 0 && x < width && y < height && cells >> (y * width + x) & 1; run++) {
            x += dx[start % 4];
            y += dy[start % 4];
        }
        if (run >= k)
            return true;
    }
    return false;
}

static struct stones after(struct stones stones, int cell)
{
    uint32_t marks = (stones.of[0] << 4 | (uint32_t)(cell + 1)) & ((1U << 4 * k) - 1);
    if (rules & TTT_RULE_MISERE) { /* Their order is of no account, so sort them. */
        int cells = cells_of(stones.of[0]) | 1 << cell;
        marks = 0;
        for (uint32_t i = 0; i < MOST_CELLS; i++)
            marks = cells >> i & 1 ? marks << 4 | (i + 1) : marks;
    }
    return (struct stones){{stones.of[1], marks}, !stones.x_moves};
}

static int number_of(struct stones stones)
{
    uint32_t slot =
        (stones.of[0] * 2654435761U + stones.of[1] + stones.x_moves) * 2246822519U >> 13;
    for (; slots[slot]; slot = (slot + 1) % SLOTS)
        if (memcmp(&nodes[slots[slot] - 1].stones, &stones, sizeof stones) == 0)
            return slots[slot] - 1;
    ck_assert(count < MOST_POSITIONS);
    nodes[count] = (struct node){.stones = stones};
    slots[slot] = ++count;
    return count - 1;
}

static struct stones stones_after(const int32_t *moves, int plies)
{
    return plies ? after(stones_after(moves, plies - 1), moves[plies - 1])
                 : (struct stones){.x_moves = 1};
}

/* A position that has come twice ends the game when it comes again. */
static void end_at_repetitions(const int32_t *moves, int plies)
{
    for (int later = 0; later < plies; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            struct stones one = stones_after(moves, earlier), other = stones_after(moves, later);
            if (memcmp(&one, &other, sizeof one) == 0 && number_of(one) > 0)
                nodes[number_of(one)].is_over = true;
        }
    }
}

static void expand(struct node *node)
{
    int taken = cells_of(node->stones.of[0]) | cells_of(node->stones.of[1]);
    if (has_line(cells_of(node->stones.of[1]))) {
        node->solution.outcome = rules & TTT_RULE_MISERE ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
        node->is_over = true;
    }
    node->is_over |= taken == (1 << width * height) - 1;
    for (int cell = 0; cell < width * height; cell++) {
        int below = cell + width;
        bool floats = rules & TTT_RULE_GRAVITY && below < width * height && !(taken >> below & 1);
        node->next[cell] = node->is_over || taken >> cell & 1 || floats
                               ? -1
                               : number_of(after(node->stones, cell));
    }
}

static bool settle(struct node *node, int plies)
{
    bool wins = false, loses = true;
    for (int cell = 0; cell < width * height; cell++) {
        if (node->next[cell] < 0)
            continue;
        struct solution next = nodes[node->next[cell]].solution;
        wins |= next.outcome == TTT_OUTCOME_LOSS && next.plies < plies;
        loses &= next.outcome == TTT_OUTCOME_WIN && next.plies < plies;
    }
    if (wins || loses)
        node->solution = (struct solution){wins ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS, plies};
    return wins || loses;
}

int solve_backwards(const ttt_game *game)
{
    int32_t moves[TTT_MAX_HISTORY];
    int played = ttt_game_history(game, moves, TTT_MAX_HISTORY);
    width = ttt_game_width(game);
    height = ttt_game_height(game);
    k = ttt_game_k(game);
    rules = ttt_game_rules(game);
    count = 0;
    memset(slots, 0, sizeof slots);
    number_of(stones_after(moves, played));
    end_at_repetitions(moves, played);
    for (int i = 0; i < count; i++)
        expand(&nodes[i]);
    for (int plies = 1, settled = 1; settled > 0; plies++) {
        settled = 0;
        for (struct node *node = nodes; node < nodes + count; node++)
            settled += !node->is_over && !node->solution.outcome && settle(node, plies);
    }
    return count;
}

struct solution solution_of(int position)
{
    struct solution known = nodes[position].solution;
    return known.outcome ? known : (struct solution){TTT_OUTCOME_DRAW, 0};
}

struct solution solution_of_move(int position, int cell)
{
    struct solution next = solution_of(nodes[position].next[cell]);
    return (struct solution){TTT_OUTCOME_WIN + TTT_OUTCOME_LOSS - next.outcome,
                             next.plies + (next.outcome != TTT_OUTCOME_DRAW)};
}

void set_up_position(ttt_game *game, int position)
{
    struct stones stones = nodes[position].stones;
    uint8_t marks[MOST_CELLS] = {0}, ages[MOST_CELLS] = {0};
    for (uint32_t side = 0; side < 2; side++) {
        for (uint32_t left = stones.of[side], age = 1; left; left >>= 4, age++) {
            marks[(left & 15) - 1] = side != stones.x_moves ? TTT_X : TTT_O;
            ages[(left & 15) - 1] = (uint8_t)age;
        }
    }
    expect_eq(ttt_game_start_with(game, marks, ages, (size_t)width * (size_t)height,
                                  stones.x_moves ? TTT_X : TTT_O, -1),
              TTT_OK);
}
