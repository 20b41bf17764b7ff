/* Tic-tac-toe and its variants against the computer, in plain Win32. */
#include "../common/small_boards.h"
#include "paint.h"
#include "resource.h"
#include "status.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windowsx.h>

#define TITLE "Tic-tac-toe"

enum {
    THINKING_MS = 250 /* short enough that the engine needs no thread of its own */
};

static const struct variant {
    const char *name;
    int side, rules;
} variants[] = {{"tictactoe", 3, TTT_RULE_FREESTYLE},
                {"misere", 3, TTT_RULE_MISERE},
                {"vanishing", 3, TTT_RULE_VANISHING},
                {"ultimate", 9, TTT_RULE_ULTIMATE}};

struct app {
    HWND window;
    ttt_game *game;
    ttt_engine *engine;
    int user;  /* the user's mark */
    int board; /* Ultimate: the small board in which a digit plays, or -1 until one is typed */
};

/* The title repeats the status for the task bar, and says more for screen readers. */
static void show(struct app *app)
{
    char title[256];

    snprintf(title, sizeof title, "%s%s - " TITLE,
             describe_status(app->game, app->user, app->board).text,
             describe_small_boards(app->game).text);
    SetWindowTextA(app->window, title);
    RedrawWindow(app->window, NULL, NULL, RDW_INVALIDATE | RDW_UPDATENOW);
}

static void reply_and_show(struct app *app)
{
    if (!ttt_game_is_finished(app->game) && ttt_game_turn(app->game) != app->user) {
        show(app);
        ttt_game_move(app->game, ttt_engine_choose(app->engine, app->game));
    }
    app->board = only_playable_board(app->game);
    show(app);
}

static void start_game(struct app *app, int user)
{
    app->user = user;
    ttt_game_start(app->game, TTT_X);
    reply_and_show(app);
}

/* The library refuses a click beside the board, on a mark or after the end. */
static void play(struct app *app, int cell)
{
    if (ttt_game_move(app->game, cell) == TTT_OK)
        reply_and_show(app);
}

/* Digits count from the top left. Where Ultimate leaves the board free, the first chooses that. */
static void play_digit(struct app *app, int index)
{
    int board = app->board;

    if (!(ttt_game_rules(app->game) & TTT_RULE_ULTIMATE)) {
        play(app, index);
    } else if (board >= 0) {
        app->board = only_playable_board(app->game);
        play(app, ttt_game_cell(app->game, board / 3 * 3 + index / 3, board % 3 * 3 + index % 3));
    } else if (ttt_game_small_board(app->game, index) == TTT_SMALL_PLAYABLE) {
        app->board = index;
    }
    show(app);
}

static void run_command(struct app *app, int command)
{
    static const int levels[] = {TTT_LEVEL_EASY, TTT_LEVEL_MEDIUM, TTT_LEVEL_HARD, TTT_LEVEL_BEST};
    if (command == IDM_USER_STARTS) {
        start_game(app, TTT_X);
    } else if (command == IDM_COMPUTER_STARTS) {
        start_game(app, TTT_O);
    } else if (command == IDM_EXIT) {
        DestroyWindow(app->window);
    } else if (command >= IDM_EASY && command <= IDM_BEST) {
        ttt_engine_set(app->engine, TTT_OPT_LEVEL, levels[command - IDM_EASY]);
        CheckMenuRadioItem(GetMenu(app->window), IDM_EASY, IDM_BEST, command, MF_BYCOMMAND);
    } else if (command >= IDM_CLASSIC && command <= IDM_ULTIMATE) {
        const struct variant *variant = &variants[command - IDM_CLASSIC];
        ttt_game_configure(app->game, variant->side, variant->side, 3, variant->rules);
        CheckMenuRadioItem(GetMenu(app->window), IDM_CLASSIC, IDM_ULTIMATE, command, MF_BYCOMMAND);
        start_game(app, app->user);
    }
}

static SIZE client_size(HWND window)
{
    RECT area;
    GetClientRect(window, &area);
    return (SIZE){area.right, area.bottom};
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): how a window keeps a pointer */
    struct app *app = (struct app *)GetWindowLongPtrA(window, GWLP_USERDATA);
    if (!app)
        return DefWindowProcA(window, message, wparam, lparam);

    switch (message) {
    case WM_COMMAND:
        run_command(app, LOWORD(wparam));
        return 0;
    case WM_LBUTTONDOWN: {
        POINT point = {GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)};
        play(app, cell_at(client_size(window), app->game, point));
        return 0;
    }
    case WM_CHAR:
        if (wparam >= '1' && wparam <= '9')
            play_digit(app, (int)wparam - '1');
        return 0;
    case WM_PAINT: {
        PAINTSTRUCT paint;
        paint_game(BeginPaint(window, &paint), client_size(window), app->game,
                   describe_status(app->game, app->user, app->board).text);
        EndPaint(window, &paint);
        return 0;
    }
    case WM_DESTROY:
        PostQuitMessage(EXIT_SUCCESS);
        return 0;
    default:
        return DefWindowProcA(window, message, wparam, lparam);
    }
}

static HWND create_window(HINSTANCE instance, HICON icon)
{
    /* With no background brush nothing is erased, so nothing flickers. */
    WNDCLASSA class = {
        .style = CS_HREDRAW | CS_VREDRAW,
        .lpfnWndProc = on_message,
        .hInstance = instance,
        .hIcon = icon,
        .hCursor = LoadCursor(NULL, IDC_ARROW),
        .lpszMenuName = MAKEINTRESOURCEA(IDR_MAIN),
        .lpszClassName = "ttt-win32",
    };
    RegisterClassA(&class);

    HDC screen = GetDC(NULL);
    int inch = GetDeviceCaps(screen, LOGPIXELSX);
    ReleaseDC(NULL, screen);
    RECT frame = {0, 0, inch * 35 / 8, inch * 5};
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, TRUE);
    return CreateWindowA(class.lpszClassName, TITLE, WS_OVERLAPPEDWINDOW, CW_USEDEFAULT,
                         CW_USEDEFAULT, frame.right - frame.left, frame.bottom - frame.top, NULL,
                         NULL, instance, NULL);
}

/* The menu's command for the rules that the command line names, or 0. */
static int rules_command(int argc, char **argv)
{
    if (argc == 1)
        return IDM_CLASSIC;
    for (int i = 0; argc == 3 && i <= IDM_ULTIMATE - IDM_CLASSIC; i++)
        if (strcmp(argv[1], "--game") == 0 && lstrcmpiA(argv[2], variants[i].name) == 0)
            return IDM_CLASSIC + i;
    return 0;
}

static void run(struct app *app, HINSTANCE instance, int rules, int state)
{
    SetWindowLongPtrA(app->window, GWLP_USERDATA, (LONG_PTR)app);
    run_command(app, IDM_BEST);
    ttt_engine_set(app->engine, TTT_OPT_TIME_MS, THINKING_MS);
    run_command(app, rules);
    ShowWindow(app->window, state);

    HACCEL shortcuts = LoadAcceleratorsA(instance, MAKEINTRESOURCEA(IDR_MAIN));
    MSG message;
    while (GetMessageA(&message, NULL, 0, 0) > 0) {
        if (!TranslateAcceleratorA(app->window, shortcuts, &message)) {
            TranslateMessage(&message);
            DispatchMessageA(&message);
        }
    }
}

/* NOLINTNEXTLINE(readability-*): the system declares this, with its own names and types */
int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR arguments, int state)
{
    (void)previous;
    (void)arguments;
    int rules = rules_command(__argc, __argv);
    if (!rules) {
        MessageBoxA(NULL,
                    "The only option is --game, with tictactoe, misere, vanishing or ultimate.",
                    TITLE, MB_ICONERROR);
        return EXIT_FAILURE;
    }

    HICON icon = create_icon(GetSystemMetrics(SM_CXICON));
    struct app app = {create_window(instance, icon), ttt_game_create(), ttt_engine_create(), TTT_X,
                      -1};
    BOOL ready = app.window && app.game && app.engine;
    if (ready)
        run(&app, instance, rules, state);
    else
        MessageBoxA(NULL, "There is not enough memory to start.", TITLE, MB_ICONERROR);

    ttt_engine_destroy(app.engine);
    ttt_game_destroy(app.game);
    DestroyIcon(icon);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
