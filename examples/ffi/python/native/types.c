/* Written from include/ttt.h by lib/tools/bindings/generate.py; do not edit. */
/* clang-format off */
#include "native.h"

static CONSTRUCTOR(game_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_game_create()) : NULL;
}

static void game_dealloc(PyObject *self)
{
    ttt_game_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind game_kind = {"ttt._native.Game", game_new, game_dealloc, NULL};

static CONSTRUCTOR(opening_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_opening_create()) : NULL;
}

static void opening_dealloc(PyObject *self)
{
    ttt_opening_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind opening_kind = {"ttt._native.Opening", opening_new, opening_dealloc, NULL};

static CONSTRUCTOR(match_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_match_create()) : NULL;
}

static void match_dealloc(PyObject *self)
{
    ttt_match_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind match_kind = {"ttt._native.Match", match_new, match_dealloc, NULL};

static CONSTRUCTOR(batch_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_batch_create()) : NULL;
}

static void batch_dealloc(PyObject *self)
{
    ttt_batch_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind batch_kind = {"ttt._native.Batch", batch_new, batch_dealloc, NULL};

static CONSTRUCTOR(engine_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_engine_create()) : NULL;
}

static void engine_dealloc(PyObject *self)
{
    ttt_engine_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind engine_kind = {"ttt._native.Engine", engine_new, engine_dealloc, NULL};

static CONSTRUCTOR(board_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_board_create()) : NULL;
}

static void board_dealloc(PyObject *self)
{
    ttt_board_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind board_kind = {"ttt._native.Board", board_new, board_dealloc, NULL};

static CONSTRUCTOR(players_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_players_create()) : NULL;
}

static void players_dealloc(PyObject *self)
{
    ttt_players_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind players_kind = {"ttt._native.Players", players_new, players_dealloc, NULL};

static CONSTRUCTOR(record_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_record_create()) : NULL;
}

static void record_dealloc(PyObject *self)
{
    ttt_record_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind record_kind = {"ttt._native.Record", record_new, record_dealloc, NULL};

static CONSTRUCTOR(book_new)
{
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_book_create()) : NULL;
}

static void book_dealloc(PyObject *self)
{
    ttt_book_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind book_kind = {"ttt._native.Book", book_new, book_dealloc, NULL};

static CONSTRUCTOR(peer_new)
{
    int dialed;
    if (!PyArg_ParseTuple(args, "i", &dialed))
        return NULL;
    struct handle *handle = allocate_handle(type);
    return handle ? fill_handle(handle, ttt_peer_create(dialed)) : NULL;
}

static void peer_dealloc(PyObject *self)
{
    ttt_peer_destroy(((struct handle *)self)->object);
    free_handle(self);
}

struct kind peer_kind = {"ttt._native.Peer", peer_new, peer_dealloc, NULL};

struct kind *const kinds[] = {
    &game_kind,
    &opening_kind,
    &match_kind,
    &batch_kind,
    &engine_kind,
    &board_kind,
    &players_kind,
    &record_kind,
    &book_kind,
    &peer_kind,
    NULL,
};
