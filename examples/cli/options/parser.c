#include "parser.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../terminal/terminal.h"

/* getopt_long's result for a flag without a letter is this plus its index. */
#define FIRST_LONG_CODE 256

static const char *current_command = "";

void refuse_usage(struct phrase why)
{
    print_complaint(why);
    fprintf(stderr, "Try 'ttt %s%s--help'.\n", current_command, *current_command ? " " : "");
    exit(EXIT_USAGE);
}

bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value)
{
    char *end;

    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno || end == text || end[strspn(end, " ")] || number < least || number > most)
        return false;
    *value = number;
    return true;
}

static bool read_number(const struct flag *flag, const char *text, struct phrase *expected)
{
    int64_t number;

    if (!parse_integer(text, flag->least, flag->most, &number))
        return fail(expected, "a number from %d to %d", (int)flag->least, (int)flag->most);
    *(int *)flag->target = (int)number;
    return true;
}

void add_heading(struct parser *parser, const char *heading)
{
    assert(parser->count < MAX_FLAGS);
    parser->headings[parser->count] = heading;
}

void add_flag(struct parser *parser, struct flag flag)
{
    assert(parser->count < MAX_FLAGS);
    parser->flags[parser->count++] = flag;
}

void add_switch(struct parser *parser, const char *name, const char *help, bool *target)
{
    add_flag(parser, (struct flag){name, 0, NULL, help, NULL, target, 0, 0});
}

void add_text(struct parser *parser, const char *name, char letter, const char *value,
              const char *help, const char **target)
{
    add_flag(parser, (struct flag){name, letter, value, help, NULL, target, 0, 0});
}

void add_number(struct parser *parser, const char *name, char letter, const char *help, int *target,
                int least, int most)
{
    add_flag(parser, (struct flag){name, letter, "N", help, read_number, target, least, most});
}

static void print_help(const struct parser *parser)
{
    print_styled(STYLE_BOLD, "Usage:");
    printf(" ttt %s [OPTION]...%s%s\n%s", parser->command, *parser->operands ? " " : "",
           parser->operands, parser->about);
    for (int i = 0; i < parser->count; i++) {
        const struct flag *flag = &parser->flags[i];

        if (parser->headings[i] || i == 0) {
            putchar('\n');
            say(STYLE_BOLD, "%s:", parser->headings[i] ? parser->headings[i] : "Options");
        }
        printf("  %3s %-19s%s\n", flag->letter ? make_phrase("-%c,", flag->letter).text : "",
               make_phrase("--%s %s", flag->name, flag->value ? flag->value : "").text, flag->help);
    }
    if (parser->examples) {
        putchar('\n');
        say(STYLE_BOLD, "Examples:");
        fputs(parser->examples, stdout);
    }
}

static int code_of(const struct parser *parser, int index)
{
    return parser->flags[index].letter ? parser->flags[index].letter : FIRST_LONG_CODE + index;
}

static const struct flag *find_flag(const struct parser *parser, int code)
{
    for (int i = 0; i < parser->count; i++)
        if (code_of(parser, i) == code)
            return &parser->flags[i];
    return NULL;
}

/* `code` is getopt_long's optopt, and `word` the last argument that it finished with. */
static _Noreturn void refuse_option(const struct parser *parser, int code, const char *word)
{
    const struct flag *flag = find_flag(parser, code);

    if (flag)
        usage_error("--%s %s value", flag->name, flag->value ? "needs a" : "takes no");
    if (code && code != 'h')
        usage_error("unknown option '-%c'", code);
    usage_error("unknown option '%s'", word);
}

char **parse_options(const struct parser *parser, int argc, char **argv)
{
    struct option options[MAX_FLAGS + 2] = {{"help", no_argument, NULL, 'h'}};
    char letters[2 * MAX_FLAGS + 2] = "h";
    char *letter = letters + 1;

    for (int i = 0; i < parser->count; i++) {
        const struct flag *flag = &parser->flags[i];

        options[i + 1] = (struct option){flag->name, flag->value ? required_argument : no_argument,
                                         NULL, code_of(parser, i)};
        if (flag->letter)
            *letter++ = flag->letter;
        if (flag->letter && flag->value)
            *letter++ = ':';
    }

    current_command = parser->command;
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, letters, options, NULL)) != -1;) {
        const struct flag *flag = find_flag(parser, code);
        struct phrase expected;

        if (code == 'h') {
            print_help(parser);
            exit(EXIT_SUCCESS);
        }
        if (!flag)
            refuse_option(parser, optopt, argv[optind - 1]);
        if (!flag->value)
            *(bool *)flag->target = true;
        else if (!flag->read)
            *(const char **)flag->target = optarg;
        else if (!flag->read(flag, optarg, &expected))
            usage_error("--%s takes %s, not '%s'", flag->name, expected.text, optarg);
    }
    if (argc - optind > parser->most_operands)
        usage_error("unexpected argument '%s'", argv[optind + parser->most_operands]);
    return argv + optind;
}
