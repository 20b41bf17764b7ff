/* What the menus, buttons and keys do. add_* installs actions; refresh_* enables those that fit. */
#ifndef DESKTOP_ACTIONS_H
#define DESKTOP_ACTIONS_H

#include "../dialogs.h"
#include "../window.h"

/* actions.c */

typedef struct Command {
    const char *name;
    void (*run)(GameWindow *window); /* NULL shows the dialog of that name */
} Command;

void add_commands(GameWindow *window, const Command *commands, size_t count);
void enable_action(GameWindow *window, const char *name, gboolean enabled);

/* Moves a menu's tick without running its action. */
void set_action_state(GameWindow *window, const char *name, GVariant *state);

/* An object from the markup, by its id. */
void *window_widget(GameWindow *window, const char *id);
void window_connect(GameWindow *window, const char *id, const char *signal, GCallback handler);
void window_set_text(GameWindow *window, const char *id, const char *text);
void window_set_visible(GameWindow *window, const char *id, gboolean visible);
void window_show_dialog(GameWindow *window, const char *id);
void window_toast(GameWindow *window, const char *format, ...) PRINTF_LIKE(2, 3);

/* After a form's response, shows it again if there is a `problem` with what was entered. */
void window_finish_form(GameWindow *window, const char *id, const char *problem);

/* game.c: the Game and Rules menus */

void add_game_actions(GameWindow *window);
void refresh_game_actions(GameWindow *window);

/* With the same players and opener as before. Once connected, a new game takes an offer. */
void play_again(GameWindow *window, struct settings settings);
void again(GameWindow *window);

/* Takes an action if the session allows it, here or over the network. */
void play(GameWindow *window, int action);

/* files.c: opening, saving, bringing back and studying games */

void add_file_actions(GameWindow *window);
void refresh_file_actions(GameWindow *window);

/* A PathFunc, whose data is the window. */
void open_game(void *data, const char *path, ReadOptions options);

/* Starts a game in which the computer follows a book. */
void open_book(GameWindow *window, const char *path, ReadOptions options);

/* Says so if the last run left a game unfinished. */
void show_autosave_reminder(GameWindow *window);

/* first_screen.c: the games by picture */

void add_first_screen(GameWindow *window);
void refresh_first_screen(GameWindow *window);
void offer_games(GameWindow *window, gboolean offer);
gboolean is_choosing_game(const GameWindow *window);

/* network.c: the Network menu */

void add_network_actions(GameWindow *window);
void refresh_network_actions(GameWindow *window);

/* tournament.c: the Tournament menu */

void add_tournament_actions(GameWindow *window);
void refresh_tournament_actions(GameWindow *window);

/* turn_bar.c: the opening's strip under the board, and the clocks */

void connect_turn_bar(GameWindow *window);
void show_turn_bar(GameWindow *window);

/* options.c: the Level, Options and Help menus */

void add_option_actions(GameWindow *window);

#endif
