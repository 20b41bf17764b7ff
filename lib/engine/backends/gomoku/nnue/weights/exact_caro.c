#include "../weights.h"

TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_exact_caro[TTT_SHARE_SIZE] = {
#include "exact_caro.inc"
};
