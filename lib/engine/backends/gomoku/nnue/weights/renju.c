#include "../weights.h"

TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_renju[2 * TTT_SHARE_SIZE] = {
#include "renju.inc"
};
