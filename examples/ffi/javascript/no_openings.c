/* Stands in for the engine's play of opening rules in tic-tac-toe.wasm, whose games have none. */
#include <ttt.h>

int ttt_engine_choose_action(ttt_engine *engine, const ttt_opening *opening)
{
    (void)engine;
    (void)opening;
    return TTT_E_UNSUPPORTED;
}
