#include "tool.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <ttt.h>

#include "../rules/names.h"

struct arguments arguments_of(int argc, char **argv, const char *usage)
{
    if (argc > 1 && strcmp(argv[1], "--help") == 0) {
        fputs(usage, stdout);
        exit(0);
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    return (struct arguments){argc - 1, argv + 1};
}

const char *argument_text(struct arguments arguments, const char *name, const char *otherwise)
{
    size_t length = strlen(name);
    for (int i = 0; i < arguments.count; i++) {
        const char *word = arguments.words[i];
        if (word && strncmp(word, name, length) == 0 && word[length] == '=') {
            arguments.words[i] = NULL;
            otherwise = word + length + 1;
        }
    }
    return otherwise;
}

int argument_number(struct arguments arguments, const char *name, int otherwise)
{
    const char *text = argument_text(arguments, name, NULL);
    if (!text)
        return otherwise;
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number <= INT_MIN || number >= INT_MAX)
        give_up(name, "needs a whole number");
    return (int)number;
}

int argument_rules(struct arguments arguments)
{
    const char *text = argument_text(arguments, "rules", "freestyle");
    int rules = ttt_rules_parse(text, strlen(text));
    if (rules < 0 || (rules & (TTT_RULE_LAST_REPLY | TTT_RULE_GRAVITY)))
        give_up(text, "not freestyle, exact, caro or renju");
    return rules;
}

void arguments_finish(struct arguments arguments)
{
    for (int i = 0; i < arguments.count; i++)
        if (arguments.words[i])
            give_up(arguments.words[i], "unknown argument; see --help");
}

int numbers_read(const char *path, int16_t *numbers, int capacity)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        give_up(path, strerror(errno));
    int count = 0;
    for (int low; count >= 0 && (low = getc(file)) != EOF;) {
        int high = getc(file);
        if (high == EOF || count == capacity)
            count = -1;
        else
            numbers[count++] = (int16_t)(high << 8 | low);
    }
    fclose(file);
    return count;
}

void numbers_write(const char *path, const int16_t *numbers, int count)
{
    char draft[FILENAME_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file)
        give_up(draft, strerror(errno));
    for (int i = 0; i < count; i++) {
        putc((uint16_t)numbers[i] & 255, file);
        putc((uint16_t)numbers[i] >> 8, file);
    }
    if (ferror(file) || fclose(file) != 0 || rename(draft, path) != 0)
        give_up(path, strerror(errno));
}

double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

void give_up(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    exit(2);
}

void *or_give_up(void *allocated)
{
    if (!allocated)
        give_up("memory", "ran out");
    return allocated;
}
