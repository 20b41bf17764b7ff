/*
 * libttt: tic-tac-toe and its variants, any m,n,k game, gomoku, renju and four in a row.
 * SPDX-License-Identifier: MIT
 *
 * What holds for every function:
 *
 * Errors   A negative result is a TTT_E_* code, and a call that fails has changed nothing. Any
 *          call gives TTT_E_ARGUMENT for a NULL that it needs or a value out of range; values are
 *          never clamped. Unknown options, keys, formats and rule bits give TTT_E_UNSUPPORTED.
 *          A comment lists the other errors, without their TTT_E_. Where it names no result,
 *          success is TTT_OK.
 * Handles  The caller owns what *_create returns and ends it with *_destroy. *_create returns NULL
 *          only when memory runs out, and destroying NULL does nothing. No handle points into
 *          another or into the caller's arrays, so they can be destroyed in any order.
 * Threads  A handle has one user at a time, but calls that take it as const may run side by side.
 *          Separate handles never interfere.
 * Text     goes into the caller's buffer as with snprintf: at most `size` bytes, the closing NUL
 *          among them, even if that cuts a character. The result is the whole text's length
 *          without the NUL, so (NULL, 0) asks for it.
 * Lists    go into an array of `capacity` elements. The result is the length, or TTT_E_BUFFER if
 *          the list does not fit. Slots past the length may be overwritten. (NULL, 0) asks for
 *          the length.
 * Cells    count from 0, row by row from the top left. A cell's name is a column letter (i is not
 *          skipped) and a row number, with row 1 at the bottom: on 3x3, cell 0 is "a3".
 *
 * The library needs no set-up call. It never prints, exits, or opens a file or a socket.
 */
#ifndef TTT_H
#define TTT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Only the library's own build defines this, to mark what it exports. */
#ifndef TTT_API
#define TTT_API
#endif

/* ---- Basics ---------------------------------------------------------------------------------- */

/* This header's release, for #if; ttt_version gives the running library's. Since 1.1. */
#define TTT_VERSION_MAJOR 1
#define TTT_VERSION_MINOR 2
#define TTT_VERSION_PATCH 0

/* Marks. */
#define TTT_NONE 0
#define TTT_X 1 /* Black */
#define TTT_O 2 /* White */

/* The move that places no stone. It stands in for a cell wherever a move is taken or given. */
#define TTT_PASS 32767

/* The longest side of a game's board, and the most cells that one can have. */
#define TTT_MAX_SIDE 26
#define TTT_MAX_CELLS 676

/* The most moves that a game can have. Under vanishing, one that gets there is drawn. Since 1.2. */
#define TTT_MAX_HISTORY 1354

/* Success and errors. */
#define TTT_OK 0
#define TTT_E_ARGUMENT (-1)      /* a NULL pointer, or a value out of range */
#define TTT_E_MEMORY (-2)        /* memory ran out */
#define TTT_E_BUFFER (-3)        /* the list does not fit the array */
#define TTT_E_UNSUPPORTED (-4)   /* an unknown option, key, format or rule, or no way to serve it */
#define TTT_E_LIMIT (-5)         /* past one of the library's stated limits */
#define TTT_E_STATE (-6)         /* the handle is not in a state for this call */
#define TTT_E_NOT_STARTED (-7)   /* the game has not been started */
#define TTT_E_FINISHED (-8)      /* the game is over */
#define TTT_E_TURN (-9)          /* it is the other side's turn */
#define TTT_E_OFF_BOARD (-10)    /* the board has no such cell */
#define TTT_E_OCCUPIED (-11)     /* the cell is taken */
#define TTT_E_OVERLINE (-12)     /* renju: X may not make six or more in a row */
#define TTT_E_DOUBLE_FOUR (-13)  /* renju: X may not make two fours at once */
#define TTT_E_DOUBLE_THREE (-14) /* renju: X may not make two open threes at once */
#define TTT_E_SYNTAX (-15)       /* the text cannot be read */

/* More errors. Since 1.1. */
#define TTT_E_FLOATING (-16)    /* gravity: the cell below is empty */
#define TTT_E_STEP (-17)        /* opening: this step takes another kind of action */
#define TTT_E_REGION (-18)      /* opening: the stone must go in another part of the board */
#define TTT_E_SYMMETRIC (-19)   /* opening: the offer is, or mirrors, an earlier one */
#define TTT_E_NOT_OFFERED (-20) /* opening: the cell is not among the offers */

/* Errors of records. Since 1.2. */
#define TTT_E_CHARSET (-21)   /* the text is not in that charset, or two would be mixed */
#define TTT_E_ASSUMED (-22)   /* the text's charset is only assumed, and must be stated first */
#define TTT_E_FROM_ZERO (-23) /* the columns count from 0; see TTT_READ_FROM_ZERO */
#define TTT_E_LOSS (-24)      /* something that a file holds would be lost */

/* Ultimate: the move belongs in another small board. Since 1.2. */
#define TTT_E_WRONG_BOARD (-25)

/* Outcomes under perfect play, for the side to move. Unknown means not proven. */
#define TTT_OUTCOME_UNKNOWN 0
#define TTT_OUTCOME_LOSS 1
#define TTT_OUTCOME_DRAW 2
#define TTT_OUTCOME_WIN 3

/* The running library's release, as "major.minor.patch". The text is static. */
TTT_API const char *ttt_version(void);

/* A lower-case English phrase for any number, known as an error or not. The text is static. */
TTT_API const char *ttt_strerror(int error);

/* ---- Game: the rules, the turn, the history and the result ----------------------------------- */

typedef struct ttt_game ttt_game;

/*
 * Rules are bits, numbered below 256 as in the Gomocup protocol. Exact combines with caro or with
 * last reply, and no others combine. Renju needs k = 5.
 */
#define TTT_RULE_FREESTYLE 0    /* k or more in a row win */
#define TTT_RULE_EXACT 1        /* exactly k win; a longer row has no effect */
#define TTT_RULE_RENJU 4        /* X needs exactly five and has forbidden moves; passes are legal */
#define TTT_RULE_CARO 8         /* exactly k do not win between two of the opponent's stones */
#define TTT_RULE_LAST_REPLY 256 /* X's line gives O one more move, and a line by that draws */
#define TTT_RULE_GRAVITY 512    /* a stone goes on the bottom row or on another stone. Since 1.1 */

/*
 * Variants. Misere combines with gravity, and most boards needs ultimate. Ultimate is played on 9x9
 * with k = 3, and its cells count over the whole board. docs/rules.md has the rules. Since 1.2.
 */
#define TTT_RULE_MISERE 1024      /* whoever makes a line loses */
#define TTT_RULE_VANISHING 2048   /* a side keeps only its last k marks */
#define TTT_RULE_ULTIMATE 4096    /* nine small boards; a move names the one for the reply */
#define TTT_RULE_MOST_BOARDS 8192 /* without a line of small boards, whoever won more wins */

/* How a game ended. */
#define TTT_END_NONE 0       /* it has not */
#define TTT_END_LINE 1       /* the winner made a line; under misere, the loser */
#define TTT_END_FULL 2       /* drawn: the board is full, or every small board closed */
#define TTT_END_BOTH_LINES 3 /* drawn: both sides have a line */
#define TTT_END_PASSES 4     /* drawn: two passes in a row */
#define TTT_END_RESIGNED 5   /* the loser gave up; this and the next three are ttt_game_end's */
#define TTT_END_TIMEOUT 6    /* the loser ran out of time */
#define TTT_END_FORFEIT 7    /* the loser broke a rule */
#define TTT_END_AGREED 8     /* a win or a draw for any other reason */

/* Endings of the variants. Since 1.2. */
#define TTT_END_REPEATED 9     /* drawn: a position came for the third time */
#define TTT_END_TOO_LONG 10    /* drawn: the game has TTT_MAX_HISTORY moves */
#define TTT_END_MOST_BOARDS 11 /* the winner has more small boards */

/*
 * What a stone would make, from least to most. The names are gomoku's, and hold for any k. A cell
 * "completes" if a further stone there would make a line through this one. Since 1.1.
 */
#define TTT_THREAT_NONE 0
#define TTT_THREAT_THREE 1        /* one more stone in line with it can make an open four there */
#define TTT_THREAT_DOUBLE_THREE 2 /* a three in several directions */
#define TTT_THREAT_FOUR 3         /* one cell completes */
#define TTT_THREAT_FOUR_THREE 4   /* a four, and a three in another direction */
#define TTT_THREAT_OPEN_FOUR 5    /* two or more cells complete, in any directions */
#define TTT_THREAT_WIN 6          /* a line */

/* A new game of tic-tac-toe (3x3, k = 3, freestyle), not yet started. */
TTT_API ttt_game *ttt_game_create(void);
TTT_API void ttt_game_destroy(ttt_game *game);

/*
 * Sets the board, the length of a line and the rules, and leaves the game empty and not started.
 * Width, height and k are each 1 to TTT_MAX_SIDE; a k that exceeds the board makes a drawn game.
 * Errors: UNSUPPORTED for rules that are unknown or do not combine, MEMORY.
 */
TTT_API int ttt_game_configure(ttt_game *game, int width, int height, int k, int rules);

/*
 * The k to take where nobody gives one: 5, or 4 under gravity, or the board's shorter side if that
 * is less. Under renju it is always 5, and under ultimate 3. Since 1.2.
 */
TTT_API int ttt_default_k(int width, int height, int rules);

/* Copies the settings, set-up, history and result of `from` into `to`. Errors: MEMORY. */
TTT_API int ttt_game_copy(ttt_game *to, const ttt_game *from);

/*
 * Starts, or starts again, on an empty board with `first_mark`, TTT_X or TTT_O, to move.
 * Errors: TURN if O is to open under renju or last reply.
 */
TTT_API int ttt_game_start(ttt_game *game, int first_mark);

/*
 * Starts from a set-up: a mark for each cell, so `count` is the board's area, with `turn` to move.
 * Either side may be to move, with any numbers of stones. A set-up that is full or holds a line
 * starts finished (drawn, if both sides have one), except that O keeps a last reply that is due.
 * Errors: FLOATING under gravity for a stone above an empty cell, LIMIT under vanishing for more
 * than k marks of a side.
 */
TTT_API int ttt_game_start_from(ttt_game *game, const uint8_t *marks, size_t count, int turn);

/*
 * As ttt_game_start_from, with what the variants need besides. Under vanishing, `ages` has for each
 * cell what ttt_game_ages lists, though only their order counts. Of two equals, and for NULL, the
 * lower cell is the older. Under ultimate, `board` is the small board to play in; -1, or one that
 * is closed, means any. Other rules ignore both. Since 1.2.
 */
TTT_API int ttt_game_start_with(ttt_game *game, const uint8_t *marks, const uint8_t *ages,
                                size_t count, int turn, int board);

/*
 * Plays `cell` for the side to move. TTT_PASS is legal under renju only.
 * Errors: NOT_STARTED, FINISHED, OFF_BOARD, OCCUPIED, UNSUPPORTED for a pass under other rules,
 * FLOATING under gravity, WRONG_BOARD under ultimate, and X's fouls under renju: OVERLINE,
 * DOUBLE_FOUR, DOUBLE_THREE. A foul is refused, not punished; a referee that wants it to lose calls
 * ttt_game_end.
 */
TTT_API int ttt_game_move(ttt_game *game, int cell);

/* What ttt_game_move would return, without playing: TTT_OK if the move is legal. */
TTT_API int ttt_game_move_error(const ttt_game *game, int cell);

/*
 * Takes back the last move or, after ttt_game_end, only the ending.
 * Errors: NOT_STARTED, STATE when there is nothing to take back (a set-up stays).
 */
TTT_API int ttt_game_undo(ttt_game *game);

/*
 * Ends a game in play, with TTT_END_RESIGNED, _TIMEOUT, _FORFEIT or _AGREED as its `ending`.
 * `winner` is TTT_X or TTT_O; with TTT_END_AGREED it may also be TTT_NONE, a draw.
 * Errors: NOT_STARTED, FINISHED.
 */
TTT_API int ttt_game_end(ttt_game *game, int winner, int ending);

/* 1 or 0, never an error. NULL is finished and not started, so that loops end. */
TTT_API int ttt_game_is_started(const ttt_game *game);
TTT_API int ttt_game_is_finished(const ttt_game *game);

/* The mark to move; TTT_NONE before the start and after the end. */
TTT_API int ttt_game_turn(const ttt_game *game);

/* The winner's mark; TTT_NONE for a draw, or until the game is finished. */
TTT_API int ttt_game_winner(const ttt_game *game);

/* One of TTT_END_*. */
TTT_API int ttt_game_ending(const ttt_game *game);

/*
 * Lists the cells of winning line `index`, from 0, in ascending order; the length is 0 if there is
 * no such line. One move can make several: X's come first, then by lowest cell. A line longer
 * than k is given whole. X's line is there already while O's last reply is due. Under ultimate
 * a line is the centres of three small boards.
 */
TTT_API int ttt_game_winning_line(const ttt_game *game, int index, int32_t *cells, size_t capacity);

/*
 * Lists the legal moves in ascending order; none before the start or after the end. TTT_PASS is
 * listed only when no cell is legal.
 */
TTT_API int ttt_game_legal_moves(const ttt_game *game, int32_t *cells, size_t capacity);

/*
 * Lists the moves since the start or the set-up: with passes, up to twice the cells plus 2, and
 * under vanishing up to TTT_MAX_HISTORY.
 */
TTT_API int ttt_game_history(const ttt_game *game, int32_t *cells, size_t capacity);

/* The last move's cell, or TTT_PASS. Errors: STATE if the history is empty. */
TTT_API int ttt_game_last_move(const ttt_game *game);

/* The mark on `cell`, or TTT_NONE if it is empty. Errors: OFF_BOARD. */
TTT_API int ttt_game_mark(const ttt_game *game, int cell);

/* Lists the mark on every cell. */
TTT_API int ttt_game_marks(const ttt_game *game, uint8_t *marks, size_t capacity);

/*
 * Lists for every cell the highest TTT_THREAT_* that a stone of `mark` would make there, whoever is
 * to move. Only stones that the rules allow count, further ones too, so a cell that is taken,
 * forbidden or floating gets TTT_THREAT_NONE. Errors: UNSUPPORTED under the variants. Since 1.1.
 */
TTT_API int ttt_game_threats(const ttt_game *game, int mark, uint8_t *threats, size_t capacity);

/*
 * Lists for every cell the age of its mark: 1 for a side's newest, 2 for the one before and so on,
 * and 0 if it is empty. Errors: UNSUPPORTED without vanishing. Since 1.2.
 */
TTT_API int ttt_game_ages(const ttt_game *game, uint8_t *ages, size_t capacity);

/*
 * The cell that `mark` loses with its next move.
 * Errors: UNSUPPORTED without vanishing, STATE while it has fewer than k marks. Since 1.2.
 */
TTT_API int ttt_game_next_to_vanish(const ttt_game *game, int mark);

/* States of a small board, besides TTT_X and TTT_O for one that is won. Since 1.2. */
#define TTT_SMALL_OPEN 0     /* undecided, but not for this move */
#define TTT_SMALL_DRAWN 3    /* full, and nobody's */
#define TTT_SMALL_PLAYABLE 4 /* the side to move may play there */

/*
 * The state of small board `index`, 0 to 8, row by row from the top left.
 * Errors: UNSUPPORTED without ultimate. Since 1.2.
 */
TTT_API int ttt_game_small_board(const ttt_game *game, int index);

/*
 * The cells that hold `mark` (TTT_NONE for the empty ones), as the set that ttt_strategy_* take.
 * Errors: UNSUPPORTED unless the board is 3x3.
 */
TTT_API int ttt_game_bits(const ttt_game *game, int mark);

/* The settings, as ttt_game_configure takes them. */
TTT_API int ttt_game_width(const ttt_game *game);
TTT_API int ttt_game_height(const ttt_game *game);
TTT_API int ttt_game_k(const ttt_game *game);
TTT_API int ttt_game_rules(const ttt_game *game);

/* The cell at a row and a column, both counted from 0 at the top left. Errors: OFF_BOARD. */
TTT_API int ttt_game_cell(const ttt_game *game, int row, int column);

/*
 * The cell where a stone dropped into `column`, from 0 at the left, would land. Since 1.1.
 * Errors: UNSUPPORTED without gravity, OFF_BOARD, OCCUPIED if the column is full.
 */
TTT_API int ttt_game_drop_cell(const ttt_game *game, int column);

/*
 * The cell that a name such as "b2" or "B2" stands for, or TTT_PASS for "pass", legal or not.
 * White space around it is ignored. Errors: SYNTAX, OFF_BOARD.
 */
TTT_API int ttt_game_parse_cell(const ttt_game *game, const char *name);

/* Writes the name of `cell` or of TTT_PASS; 5 bytes hold any. Errors: OFF_BOARD. */
TTT_API int ttt_game_cell_name(const ttt_game *game, int cell, char *text, size_t size);

/*
 * How many ways to turn or mirror the board its rules allow: 8 on a square, 4 on another rectangle
 * and 2 under gravity. A symmetry is a number below that. Its bit 1 mirrors left and right, then
 * bit 2 top and bottom, and then bit 4 exchanges rows and columns. So 0 changes nothing, 5 and 6
 * undo each other, and each of the rest undoes itself. Since 1.2.
 */
TTT_API int ttt_game_symmetries(const ttt_game *game);

/* Where `symmetry` takes `cell`. TTT_PASS stays a pass. Errors: OFF_BOARD. Since 1.2. */
TTT_API int ttt_game_image(const ttt_game *game, int symmetry, int cell);

/* ---- Words and pictures: a game in its own terms --------------------------------------------- */

/* Writes what this game calls a side: "X", "Black" or "Red", say. 7 bytes hold any. Since 1.2. */
TTT_API int ttt_game_mark_name(const ttt_game *game, int mark, char *text, size_t size);

/*
 * Writes a move as its players say it: under gravity the column's number, from 1, and otherwise as
 * ttt_game_cell_name does. Errors: OFF_BOARD. Since 1.2.
 */
TTT_API int ttt_game_move_name(const ttt_game *game, int cell, char *text, size_t size);

/* Writes one of TTT_THREAT_* in English, for this game's k: "open three", "fork". Since 1.2. */
TTT_API int ttt_game_threat_name(const ttt_game *game, int threat, char *text, size_t size);

/* Writes in English how the game ended, as in "Red wins with four in a row", or "". Since 1.2. */
TTT_API int ttt_game_describe_result(const ttt_game *game, char *text, size_t size);

/* What a diagram shows besides the board and its stones. These are bits. Since 1.2. */
#define TTT_DIAGRAM_COORDINATES 1 /* the names of the columns and rows */
#define TTT_DIAGRAM_NUMBERS 2     /* each move's number, on its stone */
#define TTT_DIAGRAM_LAST_MOVE 4   /* a mark on the last move, and any winning line */

/* Writes the position as an SVG picture, with TTT_DIAGRAM_* `flags`. Since 1.2. */
TTT_API int ttt_game_diagram(const ttt_game *game, int flags, char *svg, size_t size);

/* ---- Opening: the rules by which tournaments even out the first moves ------------------------ */

/*
 * Two players, in seat 0, who begins as X, and seat 1, take the steps of an opening rule. Stones
 * always alternate X, O, X, whoever places them; a swap changes only who holds which mark. Once the
 * opening is over, play goes on in a copy of its game. docs/openings.md has the rules. Since 1.1.
 */
typedef struct ttt_opening ttt_opening;

/* Opening rules. Since 1.1. */
#define TTT_OPENING_NONE 0 /* over from the start */
#define TTT_OPENING_PRO 1
#define TTT_OPENING_LONG_PRO 2
#define TTT_OPENING_SWAP 3
#define TTT_OPENING_SWAP2 4
#define TTT_OPENING_RIF 5
#define TTT_OPENING_YAMAGUCHI 6
#define TTT_OPENING_SOOSYRV8 7
#define TTT_OPENING_TARAGUCHI10 8

/* An action is a cell, to place a stone on, to offer or to pick; or one of these. Since 1.1. */
#define TTT_ACTION_SWAP 1000    /* the players exchange marks */
#define TTT_ACTION_KEEP 1001    /* they do not */
#define TTT_ACTION_EXTEND 1002  /* swap2: place two more stones, and leave the choice of mark */
#define TTT_ACTION_OFFER 1003   /* Taraguchi-10: keep X for good, and offer ten fifth moves */
#define TTT_ACTION_DECLARE 1100 /* plus a number, from 1: X is to offer so many fifth moves */

/* Kinds of step. Since 1.1. */
#define TTT_STEP_OVER 0
#define TTT_STEP_PLACE 1   /* a stone of the mark to move */
#define TTT_STEP_SWAP 2    /* swap or keep, or where the rule allows it, extend or offer */
#define TTT_STEP_DECLARE 3 /* the number of offers */
#define TTT_STEP_OFFER 4   /* a fifth move, unlike those offered before */
#define TTT_STEP_PICK 5    /* the offer that becomes the fifth move */

/* Keys for ttt_opening_info. Since 1.1. */
#define TTT_OPENING_INFO_RULE 1   /* the opening rule */
#define TTT_OPENING_INFO_STEP 2   /* one of TTT_STEP_* */
#define TTT_OPENING_INFO_DUE 3    /* the actions left in this step, the next among them */
#define TTT_OPENING_INFO_OFFERS 4 /* how many there are to be in all; 0 until that is settled */
#define TTT_OPENING_INFO_STONES 5 /* on the board */

/* A new opening of tic-tac-toe under TTT_OPENING_NONE. Since 1.1. */
TTT_API ttt_opening *ttt_opening_create(void);
TTT_API void ttt_opening_destroy(ttt_opening *opening);

/*
 * Starts, or starts again, on an empty board with the size, k and rules of `settings`.
 * Errors: UNSUPPORTED for gravity, the variants, a k below 4 or a side below 9 (5 for swap and
 * swap2), unless the rule is TTT_OPENING_NONE; MEMORY. Since 1.1.
 */
TTT_API int ttt_opening_start(ttt_opening *opening, const ttt_game *settings, int rule);

/* Copies the settings, the rule and the actions of `from` into `to`. Errors: MEMORY. Since 1.1. */
TTT_API int ttt_opening_copy(ttt_opening *to, const ttt_opening *from);

/*
 * Takes the actor's action. Errors: STATE once the opening is over, STEP, OFF_BOARD, OCCUPIED,
 * REGION, SYMMETRIC, NOT_OFFERED, LIMIT for a number that may not be declared. Since 1.1.
 */
TTT_API int ttt_opening_act(ttt_opening *opening, int action);

/* What ttt_opening_act would return, without acting. Since 1.1. */
TTT_API int ttt_opening_action_error(const ttt_opening *opening, int action);

/* Takes back the last action. Errors: STATE if there is none. Since 1.1. */
TTT_API int ttt_opening_undo(ttt_opening *opening);

/* The seat that is to act or, once it is over, to make the first ordinary move. Since 1.1. */
TTT_API int ttt_opening_actor(const ttt_opening *opening);

/* The mark that `seat` holds now. Since 1.1. */
TTT_API int ttt_opening_mark(const ttt_opening *opening, int seat);

/* The value for one of TTT_OPENING_INFO_*. Since 1.1. */
TTT_API int ttt_opening_info(const ttt_opening *opening, int key);

/* Lists the legal actions in ascending order, TTT_MAX_CELLS at most; none if over. Since 1.1. */
TTT_API int ttt_opening_legal_actions(const ttt_opening *opening, int32_t *actions,
                                      size_t capacity);

/* Lists the actions so far, of which there are never more than 24. Since 1.1. */
TTT_API int ttt_opening_history(const ttt_opening *opening, int32_t *actions, size_t capacity);

/* Lists the fifth moves offered so far, also after one has been picked. Since 1.1. */
TTT_API int ttt_opening_offers(const ttt_opening *opening, int32_t *cells, size_t capacity);

/* Copies the game, with the stones so far as its moves, into `to`. Errors: MEMORY. Since 1.1. */
TTT_API int ttt_opening_copy_game(const ttt_opening *opening, ttt_game *to);

/*
 * Writes in English what the actor may do, to follow "You must" or "Ann is to": "keep White or
 * swap to Black". It is "" once the opening is over. Since 1.1.
 */
TTT_API int ttt_opening_describe(const ttt_opening *opening, char *text, size_t size);

/*
 * The action, legal or not, for a cell's name, "swap", "keep", "extend", "offer" or a number to
 * declare. Case and white space around it are ignored. Errors: SYNTAX, OFF_BOARD. Since 1.1.
 */
TTT_API int ttt_opening_parse_action(const ttt_opening *opening, const char *name);

/* Writes such a name; 7 bytes hold any. Errors: OFF_BOARD. Since 1.1. */
TTT_API int ttt_opening_action_name(const ttt_opening *opening, int action, char *text,
                                    size_t size);

/* The rule so named; case, hyphens and spaces are ignored. Errors: UNSUPPORTED. Since 1.1. */
TTT_API int ttt_opening_parse_rule(const char *name);

/* Writes a rule's name, such as "swap2" or "Taraguchi-10"; 13 bytes hold any. Since 1.1. */
TTT_API int ttt_opening_rule_name(int rule, char *text, size_t size);

/*
 * Writes which of renju's 26 openings the game began with, under any symmetry and any opening
 * rule: "D4 Kagetsu", or "" for none. 14 bytes hold any. Since 1.1.
 */
TTT_API int ttt_game_opening_name(const ttt_game *game, char *text, size_t size);

/* ---- Match: two seats play one game, under an opening rule and a clock ----------------------- */

/*
 * Seat 0 begins and seat 1 answers; a swap changes which mark each holds. An action is a step of
 * the opening or, after that, a move, and a turn is all that one seat does before the other acts.
 * The match reads no clock: the caller says how much time has passed, so a match can wait in a
 * database between two requests. Since 1.2.
 */
typedef struct ttt_match ttt_match;

/* Keys for ttt_match_info that speak of one seat. Since 1.2. */
#define TTT_MATCH_MARK 1         /* the one that it holds now */
#define TTT_MATCH_OUTCOME 2      /* its TTT_OUTCOME_*; unknown until the end */
#define TTT_MATCH_TIME_LEFT_MS 3 /* on its game clock, or TTT_UNLIMITED */
#define TTT_MATCH_TURN_LEFT_MS 4 /* before it loses on time in this turn or its next, likewise */
#define TTT_MATCH_REQUEST 5      /* the TTT_REQUEST_* to which it awaits an answer */
#define TTT_MATCH_TAKEBACK 6     /* how many actions ttt_match_take_back would withdraw, or 0 */

/* Keys that are the same for both seats. Since 1.2. */
#define TTT_MATCH_STEP 7    /* the opening's TTT_STEP_*; TTT_STEP_OVER after it and after the end */
#define TTT_MATCH_ENDING 8  /* one of TTT_END_* */
#define TTT_MATCH_OPENING 9 /* this and the next three are as ttt_match_start takes them */
#define TTT_MATCH_GAME_MS 10
#define TTT_MATCH_INCREMENT_MS 11
#define TTT_MATCH_MOVE_MS 12

/* A new match of tic-tac-toe, under way, with no opening rule and no clock. Since 1.2. */
TTT_API ttt_match *ttt_match_create(void);
TTT_API void ttt_match_destroy(ttt_match *match);

/*
 * Starts, or starts again. Under an opening rule, or if `from` is not started, X begins on an empty
 * board with its size, k and rules. Otherwise the match goes on from `from`, even if that is over:
 * its moves are the first actions, and seat 0 is the side that began it.
 * Each seat has `game_ms` in all, gains `increment_ms` after each turn, and may spend `move_ms` on
 * one. The times are below 10^9; the first and the last are positive, or TTT_UNLIMITED. An
 * increment needs a limit on the game. Errors: those of ttt_opening_start. Since 1.2.
 */
TTT_API int ttt_match_start(ttt_match *match, const ttt_game *from, int opening, int game_ms,
                            int increment_ms, int move_ms);

/* Puts a match under another clock, and gives both seats their whole time. Since 1.2. */
TTT_API int ttt_match_set_clock(ttt_match *match, int game_ms, int increment_ms, int move_ms);

/* Copies all of `from` into `to`. Errors: MEMORY. Since 1.2. */
TTT_API int ttt_match_copy(ttt_match *to, const ttt_match *from);

/* The seat that is to act. Errors: FINISHED. Since 1.2. */
TTT_API int ttt_match_actor(const ttt_match *match);

/* Lists the legal actions in ascending order, TTT_MAX_CELLS at most; none if over. Since 1.2. */
TTT_API int ttt_match_legal_actions(const ttt_match *match, int32_t *actions, size_t capacity);

/*
 * Takes an action for `seat`. An open request lapses. Errors: FINISHED, TURN if the other seat is
 * to act, those of ttt_opening_act during the opening and of ttt_game_move after it. Since 1.2.
 */
TTT_API int ttt_match_act(ttt_match *match, int seat, int action);

/* What ttt_match_act would return, without acting. Since 1.2. */
TTT_API int ttt_match_action_error(const ttt_match *match, int seat, int action);

/*
 * Charges `elapsed_ms`, 0 or more, to the actor, who loses with TTT_END_TIMEOUT if no time is left.
 * Call it before each action. It does nothing without a clock, or after the end. Since 1.2.
 */
TTT_API int ttt_match_pass_time(ttt_match *match, int elapsed_ms);

/* Gives up for `seat`, on either's turn and also in the opening. Errors: FINISHED. Since 1.2. */
TTT_API int ttt_match_resign(ttt_match *match, int seat);

/*
 * Takes back the last action of `seat` and all that followed, an ending too. Both clocks go back to
 * where they stood when it fell due. Errors: STATE if the seat has not acted. Since 1.2.
 */
TTT_API int ttt_match_take_back(ttt_match *match, int seat);

/*
 * Takes back the last action in the same way or, after an ending that no move brought about, only
 * that. Errors: STATE if there is neither. Since 1.2.
 */
TTT_API int ttt_match_undo(ttt_match *match);

/*
 * Makes one of TTT_REQUEST_* for `seat`, on either's turn.
 * Errors: FINISHED, STATE while a request is open or with nothing to take back. Since 1.2.
 */
TTT_API int ttt_match_ask(ttt_match *match, int seat, int request);

/*
 * Answers the other seat's request with TTT_ANSWER_ACCEPT, which carries it out, or
 * TTT_ANSWER_DECLINE. Errors: STATE if it has none open. Since 1.2.
 */
TTT_API int ttt_match_answer(ttt_match *match, int seat, int answer);

/* The value for one of TTT_MATCH_*. Since 1.2. */
TTT_API int ttt_match_info(const ttt_match *match, int seat, int key);

/* Lists the opening's actions, 24 at most, and then the moves after it. Since 1.2. */
TTT_API int ttt_match_history(const ttt_match *match, int32_t *actions, size_t capacity);

/* Copies the game, whose first moves are the opening's stones. Errors: MEMORY. Since 1.2. */
TTT_API int ttt_match_copy_game(const ttt_match *match, ttt_game *to);

/* Copies the opening, which has the offers and describes the step. Errors: MEMORY. Since 1.2. */
TTT_API int ttt_match_copy_opening(const ttt_match *match, ttt_opening *to);

/* As ttt_opening_parse_action and ttt_opening_action_name, for moves too. Since 1.2. */
TTT_API int ttt_match_parse_action(const ttt_match *match, const char *name);
TTT_API int ttt_match_action_name(const ttt_match *match, int action, char *text, size_t size);

/* Writes all of the match as one line of ASCII, which every later release reads. Since 1.2. */
TTT_API int ttt_match_write(const ttt_match *match, char *text, size_t size);

/*
 * Replaces the match with one that ttt_match_write wrote. White space around it is ignored.
 * Errors: SYNTAX for a text that is cut short, changed or no match at all; UNSUPPORTED for one from
 * a later release that this one cannot play; MEMORY. Since 1.2.
 */
TTT_API int ttt_match_read(ttt_match *match, const char *text);

/*
 * The value for TTT_MATCH_GAME_MS, _INCREMENT_MS or _MOVE_MS in a clock as people write it: "15"
 * (minutes), "10+5" (and seconds of increment), "30/move" (seconds), "10+5,30/move" or "none". Any
 * number may have decimals. Errors: SYNTAX, also for a time that no match takes. Since 1.2.
 */
TTT_API int ttt_match_parse_clock(const char *name, int key);

/* Writes a clock as ttt_match_parse_clock reads it; 40 bytes hold any. Since 1.2. */
TTT_API int ttt_match_clock_name(int game_ms, int increment_ms, int move_ms, char *text,
                                 size_t size);

/* ---- Batch: many games in step, for reinforcement learning ----------------------------------- */

/*
 * The calls that take a `count` need the one that the batch was started with, and all but
 * ttt_batch_start give TTT_E_NOT_STARTED before that. Since 1.1.
 */
typedef struct ttt_batch ttt_batch;

/* In place of a move in a batch. Since 1.1. */
#define TTT_BATCH_WAIT 32765   /* the game stays as it is */
#define TTT_BATCH_RESIGN 32766 /* the side to move loses */

/* A new batch with no games. Since 1.1. */
TTT_API ttt_batch *ttt_batch_create(void);
TTT_API void ttt_batch_destroy(ttt_batch *batch);

/*
 * Fills the batch with `count` copies of a game in play, at least one. Each starts again from there
 * when it ends. Errors: NOT_STARTED, FINISHED, LIMIT if they would take 2 GiB, MEMORY. Since 1.1.
 */
TTT_API int ttt_batch_start(ttt_batch *batch, const ttt_game *from, size_t count);

/*
 * Plays one move in each game, or none at all if one is illegal. Each outcome is the mover's, and
 * TTT_OUTCOME_UNKNOWN while play goes on. It allocates nothing.
 * Errors: that of ttt_game_move for the first illegal move. Since 1.1.
 */
TTT_API int ttt_batch_step(ttt_batch *batch, const int32_t *cells, uint8_t *outcomes, size_t count);

/*
 * Writes 1 or 0 to each byte of either array that is not NULL. `planes` is count x height x width
 * x 2: the stones of the side to move, then the other's. `legal` is count x height x width: the
 * legal cells, of which there are none when the mover must pass. Since 1.1.
 */
TTT_API int ttt_batch_observe(const ttt_batch *batch, uint8_t *planes, uint8_t *legal,
                              size_t count);

/*
 * Writes count x height x width bytes, each game's as ttt_game_ages lists them.
 * Errors: UNSUPPORTED without vanishing. Since 1.2.
 */
TTT_API int ttt_batch_observe_ages(const ttt_batch *batch, uint8_t *ages, size_t count);

/* Copies game `index`, from 0, into `to`, for an engine to answer. Errors: MEMORY. Since 1.1. */
TTT_API int ttt_batch_copy_game(const ttt_batch *batch, size_t index, ttt_game *to);

/* ---- Strategy: the solved 3x3 game, with no handle, heap or search --------------------------- */

/*
 * `mine` and `theirs` are sets of cells, bit i for cell i, and `mine` is to move. Sets come back
 * in the same form. Any numbers of marks will do, but sets that overlap or go past bit 8 give
 * TTT_E_ARGUMENT. A finished position has its outcome (a draw, if both sides have a line) and no
 * moves. The game is plain tic-tac-toe, without last reply or gravity.
 */

/* TTT_OUTCOME_LOSS, _DRAW or _WIN. */
TTT_API int ttt_strategy_outcome(int mine, int theirs);

/* The set of moves that keep the outcome. In a lost position, that is all of them. */
TTT_API int ttt_strategy_safe_moves(int mine, int theirs);

/*
 * The set of the quickest wins; or, among drawing moves, those most likely to beat an opponent who
 * moves at random; or the slowest losses, blocking a threat where one stands.
 */
TTT_API int ttt_strategy_best_moves(int mine, int theirs);

/* The set of those `cells` that lie in a full line; 0 if there is none. */
TTT_API int ttt_strategy_line(int cells);

/*
 * A cell (not a set) to play at `level`, 0 to TTT_LEVEL_BEST. `random` is 32 evenly spread bits,
 * which make every choice that the level leaves open. Errors: FINISHED.
 */
TTT_API int ttt_strategy_choose(int mine, int theirs, int level, uint32_t random);

/* ---- Engine: a computer player and analyst for every game ------------------------------------ */

typedef struct ttt_engine ttt_engine;

/*
 * Levels 0 to 10 follow a rule of thumb. On 3x3 they do so on level/10 of their moves and play at
 * random otherwise. Elsewhere they always take a win, from level 5 always block a four, and
 * overlook less and less. Levels 11 to 20 look ahead, each better than the last, up to perfect play
 * on 3x3 and full strength elsewhere. Choosing at a level up to 18 takes 1 MiB at most.
 */
#define TTT_LEVEL_EASY 0
#define TTT_LEVEL_MEDIUM 5
#define TTT_LEVEL_HARD 10
#define TTT_LEVEL_BEST 20

/* Lifts a limit on time, nodes or depth. Greater values are out of range. */
#define TTT_UNLIMITED 2147483647

/*
 * Options, none of them negative. A search ends at the first limit that it meets. Within a release,
 * the same calls with one seed, one thread and no time limit give the same moves on every platform.
 * Plain 3x3 needs no search, and nor does choosing at levels 0 to 10.
 */
#define TTT_OPT_LEVEL 1        /* 0 to 20, for ttt_engine_choose; default TTT_LEVEL_BEST */
#define TTT_OPT_SEED 2         /* restarts the random stream; by default each engine's differs */
#define TTT_OPT_TIME_MS 3      /* for one call, set-up included; default 1000; 0 is at once */
#define TTT_OPT_TIME_LEFT_MS 4 /* on the game clock, set before each move; default unlimited */
#define TTT_OPT_NODES 5        /* positions for one call, over all threads; default unlimited */
#define TTT_OPT_DEPTH 6        /* plies to look ahead, from 1; default unlimited */
#define TTT_OPT_THREADS 7      /* the most to use, 1 to 64; default 1, which starts no thread */
#define TTT_OPT_MEMORY 8       /* bytes, from 1 MiB; default 16 MiB; taken at the first search */

/* More options. Since 1.1. */
#define TTT_OPT_SHORTEST 9      /* 1 to go on until a proof's plies are exact, but not in choose */
#define TTT_OPT_PROOF 10        /* the kind of win that solve looks for; default TTT_PROOF_ANY */
#define TTT_OPT_BOOK 11         /* 0 to search without an opening book; default 1 */
#define TTT_OPT_INCREMENT_MS 12 /* what the game clock gains after each move; default 0 */

/*
 * Options for teaching. Since 1.2.
 *
 * HORIZON     A verdict blames nobody for a forced result that lies more plies off than this, from
 *             1. By default it is unlimited.
 * FOLD        With 1, analyze ranks only one of the moves that mirror each other. Default 0.
 * DIFFICULTY  is the TTT_DIFFICULTY_* of the puzzles to make. Default TTT_DIFFICULTY_ANY.
 */
#define TTT_OPT_HORIZON 13
#define TTT_OPT_FOLD 14
#define TTT_OPT_DIFFICULTY 15

/* How hard a puzzle's first move is to find, for a puzzle of its length. Since 1.2. */
#define TTT_DIFFICULTY_ANY 0
#define TTT_DIFFICULTY_EASY 1
#define TTT_DIFFICULTY_MEDIUM 2
#define TTT_DIFFICULTY_HARD 3

/* The TTT_OPT_HORIZON for a pupil who plays against `level`; unlimited from 11 on. Since 1.2. */
TTT_API int ttt_level_horizon(int level);

/*
 * Kinds of proof. With the last two, solve gives a win or else TTT_OUTCOME_UNKNOWN, and
 * TTT_OPT_SHORTEST looks only for shorter wins of that kind. Since 1.1.
 */
#define TTT_PROOF_ANY 0
#define TTT_PROOF_VCF 1 /* by continuous fours: each move threatens to make a line */
#define TTT_PROOF_VCT 2 /* by continuous threats: each move threatens a line or a VCF */

/* Keys for ttt_engine_info. The first four belong to a ranked move, the rest to the search. */
#define TTT_INFO_CELL 1    /* the move */
#define TTT_INFO_OUTCOME 2 /* of playing it; other than unknown, proven against every defence */
#define TTT_INFO_PLIES 3   /* a proven win or loss takes at most so many, the move included; or 0 */
#define TTT_INFO_SCORE 4   /* the expected result, 0 (lost) to 1000 (won); never a proof */
#define TTT_INFO_DEPTH 5   /* plies looked ahead; this and the next two are 0 without a search */
#define TTT_INFO_NODES 6   /* positions visited */
#define TTT_INFO_TIME_MS 7 /* time taken */

/*
 * More keys for the search. A move that was neither searched nor proven, as at levels 0 to 10, has
 * the score 500, which then says nothing. Since 1.1.
 *
 * DONE       is 1 once ttt_engine_resume would change nothing.
 * MIN_PLIES  It is proven that neither side can force a win in fewer plies; TTT_UNLIMITED in a
 *            proven draw. At rank 0 this speaks of the position, at another rank of the play that
 *            begins with its move. So a rank's PLIES are exact when they equal it, and a solve to
 *            TTT_OPT_DEPTH n has shown that there is no win in n when it exceeds n.
 * FLAW       is one of the first four TTT_FLAW_*, after ttt_engine_judge.
 */
#define TTT_INFO_DONE 8
#define TTT_INFO_MIN_PLIES 9
#define TTT_INFO_FLAW 10

/*
 * A key for a caller who searches in slices: the time that the game clock, or a match's, allots to
 * the move, whatever TTT_OPT_TIME_MS says. TTT_UNLIMITED without a clock or a search. Since 1.2.
 */
#define TTT_INFO_CLOCK_MS 11

/* Keys after ttt_engine_judge, and the last after a call that found a puzzle. Since 1.2. */
#define TTT_INFO_FLAWS 12       /* bit 1 << TTT_FLAW_* for each flaw that the move has */
#define TTT_INFO_THREAT 13      /* the TTT_THREAT_* that the move let the opponent make */
#define TTT_INFO_THREAT_CELL 14 /* and where; STATE if there is none */
#define TTT_INFO_DIFFICULTY 15  /* one of TTT_DIFFICULTY_*; _ANY if the key is forced */

/* Verdicts. Where the best move scores under 50, a quick loss is but an inaccuracy. Since 1.1. */
#define TTT_VERDICT_BEST 0       /* none is known to be better */
#define TTT_VERDICT_GOOD 1       /* it loses under 100 of the score */
#define TTT_VERDICT_INACCURACY 2 /* under 200; or it has a flaw that costs nothing */
#define TTT_VERDICT_MISTAKE 3    /* under 350; or it misses or allows a win within six plies */
#define TTT_VERDICT_BLUNDER 4    /* more; or it loses by a missed block */

/* What is wrong with a move, where that has a name. Since 1.1. */
#define TTT_FLAW_NONE 0
#define TTT_FLAW_MISSED_WIN 1   /* it lets a win go, or passes by a line that could be made */
#define TTT_FLAW_MISSED_BLOCK 2 /* it lets the opponent make a line that could be stopped */
#define TTT_FLAW_LOSING_MOVE 3  /* it loses a game that was not lost, or looks as if it does */

/* It leaves a threat to win unanswered, even in a game that was lost. Since 1.2. */
#define TTT_FLAW_IGNORED_THREAT 4

/* A new engine with the default options. One engine can serve games of any kinds in turn. */
TTT_API ttt_engine *ttt_engine_create(void);
TTT_API void ttt_engine_destroy(ttt_engine *engine);

/*
 * Sets one of TTT_OPT_*. Setting the seed, or changing the memory or the threads, makes the engine
 * forget earlier searches. Errors: STATE from within the callback, UNSUPPORTED for more than one
 * thread in a library built without threads.
 */
TTT_API int ttt_engine_set(ttt_engine *engine, int option, int64_t value);

/* The value of one of TTT_OPT_*. */
TTT_API int64_t ttt_engine_get(const ttt_engine *engine, int option);

/*
 * A legal move for the side to move, at the engine's level; under renju it may be TTT_PASS. The
 * move is not played, and becomes rank 0. Running into a limit is no error.
 * Errors: NOT_STARTED, FINISHED, MEMORY, STATE from within the callback or if ttt_engine_restrict
 * leaves no legal move.
 */
TTT_API int ttt_engine_choose(ttt_engine *engine, const ttt_game *game);

/*
 * A legal action for an opening's actor, at the engine's level; it is not taken. The limits hold
 * for a whole step, so each of ten offers gets a tenth, and with no limit at all a step takes 10 s.
 * A restriction is ignored. It makes many searches, and ttt_engine_info tells only of the last.
 * Errors: STATE once the opening is over or from within the callback, MEMORY. Since 1.1.
 */
TTT_API int ttt_engine_choose_action(ttt_engine *engine, const ttt_opening *opening);

/*
 * A legal action for a match's actor, in the opening or after it; it is not taken. It keeps to the
 * match's clock, which stands in for TTT_OPT_TIME_LEFT_MS and _INCREMENT_MS, and to the other
 * limits. If a seed was set, the random choices follow from that and the match alone, so a new
 * engine for each request plays as variedly as one that is kept.
 * Errors: as for ttt_engine_choose. Since 1.2.
 */
TTT_API int ttt_engine_choose_in_match(ttt_engine *engine, const ttt_match *match);

/*
 * Ranks the best moves at full strength for ttt_engine_info, and returns how many: 1 to `count`.
 * It may leave out hopeless moves. Errors: as for ttt_engine_choose.
 */
TTT_API int ttt_engine_analyze(ttt_engine *engine, const ttt_game *game, int count);

/*
 * The proven outcome for the side to move, or TTT_OUTCOME_UNKNOWN if the limits allow no proof.
 * After a proof, rank 0 holds a move that achieves it; without one, no move is ranked.
 * Errors: as for ttt_engine_choose.
 */
TTT_API int ttt_engine_solve(ttt_engine *engine, const ttt_game *game);

/*
 * Grades playing `cell`, at full strength, as one of TTT_VERDICT_*. Afterwards rank 0 is the best
 * move and rank 1 the judged one, which may be the same. The verdict is proven if both have an
 * outcome, and otherwise an estimate. Errors: those of ttt_game_move and ttt_engine_choose.
 * Since 1.1.
 */
TTT_API int ttt_engine_judge(ttt_engine *engine, const ttt_game *game, int cell);

/*
 * Whether the position is a puzzle: n if the side to move can force a win in n plies, in no fewer,
 * and by only one first move, which is then rank 0. It is 0 if that is not so or, unless
 * TTT_INFO_DONE is 1, not yet proven. Keep n small with TTT_OPT_DEPTH: each move more takes many
 * times as long. Errors: as for ttt_engine_choose. Since 1.1.
 */
TTT_API int ttt_engine_check_puzzle(ttt_engine *engine, const ttt_game *game);

/*
 * Plays games against itself, with the settings of `game`, until it finds such a puzzle of just
 * `plies` and TTT_OPT_DIFFICULTY, whose first move is not forced. A win in n moves is 2n - 1 plies,
 * or 2n under misere and for X under last reply. It puts that into `game`, with the moves that led
 * to it, and returns `plies`; or 0 if it meets a limit first. A call with the same settings and
 * plies then goes on, or hands over what ttt_engine_resume has found meanwhile. So a seed gives one
 * puzzle however the search is sliced. Errors: UNSUPPORTED if the game is known to have no such
 * puzzle, MEMORY, STATE from within the callback. Since 1.1.
 */
TTT_API int ttt_engine_make_puzzle(ttt_engine *engine, ttt_game *game, int plies);

/*
 * Goes on with the last search, on the engine's own copy of the game, and returns what its call
 * returns. Time and nodes are allowed afresh, as they are set now; other options stay as they were.
 * Errors: MEMORY; STATE from within the callback, before the first search, once the engine has
 * forgotten the last (see ttt_engine_set), and after ttt_engine_choose_action. Since 1.1.
 */
TTT_API int ttt_engine_resume(ttt_engine *engine);

/*
 * Limits choose and analyze to the legal ones of these first moves, until (NULL, 0) lifts the
 * limit. Analyze then leaves none out for being hopeless. Errors: STATE from within the callback.
 * Since 1.1.
 */
TTT_API int ttt_engine_restrict(ttt_engine *engine, const int32_t *cells, size_t count);

/*
 * The value for one of TTT_INFO_* from the last or the running search, for the side that was to
 * move. Rank 0 is the best move, and always serves for the keys that belong to the search. Nodes
 * and time add up over ttt_engine_resume. Errors: STATE if no move has that rank, as may be so
 * early in a search.
 */
TTT_API int64_t ttt_engine_info(const ttt_engine *engine, int rank, int key);

/*
 * Lists the expected line of play, from the ranked move on. It may stop short of the game's end. A
 * proven win runs to the winner's line, or under renju to a four that only a foul could block,
 * unless time ran out or over 64 moves were asked for.
 * Errors: as for ttt_engine_info.
 */
TTT_API int ttt_engine_variation(const ttt_engine *engine, int rank, int32_t *cells,
                                 size_t capacity);

/*
 * Has every search call `callback(data)` on the calling thread about every 10 ms; NULL removes
 * it. The callback may read ttt_engine_info and ttt_engine_variation, but must not change the game
 * or destroy either handle. When it returns non-zero the search ends with its best answer so far.
 * The engine keeps `data` without owning it. Errors: STATE from within the callback.
 */
TTT_API int ttt_engine_on_progress(ttt_engine *engine, int (*callback)(void *), void *data);

/* ---- Coach: reviews, answers to puzzles, and defences ---------------------------------------- */

/*
 * Grades every move of a match but its opening rule's and its first `preset`, and returns how many
 * moves it has. It spends about TTT_OPT_NODES on each, or 30,000 if that is unlimited, and most
 * where the game turned. The time limit and the callback only interrupt it: ttt_engine_resume goes
 * on until TTT_INFO_DONE, and the result is the same however it was sliced. The engine keeps the
 * review until the next. Errors: MEMORY, STATE from within the callback. Since 1.2.
 */
TTT_API int ttt_engine_review(ttt_engine *engine, const ttt_match *match, int preset);

/* Keys for ttt_engine_review_info that speak of one move, for the side that made it. Since 1.2. */
#define TTT_REVIEW_VERDICT 1 /* one of TTT_VERDICT_* */
#define TTT_REVIEW_FLAWS 2   /* this and the next two are as after ttt_engine_judge */
#define TTT_REVIEW_THREAT 3
#define TTT_REVIEW_THREAT_CELL 4
#define TTT_REVIEW_PUZZLE_PLIES 5 /* of a short forced win that the move missed, or 0 */

/* Keys for the best move at `rank` 0 and the played one at 1, as TTT_INFO_* are. Since 1.2. */
#define TTT_REVIEW_CELL 6
#define TTT_REVIEW_OUTCOME 7
#define TTT_REVIEW_PLIES 8
#define TTT_REVIEW_SCORE 9

/* Keys for the whole review, which ignore `move` and `rank`. Since 1.2. */
#define TTT_REVIEW_PROGRESS 10      /* from 0 to 1000, which is done */
#define TTT_REVIEW_DECISION 11      /* one of TTT_DECISION_* */
#define TTT_REVIEW_DECIDING_MOVE 12 /* the number of the move that lost the game, or 0 */

/* What decided a game. Since 1.2. */
#define TTT_DECISION_NONE 0      /* the game is drawn or unfinished, or the review is not done */
#define TTT_DECISION_MOVE 1      /* one move of the loser's */
#define TTT_DECISION_OPENING 2   /* it was lost before the loser's first graded move */
#define TTT_DECISION_OFF_BOARD 3 /* the loser stood well enough, but gave up or ran out of time */

/*
 * The value for one of TTT_REVIEW_*, of the game's move number `move`, from 1.
 * Errors: STATE before a review, for a move that is not graded or not yet, and for the cell of no
 * threat. Since 1.2.
 */
TTT_API int ttt_engine_review_info(const ttt_engine *engine, int move, int rank, int key);

/* As ttt_engine_variation, for a move's best line or the played one. Errors: STATE. Since 1.2. */
TTT_API int ttt_engine_review_variation(const ttt_engine *engine, int move, int rank,
                                        int32_t *cells, size_t capacity);

/* In place of a move's number: the last ttt_engine_judge, and the review as a whole. Since 1.2. */
#define TTT_JUDGED_MOVE 0
#define TTT_WHOLE_GAME (-1)

/*
 * Writes in English, in the game's own terms, the verdict on a move of the review and its reasons:
 * "Blunder: it ignores Black's open three, and loses in 2. Best was h8." For TTT_WHOLE_GAME it says
 * what decided the game. Errors: STATE if there is no such verdict. Since 1.2.
 */
TTT_API int ttt_engine_describe_verdict(const ttt_engine *engine, int move, char *text,
                                        size_t size);

/* What an answer to a puzzle is worth. Since 1.2. */
#define TTT_PUZZLE_UNKNOWN 0 /* not yet known: ttt_engine_resume searches on */
#define TTT_PUZZLE_RIGHT 1   /* it wins within the plies */
#define TTT_PUZZLE_SLOWER 2  /* it wins too, but later */
#define TTT_PUZZLE_WRONG 3   /* it does not win within them, and no later win was found */

/*
 * Checks playing `cell` where the side to move is to win within `plies`, and returns one of
 * TTT_PUZZLE_*. Rank 0 is then that move, and its variation goes on with the opponent's best reply,
 * unless the move ends the game. Errors: those of ttt_engine_judge. Since 1.2.
 */
TTT_API int ttt_engine_check_answer(ttt_engine *engine, const ttt_game *game, int cell, int plies);

/*
 * Where the opponent threatens to win by continuous threats, ranks every move that is not proven to
 * lose so, and returns how many, which may be 0. The list is final once TTT_INFO_DONE is 1.
 * Errors: STATE if no such threat is found, which ttt_engine_resume may be the first to know;
 * UNSUPPORTED under the variants; and those of ttt_engine_choose. Since 1.2.
 */
TTT_API int ttt_engine_defences(ttt_engine *engine, const ttt_game *game);

/* ---- Board: squares of three states for any game, such as reversi or draughts ---------------- */

typedef struct ttt_board ttt_board;

/* A new, empty 3x3 board. */
TTT_API ttt_board *ttt_board_create(void);
TTT_API void ttt_board_destroy(ttt_board *board);

/* Sets the size, from 1x1, and clears the board. Errors: LIMIT past 2^20 squares, MEMORY. */
TTT_API int ttt_board_resize(ttt_board *board, int width, int height);

/* Puts `mark` on `cell`, whatever was there; TTT_NONE clears the square. Errors: OFF_BOARD. */
TTT_API int ttt_board_set_mark(ttt_board *board, int cell, int mark);

/* The mark on `cell`, or TTT_NONE if it is empty. Errors: OFF_BOARD. */
TTT_API int ttt_board_mark(const ttt_board *board, int cell);

/* Clears every square. */
TTT_API int ttt_board_clear(ttt_board *board);

/* The size, in squares. */
TTT_API int ttt_board_width(const ttt_board *board);
TTT_API int ttt_board_height(const ttt_board *board);

/* ---- Players: names, marks, who opens and who is next, for any number of players ------------- */

typedef struct ttt_players ttt_players;

/* A new, empty list of players. */
TTT_API ttt_players *ttt_players_create(void);
TTT_API void ttt_players_destroy(ttt_players *players);

/*
 * Adds a player and returns their index, from 0. The name is copied; NULL is "anonymous". The
 * mark may be TTT_NONE, and players may share one. Errors: MEMORY.
 */
TTT_API int ttt_players_add(ttt_players *players, const char *name, int mark);

/* How many players there are. */
TTT_API int ttt_players_count(const ttt_players *players);

/*
 * Starts a round, opened by the player after the last opener (player 0 the first time), and returns
 * their index. Errors: STATE without players.
 */
TTT_API int ttt_players_start(ttt_players *players);

/* As ttt_players_start, but `seed` decides who opens. Rotation goes on from there. */
TTT_API int ttt_players_start_random(ttt_players *players, uint64_t seed);

/* The index of the player whose turn it is. Errors: NOT_STARTED before the first round. */
TTT_API int ttt_players_current(const ttt_players *players);

/* Hands the turn to the next index, or back to 0, and returns that. Errors: NOT_STARTED. */
TTT_API int ttt_players_advance(ttt_players *players);

/* The index of the first player with `mark`; pairs with ttt_game_turn. Errors: STATE if none. */
TTT_API int ttt_players_find(const ttt_players *players, int mark);

/* Writes a player's name. */
TTT_API int ttt_players_name(const ttt_players *players, int index, char *text, size_t size);

/* Renames a player, as ttt_players_add names one. Errors: MEMORY. */
TTT_API int ttt_players_set_name(ttt_players *players, int index, const char *name);

/* A player's mark. */
TTT_API int ttt_players_mark(const ttt_players *players, int index);

/* Gives a player another mark, which may be TTT_NONE. */
TTT_API int ttt_players_set_mark(ttt_players *players, int index, int mark);

/* ---- Record: games as text ------------------------------------------------------------------- */

typedef struct ttt_record ttt_record;

/* Formats. docs/formats.md describes them and the limits on what is read. */
#define TTT_FORMAT_AUTO 0     /* for reading: whichever of the others the text is in */
#define TTT_FORMAT_SGF 1      /* the save format, which holds all that a record has */
#define TTT_FORMAT_PSQ 2      /* Piskvork and Gomocup */
#define TTT_FORMAT_MOVES 3    /* "h8 i9" or "h8i9", a game a line */
#define TTT_FORMAT_POSITION 4 /* "x.o/.x./... o k=3 freestyle" */
#define TTT_FORMAT_RENLIB 5   /* a RenLib library, which is binary. Since 1.1 */
#define TTT_FORMAT_COLUMNS 6  /* "4453", a game with gravity a line. Since 1.1 */

/* A new record with no games. */
TTT_API ttt_record *ttt_record_create(void);
TTT_API void ttt_record_destroy(ttt_record *record);

/*
 * Replaces the record's games with those in the `length` bytes at `text`, and returns how many.
 * Each game of a collection and each variation counts as one; a main line comes first. The text
 * may be UTF-8 or UTF-16. Whether its moves are legal shows only in ttt_record_replay.
 * Errors: SYNTAX, also for no games; UNSUPPORTED for a kind of file or game; FROM_ZERO, LIMIT,
 * MEMORY.
 */
TTT_API int ttt_record_read(ttt_record *record, int format, const char *text, size_t length);

/* What a user can say of a file that does not say it itself. These are bits. Since 1.2. */
#define TTT_READ_FROM_ZERO 1 /* columns count from 0 */
#define TTT_READ_ANY_GM 2    /* SGF is of our kind of game, whatever its "GM" says */

/*
 * As ttt_record_read, with TTT_READ_* `flags`. Unless it is NULL, `charset` is that of the text,
 * whatever the file states or looks like, but for a tree that says UTF-8 and plainly is. Since 1.2.
 */
TTT_API int ttt_record_read_with(ttt_record *record, int format, int flags, const char *charset,
                                 const char *text, size_t length);

/*
 * Configures `game` for game `index`, from 0, and plays it out. Settings that the text leaves open
 * stay the game's own, but for the few that docs/formats.md lists: SGF means k = 5, say, or its
 * board's shorter side if that is less, and a library means renju. A stated result ends a game that
 * is still in play, and a foul as the last move loses it.
 * Errors: those of ttt_game_configure and ttt_game_move, TURN for a move out of turn, SYNTAX for
 * one that is no point, LIMIT for too large a board. Unlike other calls, at an illegal move or
 * set-up it leaves `game` played up to there.
 */
TTT_API int ttt_record_replay(ttt_record *record, int index, ttt_game *game);

/* Appends a copy of `game` and returns its index. Errors: NOT_STARTED, LIMIT, MEMORY. */
TTT_API int ttt_record_add(ttt_record *record, const ttt_game *game);

/*
 * Writes all the games, in any format but TTT_FORMAT_AUTO. Text is in each tree's charset, which is
 * UTF-8 unless the file's was not. RenLib holds NUL bytes, so go by the length. Errors: UNSUPPORTED
 * if the format cannot hold the games, CHARSET for a library of text in two charsets, STATE without
 * games, LIMIT, MEMORY.
 */
TTT_API int ttt_record_write(ttt_record *record, int format, char *text, size_t size);

/* How many games the record holds. */
TTT_API int ttt_record_count(const ttt_record *record);

/*
 * Writes a game's tag as UTF-8, or "" if it has none. The keys are those of SGF's game-info
 * properties, in capitals: "PB" and "PW" for the names of X and O, "DT" for the date, and so on.
 */
TTT_API int ttt_record_tag(const ttt_record *record, int index, const char *key, char *value,
                           size_t size);

/*
 * Sets a game's tag, which its whole tree shares, to a copy of `value`; NULL or a blank removes it.
 * Errors: ARGUMENT unless it is UTF-8 without control characters ("GC" may hold line feeds),
 * UNSUPPORTED for "RU" and "RE", which follow from the game, CHARSET or ASSUMED for text past ASCII
 * in a tree that is not UTF-8 (ttt_record_set_text converts one), LIMIT, MEMORY.
 */
TTT_API int ttt_record_set_tag(ttt_record *record, int index, const char *key, const char *value);

/*
 * Writes one line of English, safe to print, about the last read, write, replay or edit: where and
 * why it failed, or else what it found odd, assumed or left out. Each of those replaces the
 * message, even when it fails. It is "" when there is nothing to tell.
 */
TTT_API int ttt_record_message(const ttt_record *record, char *text, size_t size);

/* The format that was last read, or SGF. docs/formats.md lists the kin of each. Since 1.1. */
TTT_API int ttt_record_format(const ttt_record *record);

/* How many kinds of things the message lists as left out; 0 means no loss. Since 1.1. */
TTT_API int ttt_record_omissions(const ttt_record *record);

/* ---- Record trees: variations, comments and every other property ----------------------------- */

/*
 * A record holds SGF trees, whatever it was read from, and game i is the line to its i-th leaf. A
 * node is a positive number that is good until it is removed or the record is read again.
 * Since 1.1.
 */
#define TTT_NO_NODE 0

/* The last node of game `index`; and the index of the first game through `node`. Since 1.1. */
TTT_API int ttt_record_leaf(ttt_record *record, int index);
TTT_API int ttt_record_index(ttt_record *record, int node);

/*
 * A node's root, its parent, its first child (the main line) and its next sibling, or TTT_NO_NODE,
 * in constant time. The roots are siblings, and the children of TTT_NO_NODE. Since 1.1.
 */
TTT_API int ttt_record_root(const ttt_record *record, int node);
TTT_API int ttt_record_parent(const ttt_record *record, int node);
TTT_API int ttt_record_child(const ttt_record *record, int node);
TTT_API int ttt_record_sibling(const ttt_record *record, int node);

/*
 * A node's move, legal or not, as TTT_PASS or a cell of `game`, into which any node of the tree has
 * been replayed. Errors: STATE if it has none, OFF_BOARD, SYNTAX if it is no point. Since 1.1.
 */
TTT_API int ttt_record_node_move(const ttt_record *record, int node, const ttt_game *game);

/*
 * How many first moves of the line through `node` were set by a referee or under an opening rule,
 * so that they are not to be judged. In a game whose moves are timed, a referee's took no time.
 * Since 1.1.
 */
TTT_API int ttt_record_preset_moves(const ttt_record *record, int node);

/*
 * As ttt_record_replay, but up to any node, and past whatever breaks the rules: such a move joins
 * the set-up where its stone can stand, and the message names the first. Returns how many there
 * were. Errors: those of ttt_game_configure, LIMIT for too large a board. Since 1.1.
 */
TTT_API int ttt_record_replay_to(ttt_record *record, int node, ttt_game *game);

/*
 * Plays `cell` in `game`, which stands at `node`, and returns the child with that move, which is
 * added as the last if there is none. Errors: those of ttt_game_move, STATE if the game has
 * another board than the tree, LIMIT, MEMORY. Since 1.1.
 */
TTT_API int ttt_record_play(ttt_record *record, int node, ttt_game *game, int cell);

/*
 * Enters a game that was replayed to `node` and then taken back, played on or ended, and returns
 * its last node. New moves become a variation, and nothing is removed. Errors: NOT_STARTED, STATE
 * if it has other settings or another start (ttt_record_add takes those), LIMIT, MEMORY. Since 1.1.
 */
TTT_API int ttt_record_add_line(ttt_record *record, int node, const ttt_game *game);

/*
 * Enters a match, with its opening and its clocks, and returns its last node. It goes on from
 * `node`, as in ttt_record_add_line, and after a swap the tree's players change colours. It gets a
 * tree of its own under TTT_NO_NODE, or if it has other settings, another start or another opening
 * than the line to `node`. An open request is not kept. Errors: LIMIT, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_add_match(ttt_record *record, int node, const ttt_match *match);

/*
 * As ttt_record_replay_to, but into a match, with the opening and the clocks that were saved.
 * Settings that the text leaves open stay the match's own. An opening that does not fit the moves,
 * or a clock that cannot be read, is left out, and counts in ttt_record_omissions. Since 1.2.
 */
TTT_API int ttt_record_replay_match(ttt_record *record, int node, ttt_match *match);

/*
 * Adds an empty last child, for a set-up, say, and returns it. Under TTT_NO_NODE it begins a tree.
 * Errors: LIMIT, MEMORY. Since 1.1.
 */
TTT_API int ttt_record_add_node(ttt_record *record, int parent);

/*
 * Adds a last child that sets up the position of `to`, and returns it. `game` stands at `node`.
 * Errors: NOT_STARTED for `to`, STATE if the games differ in their settings or have another board
 * than the tree, LIMIT, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_add_set_up(ttt_record *record, int node, const ttt_game *game,
                                  const ttt_game *to);

/*
 * Copies `node` of `from`, with all below it, to be the last child of `parent`, and returns the
 * copy. `from` is another record. Under TTT_NO_NODE it becomes a tree, with its settings and its
 * charset, so a branch that is copied out before it is removed can be put back.
 * Errors: UNSUPPORTED between charsets that may differ, OFF_BOARD if a move list has more rows than
 * the board, LIMIT, MEMORY. Since 1.1.
 */
TTT_API int ttt_record_graft(ttt_record *record, int parent, const ttt_record *from, int node);

/*
 * Copies the line from the root to `node` of `from`, which is another record, as a new tree, and
 * returns its last node. A result comes along only if it is that line's. Errors: LIMIT, MEMORY.
 * Since 1.2.
 */
TTT_API int ttt_record_copy_line(ttt_record *record, const ttt_record *from, int node);

/* Removes a node and all below it; for a root, the tree. Since 1.1. */
TTT_API int ttt_record_remove(ttt_record *record, int node);

/* Makes the line through `node` the main line of its tree. Since 1.1. */
TTT_API int ttt_record_promote(ttt_record *record, int node);

/* Moves a node to place `rank` among its siblings, from 0, and returns its old one. Since 1.1. */
TTT_API int ttt_record_reorder(ttt_record *record, int node, int rank);

/*
 * States the settings that a node's tree leaves open; those that it states stay. Pass -1 for what
 * is to stay open, with width and height alike. Errors: UNSUPPORTED for rules that are unknown or
 * do not combine and for a tree of another game, OFF_BOARD if a move list has more rows, LIMIT,
 * MEMORY. Since 1.1.
 */
TTT_API int ttt_record_settle(ttt_record *record, int node, int width, int height, int k,
                              int rules);

/* Writes the keys of a node's properties, in order and each once, as in "B C LB". Since 1.1. */
TTT_API int ttt_record_keys(const ttt_record *record, int node, char *text, size_t size);

/*
 * As the `index` of a value to read: all of the property's, with a NUL between each and the next.
 * Prefer it to a loop, since each call with an index walks the node from its start. Since 1.2.
 */
#define TTT_ALL_VALUES (-2)

/*
 * Writes value `index`, from 0, of a node's property, without SGF's escapes and with LF line ends.
 * It is in the tree's charset, and may hold control characters. Errors: STATE if there is no such
 * value. Since 1.1.
 */
TTT_API int ttt_record_property(const ttt_record *record, int node, const char *key, int index,
                                char *value, size_t size);

/*
 * The first gives a property this one value, or with NULL removes it. The second adds a value. A
 * key is capitals and digits, and a value is text in the tree's charset. As in reading, a value
 * that makes no sense is kept, and the message says so. Errors: STATE for a second move in a node,
 * or for stones or "SZ" in a move list whose size is not settled; UNSUPPORTED for a "GM" of another
 * game, too large an "SZ" or an unknown word in "KR"; LIMIT, MEMORY. Since 1.1.
 */
TTT_API int ttt_record_set_property(ttt_record *record, int node, const char *key,
                                    const char *value);
TTT_API int ttt_record_add_property(ttt_record *record, int node, const char *key,
                                    const char *value);

/*
 * Writes the charset of a node's tree as iconv names it: "UTF-8", unless the file's text is in one
 * that the library keeps unconverted. Setting the root's "CA" names another. Since 1.1.
 */
TTT_API int ttt_record_charset(const ttt_record *record, int node, char *text, size_t size);

/* ---- Record merging and undo ----------------------------------------------------------------- */

/* How to merge. These are bits. Since 1.2. */
#define TTT_MERGE_FOLD 1   /* turn and reflect lines so that they meet */
#define TTT_MERGE_UNIQUE 2 /* drop a game if another has all its moves, and all its tags if any */

/*
 * Joins all the trees of `record` and of `from`, which may be NULL, into one for each board and set
 * of rules, and returns how many games there are. Each keeps its tags and its result, in a node at
 * its end. A tree whose text is not UTF-8, or that cannot be played, stays apart. Where games share
 * a node and differ in a value, such as a time, the first is kept, and ttt_record_omissions tells.
 * All nodes get new numbers, and the cost is that of both records, so graft many into one and merge
 * once. Errors: UNSUPPORTED for an unknown flag, LIMIT, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_merge(ttt_record *record, const ttt_record *from, int flags);

/*
 * Begins a step of undo, which holds every edit until the next checkpoint, undo or redo. A step
 * without edits does not count. `node` is where the user stands, or TTT_NO_NODE. A record keeps
 * its steps from its first checkpoint until it is read again. Errors: MEMORY. Since 1.2.
 */
TTT_API int ttt_record_checkpoint(ttt_record *record, int node);

/*
 * Takes back the last step, or makes it again, at the cost of what it changed. Every node and byte
 * is then as it was, and has the same number. An edit drops the steps that could be redone. Undo
 * returns the checkpoint's node. Redo returns the last node that the step added; or else the
 * checkpoint's, or its nearest ancestor that is left. Either may be TTT_NO_NODE.
 * Errors: STATE if there is no such step, MEMORY for undo. Since 1.2.
 */
TTT_API int ttt_record_undo(ttt_record *record);
TTT_API int ttt_record_redo(ttt_record *record);

/* Keys for ttt_record_info. Since 1.2. */
#define TTT_RECORD_UNDOS 1    /* how many steps of editing can be undone */
#define TTT_RECORD_REDOS 2    /* and redone */
#define TTT_RECORD_REVISION 3 /* an edit gives a new one; undo and redo, an earlier one */

/* The value for one of TTT_RECORD_*. All are 0 until an edit follows a checkpoint. Since 1.2. */
TTT_API int ttt_record_info(const ttt_record *record, int key);

/* ---- Record text and files: converting charsets, and losing nothing -------------------------- */

/*
 * The caller's one strict call to its platform's converter. It turns `length` bytes in `charset`
 * into UTF-8 at `text`, where `size` is always enough, and returns their length; no NUL is needed.
 * It returns TTT_E_UNSUPPORTED if it does not know the name, and TTT_E_CHARSET if the bytes are not
 * in that charset. The library tries each name under which iconv, Python, JavaScript and .NET know
 * a charset. The converter must not use the record. NULL is one that knows no name. Since 1.2.
 */
typedef int (*ttt_converter)(void *data, const char *charset, const char *bytes, size_t length,
                             char *text, size_t size);

/* What is known of a tree's charset. Since 1.2. */
#define TTT_CHARSET_UTF8 0    /* its text is UTF-8 */
#define TTT_CHARSET_STATED 1  /* the file or the caller named another */
#define TTT_CHARSET_ASSUMED 2 /* it is a guess: good for showing text, never for rewriting it */

/* One of TTT_CHARSET_* for a node's tree; for TTT_NO_NODE, the highest of any tree. Since 1.2. */
TTT_API int ttt_record_charset_state(const ttt_record *record, int node);

/*
 * Turns all the text of a node's tree into UTF-8, or none of it, and sets its "CA". The text is
 * taken to be in `charset`, or if that is NULL in the stated one; a tree in UTF-8 keeps its text.
 * For TTT_NO_NODE it does so for each tree that it can, and returns how many it could not.
 * Errors: ASSUMED if nobody has stated the charset, CHARSET if a value is not in it, UNSUPPORTED if
 * the converter does not know it, LIMIT, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_recode(ttt_record *record, int node, const char *charset,
                              ttt_converter convert, void *data);

/*
 * Writes a few lines, safe to print, of the text that ttt_record_recode would make, so that a user
 * can choose a charset. NULL is the tree's own, even an assumed one. TTT_NO_NODE is every tree.
 * Errors: CHARSET and UNSUPPORTED where that call would give them, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_preview(const ttt_record *record, int node, const char *charset,
                               ttt_converter convert, void *data, char *text, size_t size);

/*
 * As the `index` of a value: the tag that holds at the node, as for ttt_record_tag. "RE" is the
 * result of the main line through the node, such as "B+R", "W+" or "0"; to set other text gives
 * ARGUMENT. Since 1.2.
 */
#define TTT_AS_TAG (-1)

/*
 * As ttt_record_property, but always in UTF-8, with U+FFFD for what does not convert. It is for
 * showing, and changes nothing. Errors: STATE if there is no such value, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_text(const ttt_record *record, int node, const char *key, int index,
                            ttt_converter convert, void *data, char *text, size_t size);

/*
 * The next node after `node`, or from the start for TTT_NO_NODE, whose comments, name, labels and
 * tags hold each of the `words` among them; or TTT_NO_NODE. Parents come first. A word may be part
 * of a longer one, and its case is ignored. Errors: LIMIT past 255 bytes, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_search(const ttt_record *record, int node, const char *words,
                              ttt_converter convert, void *data);

/*
 * Stores UTF-8: as ttt_record_set_property if `index` is 0, as ttt_record_add_property if it is
 * more, and as ttt_record_set_tag for TTT_AS_TAG. Text past ASCII first turns the tree into UTF-8.
 * Errors: those of that call and of ttt_record_recode. Since 1.2.
 */
TTT_API int ttt_record_set_text(ttt_record *record, int node, const char *key, int index,
                                const char *text, ttt_converter convert, void *data);

/*
 * Whether a file may go from the `old` bytes to `text` with no game, line, property or letter lost,
 * in whatever formats and charsets. What cannot be read whole is kept only if `text` begins with
 * it, and an empty file holds nothing. The record only takes the message, which says what would be
 * lost. Errors: LOSS if anything would be, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_check_replace(ttt_record *record, const char *old, size_t old_length,
                                     const char *text, size_t length, ttt_converter convert,
                                     void *data);

/*
 * As ttt_record_write, but writes all that the `old` bytes of a file hold, and then the games. The
 * file keeps its own format, so `format` is only for an empty one. Errors: LOSS if it is no record
 * or cannot be added to, and those of ttt_record_write. Since 1.2.
 */
TTT_API int ttt_record_append(ttt_record *record, int format, const char *old, size_t old_length,
                              char *text, size_t size);

/* ---- Record teaching: reviews, puzzles and diagrams in a tree -------------------------------- */

/*
 * Writes the engine's review into the line that ends at `node`: each verdict as a mark and a
 * comment, and better lines as variations. It replaces what an earlier review wrote there, and
 * nothing else. Errors: STATE without a finished review of those moves, LIMIT, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_annotate(ttt_record *record, int node, const ttt_engine *engine);

/*
 * Adds a tree for the puzzle that the engine has just made or checked in `game`, with its answer,
 * and returns the node of its position. Errors: STATE if there is none, LIMIT, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_add_puzzle(ttt_record *record, const ttt_game *game,
                                  const ttt_engine *engine);

/*
 * The plies of the puzzle that is set at `node`, whose answer is the main line from there; or 0 if
 * none is. Since 1.2.
 */
TTT_API int ttt_record_puzzle(const ttt_record *record, int node);

/* The next node that sets a puzzle, or TTT_NO_NODE, which also asks for the first. Since 1.2. */
TTT_API int ttt_record_next_puzzle(const ttt_record *record, int node);

/* What a node can draw on a cell: SGF's "TR", "CR", "SQ", "MA" and "SL". Since 1.2. */
#define TTT_SIGN_NONE 0
#define TTT_SIGN_TRIANGLE 1
#define TTT_SIGN_CIRCLE 2
#define TTT_SIGN_SQUARE 3
#define TTT_SIGN_CROSS 4
#define TTT_SIGN_DOT 5

/*
 * The first lists the sign that `node` puts on each cell of the game's board; of several, the
 * highest. The second gives a cell this sign alone. Its errors: OFF_BOARD, STATE if the game has
 * another board than the tree, LIMIT, MEMORY. Since 1.2.
 */
TTT_API int ttt_record_signs(const ttt_record *record, int node, const ttt_game *game,
                             uint8_t *signs, size_t capacity);
TTT_API int ttt_record_set_sign(ttt_record *record, int node, const ttt_game *game, int cell,
                                int sign);

/*
 * Lists the arrows and lines that `node` draws on the game's board, SGF's "AR" and "LN". Each takes
 * three numbers: the cell that it starts from, the cell that it ends on, and 1 if it has a head.
 * The result counts the numbers. A value that is not two different cells is passed over. Since 1.2.
 */
TTT_API int ttt_record_arrows(const ttt_record *record, int node, const ttt_game *game,
                              int32_t *numbers, size_t capacity);

/*
 * The first writes the label that `node` puts on a cell, or "", as ttt_record_text would; of
 * several, the first. The second gives a cell this label alone, and NULL or "" leaves it none. A
 * move's label is in its parent. Errors: OFF_BOARD, MEMORY; for the second also STATE if the game
 * has another board than the tree, and those of ttt_record_set_text. Since 1.2.
 */
TTT_API int ttt_record_label(const ttt_record *record, int node, const ttt_game *game, int cell,
                             ttt_converter convert, void *data, char *text, size_t size);
TTT_API int ttt_record_set_label(ttt_record *record, int node, const ttt_game *game, int cell,
                                 const char *label, ttt_converter convert, void *data);

/*
 * As ttt_game_diagram, with the labels and signs of `node`, to which `game` has been replayed. Text
 * is converted as by ttt_record_text. Errors: MEMORY. Since 1.2.
 */
TTT_API int ttt_record_diagram(const ttt_record *record, int node, const ttt_game *game, int flags,
                               ttt_converter convert, void *data, char *svg, size_t size);

/* ---- Book: positions, and what was played in them -------------------------------------------- */

/*
 * An index of records by position: the settings, the stones and the side to move. It finds one
 * under any symmetry and order of moves, and answers for the board as the caller has it. It keeps
 * node numbers but no record, so a program that shows nodes has a book for each record.
 * A game that is not started gives TTT_E_NOT_STARTED. docs/books.md has more. Since 1.2.
 */
typedef struct ttt_book ttt_book;

/* In place of a cell: the position itself, whatever was played in it. Since 1.2. */
#define TTT_BOOK_ANY_MOVE (-1)

/* Keys for ttt_book_info. All speak for the side to move. Since 1.2. */
#define TTT_BOOK_GAMES 1   /* each line of a tree counts, also one without a result */
#define TTT_BOOK_WINS 2    /* those of the games that it won */
#define TTT_BOOK_DRAWS 3   /* drew */
#define TTT_BOOK_LOSSES 4  /* and lost */
#define TTT_BOOK_SCORE 5   /* the stored score, 0 (lost) to 1000 (won); STATE if there is none */
#define TTT_BOOK_OUTCOME 6 /* one of TTT_OUTCOME_*, known if that score is proven */
#define TTT_BOOK_GOOD 7    /* 1 if the move is marked as good, or has RenLib's mark */
#define TTT_BOOK_BAD 8     /* 1 if it is marked as bad or doubtful */

/* A new, empty book. Since 1.2. */
TTT_API ttt_book *ttt_book_create(void);
TTT_API void ttt_book_destroy(ttt_book *book);

/*
 * Makes ttt_book_add take only some games from now on. Each word of `player` must be a word of the
 * name of `mark`, or of either side for TTT_NONE, whatever its case. The date must lie from `since`
 * to `until`, which are like "2019", "2019-05" or "2019-05-17". NULL or "" asks for nothing.
 * Errors: SYNTAX for a date, LIMIT for a name past 255 bytes. Since 1.2.
 */
TTT_API int ttt_book_filter(ttt_book *book, const char *player, int mark, const char *since,
                            const char *until);

/*
 * Adds the games through `node`, which is a root, a branch that is new, or TTT_NO_NODE for all, and
 * returns how many. They are read as by ttt_record_replay_to into a game with these `settings`, and
 * those that it refuses are passed over. Errors: LIMIT past 32,000,000 nodes in the book or 4,096
 * in one line, MEMORY. Since 1.2.
 */
TTT_API int ttt_book_add(ttt_book *book, ttt_record *record, int node, const ttt_game *settings);

/*
 * Lists the moves that were played in the position, the most played first: TTT_MAX_CELLS + 1 at
 * most. Moves that are alike in a symmetric position count as one, the lowest cell. Since 1.2.
 */
TTT_API int ttt_book_moves(const ttt_book *book, const ttt_game *game, int32_t *cells,
                           size_t capacity);

/*
 * The value for one of TTT_BOOK_*, of playing `cell` or of TTT_BOOK_ANY_MOVE. What the book does
 * not have has 0 games. Errors: OFF_BOARD. Since 1.2.
 */
TTT_API int64_t ttt_book_info(const ttt_book *book, const ttt_game *game, int cell, int key);

/*
 * Lists the nodes that have the position, in the order added, but none above a branch that was
 * added alone. Unless it is NULL, `symmetries` gets for each the lowest symmetry that takes the
 * node's cells to those of `game`. Since 1.2.
 */
TTT_API int ttt_book_nodes(const ttt_book *book, const ttt_game *game, int32_t *nodes,
                           uint8_t *symmetries, size_t capacity);

/*
 * Whether a new move from `node` runs into another line of the book's `record`. `game` stands after
 * that move, and the result is a node with its position. One in the same tree comes first, then one
 * that goes on, and none on the line to `node` counts. `symmetry` is set as by ttt_book_nodes.
 * Errors: STATE if there is none. Since 1.2.
 */
TTT_API int ttt_book_transposition(const ttt_book *book, const ttt_record *record, int node,
                                   const ttt_game *game, uint8_t *symmetry);

/*
 * Lists the last node of each game that TTT_BOOK_GAMES counts. If `game` is NULL, it lists those of
 * every game in the book, in the order added. Errors: OFF_BOARD. Since 1.2.
 */
TTT_API int ttt_book_games(const ttt_book *book, const ttt_game *game, int cell, int32_t *leaves,
                           size_t capacity);

/*
 * A legal move from the book, by its marks, scores and results. `random` is 32 evenly spread bits.
 * Errors: FINISHED, STATE if the book has no move here that is worth playing. Since 1.2.
 */
TTT_API int ttt_book_choose(const ttt_book *book, const ttt_game *game, uint32_t random);

/* ---- Peer: network play without sockets ------------------------------------------------------ */

/*
 * One end of a connection, with its own game. The application moves the bytes and keeps the
 * time-outs. Each end checks every move and works out the result itself. docs/protocol.md
 * specifies the wire. A peer speaks its version 1, unless ttt_peer_introduce asks for more.
 */
typedef struct ttt_peer ttt_peer;

/* Answers to an offer. */
#define TTT_ANSWER_ACCEPT 1
#define TTT_ANSWER_DECLINE 2
#define TTT_ANSWER_BUSY 3

/*
 * Events. This side's calls raise them too, so that an application redraws in one place. They wait
 * in order, but the state and the game are always the latest, and may be past the event taken.
 */
#define TTT_EVENT_NONE 0
#define TTT_EVENT_OFFERED 1    /* either side offered a game; TTT_PEER_STATE says which */
#define TTT_EVENT_STARTED 2    /* an offer was accepted */
#define TTT_EVENT_DECLINED 3   /* an offer was turned down; TTT_PEER_REASON says why */
#define TTT_EVENT_MOVED 4      /* either side moved */
#define TTT_EVENT_LAST_REPLY 5 /* X has a line, and O has one more move */
#define TTT_EVENT_FINISHED 6   /* the game is over */
#define TTT_EVENT_CLOSED 7     /* the connection is over; TTT_PEER_REASON says why */

/* Events that only come after ttt_peer_introduce. Since 1.1. */
#define TTT_EVENT_GREETED 8     /* TTT_PEER_VERSION and ttt_peer_name have their values */
#define TTT_EVENT_ACTED 9       /* either side took an action of the opening */
#define TTT_EVENT_ASKED 10      /* either side made a request; TTT_PEER_REQUEST says what */
#define TTT_EVENT_REFUSED 11    /* a request was turned down; TTT_PEER_REASON_MINE says by whom */
#define TTT_EVENT_TAKEN_BACK 12 /* the game, and perhaps its opening, went back */

/* Requests. Since 1.1. */
#define TTT_REQUEST_NONE 0
#define TTT_REQUEST_DRAW 1
#define TTT_REQUEST_TAKEBACK 2 /* of the asker's last move or action, and of all that followed */

/* Keys for ttt_peer_info. */
#define TTT_PEER_STATE 1       /* one of TTT_STATE_* */
#define TTT_PEER_MY_MARK 2     /* in the present or the last game; TTT_NONE before the first */
#define TTT_PEER_REASON 3      /* one of TTT_REASON_*; see ttt_peer_next_event */
#define TTT_PEER_REASON_MINE 4 /* 1 if this side gave that reason, 0 if the other did */
#define TTT_PEER_OFFER_WIDTH 5 /* this and the next four describe the open offer */
#define TTT_PEER_OFFER_HEIGHT 6
#define TTT_PEER_OFFER_K 7
#define TTT_PEER_OFFER_RULES 8
#define TTT_PEER_OFFER_MY_MARK 9 /* the mark that this side would play */

/* More keys. Since 1.1. */
#define TTT_PEER_VERSION 10 /* the one that both sides speak; 0 until the other has greeted */
#define TTT_PEER_OPENING 11 /* this and the next three: of the open offer, or else of the game */
#define TTT_PEER_GAME_MS 12
#define TTT_PEER_INCREMENT_MS 13
#define TTT_PEER_MOVE_MS 14
#define TTT_PEER_MY_SEAT 15       /* in the game's opening: 0 if this side began as X, or 1 */
#define TTT_PEER_THEIR_TIME_MS 16 /* on the other side's clock, as it last told */
#define TTT_PEER_REQUEST 17       /* the one that awaits an answer, or TTT_REQUEST_NONE */
#define TTT_PEER_REQUEST_MINE 18  /* 1 if this side made it */

/* States, as TTT_PEER_STATE gives them. */
#define TTT_STATE_IDLE 0      /* no game is on and no offer is open */
#define TTT_STATE_OFFERING 1  /* this side's offer awaits an answer */
#define TTT_STATE_OFFERED 2   /* the other side's offer awaits ttt_peer_answer */
#define TTT_STATE_PLAYING 3   /* a game is on */
#define TTT_STATE_RESIGNING 4 /* this side's resignation awaits its acknowledgement */
#define TTT_STATE_CLOSED 5    /* the connection is over, though bytes may wait to be drained */

/* Reasons for a decline or a close. The other side hears the last three as TTT_REASON_PROTOCOL. */
#define TTT_REASON_NONE 0
#define TTT_REASON_DECLINED 1     /* the offer was not wanted */
#define TTT_REASON_BUSY 2         /* a game is on with someone else */
#define TTT_REASON_UNSUPPORTED 3  /* the offered game is not one that the library plays */
#define TTT_REASON_QUIT 4         /* the player left */
#define TTT_REASON_LOST 5         /* the link broke or timed out */
#define TTT_REASON_VERSION 6      /* the two sides share no version of the protocol */
#define TTT_REASON_PROTOCOL 7     /* a malformed or misplaced message */
#define TTT_REASON_OUT_OF_TURN 8  /* a move out of turn */
#define TTT_REASON_ILLEGAL_MOVE 9 /* a move against the rules */
#define TTT_REASON_LONG_LINE 10   /* a line of more than 256 bytes */

/* A new peer, its greeting ready to be drained. `dialed` is non-zero on the side that connected. */
TTT_API ttt_peer *ttt_peer_create(int dialed);
TTT_API void ttt_peer_destroy(ttt_peer *peer);

/*
 * Offers a game, or a rematch, with the size, k and rules of `settings`, in which this side plays
 * `my_mark` and X moves first. If two offers cross, the dialer's stands. Errors: STATE unless idle,
 * MEMORY, LIMIT while too many bytes or events wait to be taken.
 */
TTT_API int ttt_peer_offer(ttt_peer *peer, const ttt_game *settings, int my_mark);

/* Answers the other side's offer or request with TTT_ANSWER_*. Errors: STATE if none, LIMIT. */
TTT_API int ttt_peer_answer(ttt_peer *peer, int answer);

/* Plays this side's move. Errors: STATE unless playing, TURN, LIMIT, those of ttt_game_move. */
TTT_API int ttt_peer_move(ttt_peer *peer, int cell);

/*
 * Resigns, on either side's turn. There is no event until the game ends: when the other side
 * acknowledges, or by a move or resignation on its way. Errors: STATE unless playing, LIMIT.
 */
TTT_API int ttt_peer_resign(ttt_peer *peer);

/*
 * Ends the connection for TTT_REASON_QUIT, _PROTOCOL or _LOST. The first two leave a farewell to
 * be drained; the last drops what was waiting. An unfinished game stays unfinished.
 * Errors: STATE if it is closed already.
 */
TTT_API int ttt_peer_close(ttt_peer *peer, int reason);

/*
 * Takes bytes that arrived and returns how many. The peer's buffers are bounded: when it takes
 * fewer than `length`, drain it, take its events and pass the rest again. Bad input is no error
 * here; it closes the peer with a reason. After the close, input is dropped. Errors: MEMORY.
 */
TTT_API int ttt_peer_receive(ttt_peer *peer, const char *bytes, size_t length);

/* Hands over up to `capacity` bytes to send and returns how many. (NULL, 0) asks how many wait. */
TTT_API int ttt_peer_drain(ttt_peer *peer, char *bytes, size_t capacity);

/*
 * Takes the oldest event, or TTT_EVENT_NONE. TTT_PEER_REASON and TTT_PEER_REASON_MINE speak of the
 * decline or close that was last raised or taken, so read them right after taking its event.
 */
TTT_API int ttt_peer_next_event(ttt_peer *peer);

/* The value for one of TTT_PEER_*. Errors: STATE for an offer's key while no offer is open. */
TTT_API int ttt_peer_info(const ttt_peer *peer, int key);

/* Copies the present or last game into `to`; before the first, a new game. Errors: MEMORY. */
TTT_API int ttt_peer_copy_game(const ttt_peer *peer, ttt_game *to);

/*
 * Makes a new peer speak the protocol up to `version`, 2 or 3, and greet with `name`: NULL or UTF-8
 * without control characters. The calls that need version 2 give STATE until the other side has
 * greeted, and UNSUPPORTED if either side lacks it. Without this call a peer declines games with
 * gravity, and without version 3, which came with 1.2, the variants.
 * Errors: LIMIT past 64 bytes, STATE once the peer has been used. Since 1.1.
 */
TTT_API int ttt_peer_introduce(ttt_peer *peer, int version, const char *name);

/* Writes the other side's name, which keeps to those rules, or "". Since 1.1. */
TTT_API int ttt_peer_name(const ttt_peer *peer, char *text, size_t size);

/*
 * As ttt_peer_offer, with an opening rule and a clock, either of which needs version 2. Each side
 * has `game_ms` in all, gains `increment_ms` after each turn, and may spend `move_ms` on one. The
 * times are below 10^9; the first and the last are positive, or TTT_UNLIMITED. An increment needs a
 * limit on the game. Errors: also those of ttt_opening_start. Since 1.1.
 */
TTT_API int ttt_peer_offer_match(ttt_peer *peer, const ttt_game *settings, int my_mark, int opening,
                                 int game_ms, int increment_ms, int move_ms);

/*
 * Takes this side's action of the opening or, after it, plays its move. Each side runs its own
 * clock, and `left_ms` tells the other what that shows now; TTT_UNLIMITED tells nothing.
 * Errors: those of ttt_peer_move and ttt_opening_act. Since 1.1.
 */
TTT_API int ttt_peer_act(ttt_peer *peer, int action, int left_ms);

/* As ttt_peer_resign, when this side's clock has run out. Needs version 2. Since 1.1. */
TTT_API int ttt_peer_lose_on_time(ttt_peer *peer);

/*
 * Makes one of TTT_REQUEST_*, on either side's turn. It lapses with either side's next move or
 * action. Needs version 2. Errors: STATE unless playing, while a request is open, or with nothing
 * to take back; LIMIT. Since 1.1.
 */
TTT_API int ttt_peer_ask(ttt_peer *peer, int request);

/*
 * Has the other side send a line at once, which shows that it is there and raises no event. Needs
 * version 2. Errors: STATE if closed, LIMIT. Since 1.1.
 */
TTT_API int ttt_peer_ping(ttt_peer *peer);

/* Copies the opening of the present or last game into `to`. Errors: MEMORY. Since 1.1. */
TTT_API int ttt_peer_copy_opening(const ttt_peer *peer, ttt_opening *to);

/* Copies the match, in which this side has TTT_PEER_MY_SEAT. Errors: MEMORY. Since 1.2. */
TTT_API int ttt_peer_copy_match(const ttt_peer *peer, ttt_match *to);

/*
 * Has the peer keep the clocks, as ttt_match_pass_time does; call it before each ttt_peer_receive
 * and ttt_peer_move. From then on ttt_peer_move, which takes any action, tells this side's time.
 * When that runs out the peer calls ttt_peer_lose_on_time; the other side's clock only stops at 0.
 * It does nothing unless playing. Errors: LIMIT. Since 1.2.
 */
TTT_API int ttt_peer_pass_time(ttt_peer *peer, int elapsed_ms);

/* ---- Ink: handwritten marks ------------------------------------------------------------------ */

/*
 * Reads pen strokes as TTT_X, TTT_O or, for anything else, TTT_NONE. `xy` holds `points` pairs of
 * x and y, stroke after stroke, and the `strokes` counts in `points_per_stroke` add up to `points`.
 * `cell_size`, a cell's side in the points' units, lets it refuse a stray dot; 0 means any scale.
 * It uses no heap.
 */
TTT_API int ttt_ink_recognize(const int32_t *xy, size_t points, const int32_t *points_per_stroke,
                              size_t strokes, int cell_size);

#ifdef __cplusplus
}
#endif

#endif
