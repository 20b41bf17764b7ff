#include "../weights.h"

TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_caro[TTT_SHARE_SIZE] = {
#include "caro.inc"
};
