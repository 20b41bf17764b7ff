#include "../weights.h"

TTT_WEIGHTS_ALIGNED const int16_t ttt_weights_freestyle[TTT_SHARE_SIZE] = {
#include "freestyle.inc"
};
