/*
 * The record that a match was opened from, so that a save keeps all that it held. Each save enters
 * the match into a copy, so a move that was played and taken back in between leaves no trace.
 * `names` go by seat, and each may be NULL or "". Messages are as in records.h.
 */
#ifndef EXAMPLES_DOCUMENT_H
#define EXAMPLES_DOCUMENT_H

#include "saving.h"

/* All zero is that of a new game. */
struct document {
    ttt_record *record;
    int node;                /* from which the match goes on, or TTT_NO_NODE */
    struct phrase names[2];  /* under which the seats took it up; only other names are saved */
    struct phrase charset;   /* that the user named, in which a library is saved again; or "" */
    struct known_file file;  /* that was opened */
    struct known_file other; /* that was last saved, if not that one */
};

/*
 * Reads a file as ttt_record_read_with does, and stands at the end of its first game. Returns how
 * many it has, or an error, which is ARGUMENT if it cannot be read. A failure leaves all zero.
 */
int open_document(struct document *document, const char *path, int flags, const char *charset,
                  struct phrase *message);
void close_document(struct document *document);

/*
 * Puts the document's node into `match`. `game` stands there already, and has the settings that the
 * record leaves open. The message names an opening or a clock that could not be taken up.
 */
bool resume_match(const struct document *document, const ttt_game *game, ttt_match *match,
                  struct phrase *message);

/*
 * Enters a match into an opened document itself, as each save does: a line that was saved into a
 * study stays, also once it is taken back to add the next.
 */
void keep_match(struct document *document, const ttt_match *match, const char *const names[2]);

/*
 * Adds a copy of the document, which may be NULL, to `record`, with the match entered; a new game
 * gets today's date. Returns the match's last node, or an error.
 */
int add_match(ttt_record *record, const struct document *document, const ttt_match *match,
              const char *const names[2], struct phrase *message);

/* As add_match, but only what a file at `path` holds, and other trees only if `all_trees`. */
int add_match_to_save(ttt_record *record, const struct document *document, bool all_trees,
                      const ttt_match *match, const char *const names[2], const char *path,
                      struct phrase *message);

/* Saves the document with the match, in the format that the name asks for. */
enum save_result save_match(struct document *document, const ttt_match *match,
                            const char *const names[2], const char *path, bool force,
                            struct phrase *message);

#endif
