/*
 * A proof that X wins a position of 15x15 freestyle, as 32-bit words in this machine's byte order.
 * This is all that the prover and the verifier share.
 *
 *     file:   0, node..., the opening's cells, their count, the root node
 *     node:   X's move, the count of replies, and for each reply its cell and the node after it
 *
 * A node is named by its first word's place, and comes after the nodes that it names. It has no
 * replies if its move makes five. A reply's proof also stands for every other move of O's that
 * could be added to the board without spoiling it.
 */
#ifndef TTT_TOOLS_PROOF_FORMAT_H
#define TTT_TOOLS_PROOF_FORMAT_H

enum {
    PROOF_SIDE = 15,
    PROOF_CELLS = PROOF_SIDE * PROOF_SIDE, /* numbered by rows, from the top left */
    PROOF_PASS = PROOF_CELLS
};

#endif
