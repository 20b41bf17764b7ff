/* What the menus, buttons and keys do. add_* installs actions; refresh_* enables those that fit. */
#ifndef DESKTOP_ACTIONS_H
#define DESKTOP_ACTIONS_H

#include "../window.h"

/* actions.c */

typedef struct Command {
    const char *name;
    void (*run)(GameWindow *window);
} Command;

void add_commands(GameWindow *window, const Command *commands, size_t count);
void enable_action(GameWindow *window, const char *name, gboolean enabled);

/* Moves a menu's tick without running its action. */
void set_action_state(GameWindow *window, const char *name, GVariant *state);

/* game.c: the Game and Rules menus */

void add_game_actions(GameWindow *window);
void refresh_game_actions(GameWindow *window);
void fill_rules_menu(GMenu *section);

/* With the same players and opener as before. Once connected, a new game takes an offer. */
void play_again(GameWindow *window, struct settings settings);

/* Plays a move that the match allows, here or over the network. */
void play_move(GameWindow *window, int cell);

/* files.c: opening and saving */

void add_file_actions(GameWindow *window);
void refresh_file_actions(GameWindow *window);
void open_game(GameWindow *window, const char *path);

/* recall.c: bringing a game back, and studying it */

void add_recent_actions(GameWindow *window);
void refresh_recent_actions(GameWindow *window);

/* Says so if the last run left a game unfinished. */
void show_autosave_reminder(GameWindow *window);

/* online.c: the Network menu */

void add_network_actions(GameWindow *window);
void refresh_network_actions(GameWindow *window);

/* tournament/actions.c: the Tournament menu and the buttons under the board */

void add_tournament_actions(GameWindow *window);
void refresh_tournament_actions(GameWindow *window);

/* Ends the game if it is lost on time here, and tells whether it is. */
gboolean call_time(GameWindow *window);

/* options.c: the Level, Options and Help menus */

void add_option_actions(GameWindow *window);

#endif
