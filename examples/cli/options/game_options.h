/* The options that choose a game: --game, --size, --k, --rule and --last-reply; and its terms. */
#ifndef CLI_GAME_OPTIONS_H
#define CLI_GAME_OPTIONS_H

#include "../../common/terms.h"
#include "parser.h"

/* Zero means that an option was not given. */
struct game_options {
    const struct preset *preset;
    int width, height, k;
    bool has_rules;
    int rules;
    bool last_reply, no_last_reply;
};

void add_game_flags(struct parser *parser, struct game_options *options);

bool any_game_option(const struct game_options *options);

/*
 * The settings for a new game: `usual`, or the game named, as the other options change it.
 * Exits with a usage error if the library does not play them.
 */
struct settings chosen_settings(const struct game_options *options, struct settings usual);

/* What replay_game is to assume where a file is silent. Exits likewise. */
struct settings assumed_settings(const struct game_options *options);

/* Whether a file's `settings` contradict an option. */
bool contradicts(const struct game_options *options, struct settings settings);

/* Rule bits as --rule takes them: "exact,caro". */
struct phrase rule_names(int rules);

/* --opening and --clock. */
void add_terms_flags(struct parser *parser, struct terms *terms);

/* As chosen_settings, but an opening rule brings its usual game, and must suit the one chosen. */
struct settings settings_for_terms(const struct game_options *options, struct settings usual,
                                   struct terms terms);

#endif
