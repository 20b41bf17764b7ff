-- libttt from LuaJIT, whose FFI reads the C declarations as they are.
--
--     luajit play.lua
local ffi = require("ffi")

ffi.cdef([[
typedef struct ttt_game ttt_game;
typedef struct ttt_engine ttt_engine;

enum { TTT_X = 1, TTT_MAX_SIDE = 26, TTT_LEVEL_EASY = 0, TTT_LEVEL_BEST = 20 };
enum { TTT_OPT_LEVEL = 1, TTT_OPT_SEED = 2 };

const char *ttt_strerror(int error);
ttt_game *ttt_game_create(void);
void ttt_game_destroy(ttt_game *game);
int ttt_game_start(ttt_game *game, int first_mark);
int ttt_game_move(ttt_game *game, int cell);
int ttt_game_is_finished(const ttt_game *game);
int ttt_game_turn(const ttt_game *game);
int ttt_game_winner(const ttt_game *game);
int ttt_game_winning_line(const ttt_game *game, int index, int32_t *cells, size_t capacity);
int ttt_game_cell_name(const ttt_game *game, int cell, char *text, size_t size);
ttt_engine *ttt_engine_create(void);
void ttt_engine_destroy(ttt_engine *engine);
int ttt_engine_set(ttt_engine *engine, int option, int64_t value);
int ttt_engine_choose(ttt_engine *engine, const ttt_game *game);
]])
local C = ffi.load("ttt")

local SIDES = { "X", "O" }
local SEED = 5000000000

local function check(result)
    if result < 0 then
        error(ffi.string(C.ttt_strerror(result)), 0)
    end
    return result
end

-- The collector may destroy handles in any order.
local function own(created, destroy)
    assert(created ~= nil, "out of memory")
    return ffi.gc(created, destroy)
end

local function new_engine(level)
    local engine = own(C.ttt_engine_create(), C.ttt_engine_destroy)
    check(C.ttt_engine_set(engine, C.TTT_OPT_LEVEL, level))
    check(C.ttt_engine_set(engine, C.TTT_OPT_SEED, SEED))
    return engine
end

local function name(game, cell)
    local text = ffi.new("char[8]")
    return ffi.string(text, check(C.ttt_game_cell_name(game, cell, text, ffi.sizeof(text))))
end

local function winning_line(game)
    local cells, names = ffi.new("int32_t[?]", C.TTT_MAX_SIDE), {}
    for i = 1, check(C.ttt_game_winning_line(game, 0, cells, C.TTT_MAX_SIDE)) do
        names[i] = name(game, cells[i - 1])
    end
    return table.concat(names, " ")
end

local game = own(C.ttt_game_create(), C.ttt_game_destroy)
local engines = { new_engine(C.TTT_LEVEL_BEST), new_engine(C.TTT_LEVEL_EASY) }
check(C.ttt_game_start(game, C.TTT_X))

while C.ttt_game_is_finished(game) == 0 do
    local turn = C.ttt_game_turn(game)
    local cell = check(C.ttt_engine_choose(engines[turn], game))
    check(C.ttt_game_move(game, cell))
    print(SIDES[turn] .. " " .. name(game, cell))
end

local winner = SIDES[C.ttt_game_winner(game)]
print(winner and winner .. " wins " .. winning_line(game) or "Drawn")

local _, refusal = pcall(check, C.ttt_game_move(game, 0))
print("One more move: " .. refusal)
