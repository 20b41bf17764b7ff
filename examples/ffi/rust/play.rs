//! libttt from Rust: safe types that own the handles, and errors as `Result`.
//!
//!     rustc --edition 2021 play.rs -L "$(pkg-config --variable=libdir ttt)" && ./play

use std::ffi::{c_void, CStr};
use std::os::raw::{c_char, c_int};
use std::ptr::NonNull;

const X: c_int = 1;
const O: c_int = 2;
const MAX_SIDE: usize = 26;
const LEVEL_EASY: i64 = 0;
const LEVEL_BEST: i64 = 20;
const OPT_LEVEL: c_int = 1;
const OPT_SEED: c_int = 2;
const E_MEMORY: c_int = -2;

type Handle = NonNull<c_void>;

#[link(name = "ttt")]
extern "C" {
    fn ttt_strerror(error: c_int) -> *const c_char;
    fn ttt_game_create() -> Option<Handle>;
    fn ttt_game_destroy(game: Handle);
    fn ttt_game_start(game: Handle, first_mark: c_int) -> c_int;
    fn ttt_game_move(game: Handle, cell: c_int) -> c_int;
    fn ttt_game_turn(game: Handle) -> c_int;
    fn ttt_game_winner(game: Handle) -> c_int;
    fn ttt_game_winning_line(game: Handle, index: c_int, cells: *mut i32, room: usize) -> c_int;
    fn ttt_game_cell_name(game: Handle, cell: c_int, text: *mut u8, size: usize) -> c_int;
    fn ttt_engine_create() -> Option<Handle>;
    fn ttt_engine_destroy(engine: Handle);
    fn ttt_engine_set(engine: Handle, option: c_int, value: i64) -> c_int;
    fn ttt_engine_choose(engine: Handle, game: Handle) -> c_int;
}

type Result<T> = std::result::Result<T, &'static str>;

fn describe(error: c_int) -> &'static str {
    // SAFETY: the text is static, whatever the number.
    let text = unsafe { CStr::from_ptr(ttt_strerror(error)) };
    text.to_str().unwrap_or_default()
}

fn check(result: c_int) -> Result<c_int> {
    if result < 0 {
        return Err(describe(result));
    }
    Ok(result)
}

fn side(mark: c_int) -> Option<char> {
    match mark {
        X => Some('X'),
        O => Some('O'),
        _ => None,
    }
}

// SAFETY, for every call below: the handle lives until drop, each buffer goes with its own length,
// and a function that changes its handle is reached only through `&mut self`.
struct Game(Handle);

impl Game {
    fn new() -> Result<Self> {
        let game = Self(unsafe { ttt_game_create() }.ok_or_else(|| describe(E_MEMORY))?);
        check(unsafe { ttt_game_start(game.0, X) })?;
        Ok(game)
    }

    fn play(&mut self, cell: c_int) -> Result<()> {
        check(unsafe { ttt_game_move(self.0, cell) }).map(drop)
    }

    /// `None` once the game is over.
    fn turn(&self) -> Option<char> {
        side(unsafe { ttt_game_turn(self.0) })
    }

    fn winner(&self) -> Option<char> {
        side(unsafe { ttt_game_winner(self.0) })
    }

    fn name(&self, cell: c_int) -> Result<String> {
        let mut text = [0; 8];
        let length = unsafe { ttt_game_cell_name(self.0, cell, text.as_mut_ptr(), text.len()) };
        Ok(String::from_utf8_lossy(&text[..check(length)? as usize]).into_owned())
    }

    fn winning_line(&self) -> Result<Vec<String>> {
        let mut cells = [0; MAX_SIDE];
        let length = unsafe { ttt_game_winning_line(self.0, 0, cells.as_mut_ptr(), cells.len()) };
        let line = &cells[..check(length)? as usize];
        line.iter().map(|&cell| self.name(cell)).collect()
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        unsafe { ttt_game_destroy(self.0) }
    }
}

struct Engine(Handle);

impl Engine {
    fn new(level: i64, seed: i64) -> Result<Self> {
        let engine = Self(unsafe { ttt_engine_create() }.ok_or_else(|| describe(E_MEMORY))?);
        check(unsafe { ttt_engine_set(engine.0, OPT_LEVEL, level) })?;
        check(unsafe { ttt_engine_set(engine.0, OPT_SEED, seed) })?;
        Ok(engine)
    }

    fn choose(&mut self, game: &Game) -> Result<c_int> {
        check(unsafe { ttt_engine_choose(self.0, game.0) })
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        unsafe { ttt_engine_destroy(self.0) }
    }
}

fn main() -> Result<()> {
    const SEED: i64 = 5_000_000_000;
    let mut game = Game::new()?;
    let mut best = Engine::new(LEVEL_BEST, SEED)?;
    let mut easy = Engine::new(LEVEL_EASY, SEED)?;

    while let Some(turn) = game.turn() {
        let engine = if turn == 'X' { &mut best } else { &mut easy };
        let cell = engine.choose(&game)?;
        game.play(cell)?;
        println!("{turn} {}", game.name(cell)?);
    }

    match game.winner() {
        Some(winner) => println!("{winner} wins {}", game.winning_line()?.join(" ")),
        None => println!("Drawn"),
    }

    if let Err(error) = game.play(0) {
        println!("One more move: {error}");
    }
    Ok(())
}
