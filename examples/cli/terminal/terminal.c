#include "terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <ttt.h>
#include <unistd.h>
#include <wchar.h>

static struct {
    bool unicode;
    bool eight_bit; /* a locale in which bytes of UTF-8 could be taken for controls */
    bool colour;
    bool status;
    bool status_shown;
} terminal;

bool terminal_is_capable(void)
{
    const char *kind = getenv("TERM");

    return !kind || strcmp(kind, "dumb") != 0;
}

int terminal_columns(int fd)
{
    struct winsize window;

    return ioctl(fd, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
}

void terminal_init(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *locale = setlocale(LC_CTYPE, "");
    bool capable = terminal_is_capable();

    terminal.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    terminal.eight_bit = !terminal.unicode && locale && strcmp(locale, "C") != 0;
    terminal.colour = capable && isatty(STDOUT_FILENO) && !(no_colour && *no_colour);
    terminal.status = capable && isatty(STDERR_FILENO);
}

const char *glyph(const char *unicode, const char *ascii)
{
    return terminal.unicode ? unicode : ascii;
}

bool locale_has(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return terminal.unicode || !*text;
}

enum style mark_style(int mark)
{
    return mark == TTT_X ? STYLE_X : STYLE_O;
}

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

static void put_phrase(const char *text, FILE *stream)
{
    for (; *text; text++) {
        if (!terminal.eight_bit || !(*text & 0x80))
            putc(*text, stream);
        else if (!continues_character(*text))
            putc('?', stream);
    }
}

const char *style_escape(enum style style)
{
    /* Only the basic colours, which follow the user's theme, light or dark. */
    static const char *const escapes[STYLE_COUNT] = {
        [STYLE_PLAIN] = "\033[m",    [STYLE_BOLD] = "\033[1m",     [STYLE_FAINT] = "\033[2m",
        [STYLE_X] = "\033[1;31m",    [STYLE_O] = "\033[1;36m",     [STYLE_LINE] = "\033[1;7;32m",
        [STYLE_GOOD] = "\033[1;32m", [STYLE_WARNING] = "\033[33m",
    };

    return terminal.colour ? escapes[style] : "";
}

void print_phrase(enum style style, struct phrase words, const char *end)
{
    bool styled = style != STYLE_PLAIN && *words.text;

    fputs(styled ? style_escape(style) : "", stdout);
    put_phrase(words.text, stdout);
    fputs(styled ? style_escape(STYLE_PLAIN) : "", stdout);
    fputs(end, stdout);
}

/* Cuts the phrase to at most `limit` columns, and returns how many it then takes. */
static int cut_to_width(struct phrase *phrase, int limit)
{
    int width = 0;

    for (char *at = phrase->text; *at;) {
        size_t length = 1;
        wchar_t character;

        while (continues_character(at[length]))
            length++;
        int columns =
            terminal.unicode && mbtowc(&character, at, length) > 0 ? wcwidth(character) : 1;
        if (columns < 0)
            columns = 1;
        if (width + columns > limit) {
            *at = '\0';
            break;
        }
        width += columns;
        at += length;
    }
    return width;
}

int text_width(const char *text)
{
    struct phrase phrase = safe_text(text);

    return cut_to_width(&phrase, sizeof phrase.text);
}

void print_column(enum style style, const char *text, int width)
{
    struct phrase phrase = safe_text(text);
    const char *ellipsis = text_width(text) > width ? glyph("…", "~") : "";
    int room = width - text_width(ellipsis);
    int used = cut_to_width(&phrase, room);

    print_styled(style, "%s%s", phrase.text, ellipsis);
    printf("%*s", room - used, "");
}

void print_entry(const char *entry, const char *summary)
{
    print_styled(STYLE_BOLD, "  %-12s", entry);
    say(STYLE_PLAIN, "%s", summary);
}

void print_complaint(struct phrase words)
{
    clear_status();
    fflush(stdout);
    fputs("ttt: ", stderr);
    put_phrase(words.text, stderr);
    putc('\n', stderr);
}

void *need(void *handle)
{
    if (!handle)
        die("%s", ttt_strerror(TTT_E_MEMORY));
    return handle;
}

int must(int result)
{
    if (result < 0)
        die("%s", ttt_strerror(result));
    return result;
}

void show_status(struct phrase line)
{
    if (!terminal.status)
        return;
    /* A line that wrapped could not be rewritten. An echoed "^C" needs room too. */
    cut_to_width(&line, terminal_columns(STDERR_FILENO) - 3);
    fflush(stdout);
    fprintf(stderr, "\r%s\033[K", line.text);
    terminal.status_shown = true;
}

void clear_status(void)
{
    if (terminal.status_shown)
        fputs("\r\033[K", stderr);
    terminal.status_shown = false;
}
