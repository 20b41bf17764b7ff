/* Writes SGF: each node with its properties as they are stored, and brackets only at forks. */
#ifndef TTT_RECORD_SGF_WRITE_H
#define TTT_RECORD_SGF_WRITE_H

#include "../tree/result.h"
#include "writer.h"

/* What a tree from another format, or a branch, needs said in SGF. */
struct ttt_sgf_preface {
    struct ttt_settings settings;
    struct ttt_result result;
};

/* Writes one tree. Without a `preface` it is written as it was read. */
void ttt_sgf_write(struct ttt_writer *writer, int32_t root, const struct ttt_sgf_preface *preface);

#endif
