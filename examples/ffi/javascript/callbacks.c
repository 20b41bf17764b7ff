/* JavaScript cannot make a C function pointer, so these give pointers to imported functions. */
#include <ttt.h>

int js_progress(void *engine);
int js_convert(void *data, const char *charset, const char *bytes, size_t length, char *text,
               size_t size);

int js_watch_engine(ttt_engine *engine, int on);
ttt_converter js_record_converter(void);

int js_watch_engine(ttt_engine *engine, int on)
{
    return ttt_engine_on_progress(engine, on ? js_progress : NULL, engine);
}

ttt_converter js_record_converter(void)
{
    return js_convert;
}
