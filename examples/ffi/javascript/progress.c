/* JavaScript cannot make a C function pointer, so this hands the engine an imported function. */
#include <ttt.h>

int js_progress(void *engine);
int js_watch_engine(ttt_engine *engine, int on);

int js_watch_engine(ttt_engine *engine, int on)
{
    return ttt_engine_on_progress(engine, on ? js_progress : NULL, engine);
}
