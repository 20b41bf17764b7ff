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

/* Whether a read that returned `count` has given at least one game. */
bool report_reading(const ttt_record *record, int count, struct phrase *message);

/* Reads `text` into `record`, which then holds at least one game. */
bool parse_record(ttt_record *record, int format, const char *text, size_t length,
                  struct phrase *message);

/* The same for the file at `path`, or for standard input if that is NULL. */
bool load_record(ttt_record *record, int format, const char *path, struct phrase *message);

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

/* Writes the record into memory. */
bool format_record(ttt_record *record, int format, struct contents *contents,
                   struct phrase *message);

/* Writes the record to a file of the program's own, as replace_file does. */
bool save_record(ttt_record *record, int format, const char *path, struct phrase *message);

/* Whether `path` ends in `extension`, in any case. */
bool has_extension(const char *path, const char *extension);

/* The format for saving to `path`: SGF, which loses nothing, unless it ends in .psq or .lib. */
int save_format(const char *path);

#endif
