/*
 * The extension module ttt._native. Each function of ttt.h is there without its "ttt_", and raises
 * its errors; text and lists come back as objects. types.c and functions.c are generated, and the
 * other files hold what it calls. A function here that gives false or NULL has set a Python
 * exception.
 *
 * A quick call holds the GIL throughout, which gives each handle the one user at a time that the
 * library asks for. A call that lets Python run meanwhile claims its handles first.
 */
#ifndef NATIVE_H
#define NATIVE_H

#include <Python.h>

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>
#include <ttt.h>

#ifdef __GNUC__
#define MAYBE_UNUSED __attribute__((unused))
#else
#define MAYBE_UNUSED
#endif

#define FUNCTION(name)                                                                             \
    PyObject *py_##name(PyObject *Py_UNUSED(module), MAYBE_UNUSED PyObject *const *args,           \
                        Py_ssize_t given)
#define CONSTRUCTOR(name)                                                                          \
    PyObject *name(PyTypeObject *type, MAYBE_UNUSED PyObject *args, PyObject *Py_UNUSED(keywords))
#define ENTRY(name)                                                                                \
    {                                                                                              \
        (#name), (PyCFunction)(void (*)(void))py_##name, METH_FASTCALL, NULL                       \
    }

/* ---- results.c ---- */

/* Room for a text or a list, which grows when the library asks for more. */
struct output {
    void *data;
    size_t size;
    int32_t local[TTT_MAX_HISTORY + 32]; /* holds any match's history */
};

bool prepare_results(void);

/*
 * Each returns NULL, and leaves an exception that is already set. The message is the library's for
 * `error`, the record's, or the one given.
 */
PyObject *raise_error(int error);
PyObject *raise_for_record(const ttt_record *record, int error);
PyObject *raise_with_message(int error, const char *format, ...);

PyObject *from_result(int64_t result);

void open_output(struct output *out);
void reserve_output(struct output *out, size_t expected);
void close_output(struct output *out);

/* Whether to call again with more room. If there is none, `*result` says so. */
bool grow_for_text(struct output *out, int *result);
bool grow_for_list(struct output *out, int *result);

/* Each closes the output. */
PyObject *from_text(struct output *out, int result);
PyObject *from_bytes(struct output *out, int result);
PyObject *from_cells(struct output *out, int result);

/* A list of a tuple's items, one for each byte. */
FUNCTION(look_up);

/* ---- arguments.c ---- */

enum {
    OR_NONE = 1,
    OR_BYTES = 2,
};

bool has_count(Py_ssize_t given, Py_ssize_t wanted);
bool refuse_type(const char *article, const char *wanted, PyObject *object);
bool to_int(PyObject *object, int *value);
bool to_int64(PyObject *object, int64_t *value);
bool to_uint32(PyObject *object, uint32_t *value);
bool to_uint64(PyObject *object, uint64_t *value);
bool to_size(PyObject *object, size_t *value);

/* The results point into `object`. */
bool to_string(PyObject *object, int also, const char **text);
bool to_bytes(PyObject *object, const void **bytes, size_t *length);

/* A list of integers as an array, which the caller ends with PyMem_Free. */
int32_t *to_array(PyObject *list, size_t *count);

/* ---- handles.c ---- */

enum access {
    NO_ACCESS,
    READ,
    WRITE,
};

struct kind {
    const char *name;
    newfunc create;
    destructor destroy;
    PyTypeObject *type;
};

struct handle {
    PyObject base;
    void *object;            /* never NULL once Python can see the handle */
    unsigned long claimant;  /* the thread that is in a call on it, or 0 */
    enum access allowed;     /* to that thread's callbacks */
    const char *last_search; /* an engine's */
};

bool add_type(PyObject *module, struct kind *kind);
struct handle *allocate_handle(PyTypeObject *type);
PyObject *fill_handle(struct handle *handle, void *object);
void free_handle(PyObject *self);

/* Refuses a claimed handle, but for what its claimant has allowed to its own callbacks. */
bool to_handle(PyObject *object, const struct kind *kind, enum access access, void **result);
void claim(PyObject *handle, enum access allowed);
void release(PyObject *handle);

/* ---- search.c ---- */

struct search {
    PyObject *engine;
    PyObject *on_progress;
    PyThreadState *thread;
};

/* The GIL is released between these two. `name` is NULL for a search that goes on with the last. */
void begin_search(struct search *search, PyObject *engine, PyObject *on_progress);
void end_search(struct search *search, const char *name, int result);

/* Runs signal handlers and on_progress. Non-zero means stop; an exception then may be set. */
int report_progress(void *search);

FUNCTION(engine_last_search);
FUNCTION(engine_restrict);

/* ---- records.c ---- */

/* A ttt_converter. It runs Python's codecs, so its caller claims the record. */
int decode(void *data, const char *charset, const char *bytes, size_t length, char *text,
           size_t size);

/* Waits until no other thread has claimed either. What is no record is passed over. */
bool await_records(PyObject *first, PyObject *second);

FUNCTION(record_children);
FUNCTION(record_properties);

/* ---- batch.c, book.c, game.c and ink.c ---- */

FUNCTION(batch_step);
FUNCTION(batch_observe);
FUNCTION(batch_observe_ages);
FUNCTION(engine_choose_in_batch);
FUNCTION(book_transposition);
FUNCTION(book_nodes);
FUNCTION(game_small_boards);
FUNCTION(game_start_with);
FUNCTION(ink_recognize);

/* ---- types.c and functions.c ---- */

#include "kinds.h"

extern struct kind *const kinds[];
extern PyMethodDef functions[];

#endif
