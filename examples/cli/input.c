#include "input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "terminal.h"

#define BLANKS " \t\r\n\v\f"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The next byte of input, with CR LF and a lone CR as '\n'. It never waits for a byte beyond. */
static int next_byte(void)
{
    static bool after_return;
    int c = getchar();

    if (c == '\n' && after_return)
        c = getchar();
    after_return = c == '\r';
    return after_return ? '\n' : c;
}

bool read_line(char line[LINE_SIZE])
{
    size_t length = 0;
    bool too_long = false;
    int c;

    fflush(stdout);
    while ((c = next_byte()) != EOF && c != '\n') {
        if (length == LINE_SIZE - 1)
            too_long = true;
        else
            line[length++] = (char)(c ? c : '?');
    }
    line[too_long ? 0 : length] = '\0';

    /* Where no terminal has echoed the line, do so, and the output reads as a dialogue. */
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        say(STYLE_PLAIN, "%s", trim(line));
    else if (c == EOF)
        putchar('\n');
    if (too_long)
        say(STYLE_WARNING, "That line is too long.");
    return c != EOF || length > 0;
}

char *trim(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    return text + strspn(text, BLANKS);
}

const char *after_word(const char *line, const char *word)
{
    size_t length = strcspn(line, BLANKS);

    if (length != strlen(word) || strncasecmp(line, word, length) != 0)
        return NULL;
    return line + length + strspn(line + length, BLANKS);
}

void expand_path(const char *typed, char path[LINE_SIZE])
{
    const char *home = getenv("HOME");
    size_t length = strlen(typed);

    if (length >= 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0]) {
        typed++;
        length -= 2;
    }
    if (home && strncmp(typed, "~/", 2) == 0)
        snprintf(path, LINE_SIZE, "%s%.*s", home, (int)length - 1, typed + 1);
    else
        snprintf(path, LINE_SIZE, "%.*s", (int)length, typed);
}

bool has_numbered_squares(const ttt_game *game)
{
    return ttt_game_width(game) == 3 && ttt_game_height(game) == 3;
}

int parse_move(const ttt_game *game, const char *text)
{
    struct phrase copy = safe_text(text);
    char *name = trim(copy.text);

    if (has_numbered_squares(game) && *name && !name[strspn(name, "0123456789")])
        return name[0] != '0' && !name[1] ? name[0] - '1' : TTT_E_OFF_BOARD;

    /* Only after the letter: "h1 2" is a slip, not h12. */
    const char *number = *name ? name + 1 + strspn(name + 1, " ,") : name;
    return ttt_game_parse_cell(game, make_phrase("%.1s%s", name, number).text);
}

bool is_foul(int error)
{
    return error == TTT_E_OVERLINE || error == TTT_E_DOUBLE_FOUR || error == TTT_E_DOUBLE_THREE;
}

static const char *foul_name(int error)
{
    if (error == TTT_E_OVERLINE)
        return "an overline (six or more in a row)";
    return error == TTT_E_DOUBLE_FOUR ? "a double four" : "a double three";
}

struct phrase explain_refusal(const ttt_game *game, const char *text, int error)
{
    int cell = parse_move(game, text);
    int width = ttt_game_width(game);

    if (is_foul(error))
        return make_phrase("%s is forbidden: it would give X %s.", move_name(game, cell).text,
                           foul_name(error));
    switch (error) {
    case TTT_E_SYNTAX:
        return make_phrase("'%.40s' is not a move or a command. Type %s, or help.", text,
                           move_advice(game).text);
    case TTT_E_OFF_BOARD:
        return make_phrase("%.40s is off the board, which runs from %sa1 to %s.", text,
                           has_numbered_squares(game) ? "1 to 9, or " : "",
                           cell_name(game, width - 1).text);
    case TTT_E_OCCUPIED:
        return make_phrase("%s is already taken by %s.", text,
                           mark_name(ttt_game_mark(game, cell)));
    case TTT_E_UNSUPPORTED:
        return safe_text("Passing is allowed only in renju.");
    default:
        return make_phrase("You cannot move now: %s.", ttt_strerror(error));
    }
}

struct phrase cell_name(const ttt_game *game, int cell)
{
    struct phrase name = {""};

    ttt_game_cell_name(game, cell, name.text, sizeof name.text);
    return name;
}

struct phrase move_name(const ttt_game *game, int cell)
{
    if (has_numbered_squares(game) && cell != TTT_PASS)
        return make_phrase("%d", cell + 1);
    return cell_name(game, cell);
}

int centre_of(const ttt_game *game)
{
    return ttt_game_cell(game, ttt_game_height(game) / 2, ttt_game_width(game) / 2);
}

struct phrase move_advice(const ttt_game *game)
{
    if (has_numbered_squares(game))
        return safe_text("a number from 1 to 9");
    return make_phrase("a cell such as %s", cell_name(game, centre_of(game)).text);
}
