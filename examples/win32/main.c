/* Tic-tac-toe against the computer, in plain Win32. */
#include "paint.h"
#include "resource.h"

#include <stdio.h>
#include <stdlib.h>
#include <windowsx.h>

#define TITLE "Tic-tac-toe"

struct app {
    HWND window;
    ttt_game *game;
    ttt_engine *engine;
    int user; /* the user's mark */
};

static const char *status_of(const struct app *app)
{
    if (!ttt_game_is_finished(app->game))
        return app->user == TTT_X ? "Your move, as X" : "Your move, as O";
    if (ttt_game_winner(app->game) == TTT_NONE)
        return "Draw";
    return ttt_game_winner(app->game) == app->user ? "You win" : "Computer wins";
}

/* On 3x3 the engine answers at once, so it needs no thread of its own. */
static void reply_and_show(struct app *app)
{
    if (!ttt_game_is_finished(app->game) && ttt_game_turn(app->game) != app->user)
        ttt_game_move(app->game, ttt_engine_choose(app->engine, app->game));

    /* The title repeats the status for the task bar and for screen readers. */
    char title[64];
    snprintf(title, sizeof title, "%s - " TITLE, status_of(app));
    SetWindowTextA(app->window, title);
    InvalidateRect(app->window, NULL, FALSE);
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

static void run_command(struct app *app, int command)
{
    static const int levels[] = {TTT_LEVEL_EASY, TTT_LEVEL_MEDIUM, TTT_LEVEL_HARD, TTT_LEVEL_BEST};
    if (command == IDM_USER_STARTS) {
        start_game(app, TTT_X);
    } else if (command == IDM_COMPUTER_STARTS) {
        start_game(app, TTT_O);
    } else if (command == IDM_EXIT) {
        DestroyWindow(app->window);
    } else if (command >= IDM_EASY && command <= IDM_PERFECT) {
        ttt_engine_set(app->engine, TTT_OPT_LEVEL, levels[command - IDM_EASY]);
        CheckMenuRadioItem(GetMenu(app->window), IDM_EASY, IDM_PERFECT, command, MF_BYCOMMAND);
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
            play(app, (int)wparam - '1');
        return 0;
    case WM_PAINT: {
        PAINTSTRUCT paint;
        paint_game(BeginPaint(window, &paint), client_size(window), app->game, status_of(app));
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

static void run(struct app *app, HINSTANCE instance, int show)
{
    SetWindowLongPtrA(app->window, GWLP_USERDATA, (LONG_PTR)app);
    run_command(app, IDM_PERFECT);
    run_command(app, IDM_USER_STARTS);
    ShowWindow(app->window, show);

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
int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR arguments, int show)
{
    (void)previous;
    (void)arguments;
    HICON icon = create_icon(GetSystemMetrics(SM_CXICON));
    struct app app = {create_window(instance, icon), ttt_game_create(), ttt_engine_create(), TTT_X};
    BOOL ready = app.window && app.game && app.engine;
    if (ready)
        run(&app, instance, show);
    else
        MessageBoxA(NULL, "There is not enough memory to start.", TITLE, MB_ICONERROR);

    ttt_engine_destroy(app.engine);
    ttt_game_destroy(app.game);
    DestroyIcon(icon);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
