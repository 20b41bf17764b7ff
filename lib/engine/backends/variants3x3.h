/* Misere and vanishing on 3x3, read from the sets of their lost positions. */
#ifndef TTT_ENGINE_VARIANTS3X3_H
#define TTT_ENGINE_VARIANTS3X3_H

#include "../backend.h"

extern const struct ttt_table_backend ttt_variants3x3;

#endif
