/*
 * Games in files. Each call that takes a `message` puts there the cause of its failure or, after
 * a success, what was odd, assumed or left out, which is mostly "". A message does not repeat the
 * path.
 */
#ifndef EXAMPLES_RECORDS_H
#define EXAMPLES_RECORDS_H

#include <ttt.h>

#include "files.h"
#include "presets.h"

/* ttt_record_message, safe to show. */
struct phrase record_message(const ttt_record *record);

/* Whether the `result` of a call on `record` is a success, with its message. */
bool report_result(const ttt_record *record, int result, struct phrase *message);

/*
 * Plays game `index` into `game`, with the `assumed` settings for whatever the record leaves
 * unsaid. A width of 0 there stands for the smallest of 3x3, 15x15 and 20x20 that holds the moves,
 * and a k of 0 for the usual one. At an illegal move it fails with `game` just before that move;
 * after any other failure `game` is not started.
 */
bool replay_game(ttt_record *record, int index, struct settings assumed, ttt_game *game,
                 struct phrase *message);

/* The same, but it goes on past an illegal move, which the message then names. */
bool replay_whole_game(ttt_record *record, int index, struct settings assumed, ttt_game *game,
                       struct phrase *message);

/* A game's tag, safe to show, or "". */
struct phrase game_tag(ttt_record *record, int index, const char *key);

/* The name of who played `mark`, safe to show, or "". */
struct phrase player_name(ttt_record *record, int index, int mark);

/* The name under which the computer is saved, so that a resumed game finds it again. */
struct phrase computer_name(int level);

/* The level in such a name, or -1 for any other name. */
int computer_level(const char *name);

/* The TTT_OPT_HORIZON for game `index`: that of the computer's level, if a person played it. */
int pupil_horizon(ttt_record *record, int index);

/* Writes the record into memory, which the caller frees even after a failure. */
bool format_record(ttt_record *record, int format, struct contents *contents,
                   struct phrase *message);

/* Whether `path` ends in `extension`, in any case. */
bool has_extension(const char *path, const char *extension);

/* The format for saving to `path`: SGF, which loses nothing, unless it ends in .psq or .lib. */
int save_format(const char *path);

#endif
