#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "rif_tables.h"

#ifdef HAVE_EXPAT
#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *list, *row;
} elements[RIF_TABLE_COUNT] = {
    {"countries", "country"}, {"cities", "city"},    {"rules", "rule"},
    {"openings", "opening"},  {"players", "player"}, {"tournaments", "tournament"},
    {"games", "game"},
};

/* A row is at depth 3. Its fields are strings, a name and a value in turn, up to an empty name. */
enum {
    ROW_DEPTH = 3,
    NO_TABLE = -1
};

struct reading {
    struct rif_database *database;
    XML_Parser parser;
    FILE *strings;
    size_t written;
    char encoding[32];
    int depth, table;
    struct rif_row row; /* which is being read, if there is a `table` */
};

/* ---- Expat's handlers ------------------------------------------------------------------------ */

static void put_bytes(struct reading *reading, const char *bytes, size_t length)
{
    reading->written += fwrite(bytes, 1, length, reading->strings);
}

static void put_string(struct reading *reading, const char *string)
{
    put_bytes(reading, string, strlen(string) + 1);
}

static void on_declaration(void *data, const char *version, const char *encoding, int standalone)
{
    struct reading *reading = data;

    (void)version, (void)standalone;
    snprintf(reading->encoding, sizeof reading->encoding, "%s", encoding ? encoding : "");
}

static void on_start(void *data, const char *name, const char **attributes)
{
    struct reading *reading = data;

    if (++reading->depth == 1 && strcmp(name, "database") != 0)
        XML_StopParser(reading->parser, XML_FALSE);
    else
        reading->database->is_database = true;
    if (reading->depth == ROW_DEPTH + 1 && reading->table != NO_TABLE)
        put_string(reading, name);
    for (int table = 0; reading->depth == ROW_DEPTH && table < RIF_TABLE_COUNT; table++) {
        if (strcmp(name, elements[table].row) != 0)
            continue;
        reading->table = table;
        reading->row = (struct rif_row){-1, reading->written};
        for (; *attributes; attributes += 2) {
            if (strcmp(attributes[0], "id") == 0)
                reading->row.id = strtol(attributes[1], NULL, 10);
            put_string(reading, attributes[0]);
            put_string(reading, attributes[1]);
        }
    }
}

static void on_text(void *data, const char *text, int length)
{
    struct reading *reading = data;

    if (reading->depth > ROW_DEPTH && reading->table != NO_TABLE)
        put_bytes(reading, text, (size_t)length);
}

static void add_row(struct rif_database *database, int table, struct rif_row row)
{
    size_t count = database->counts[table];
    bool is_full = (count & (count - 1)) == 0; /* the room doubles */
    struct rif_row *rows = database->rows[table];

    if (is_full)
        rows = realloc(rows, (count ? 2 * count : 1) * sizeof row);
    database->is_out_of_memory |= !rows;
    if (rows) {
        database->rows[table] = rows;
        rows[database->counts[table]++] = row;
    }
}

static void on_end(void *data, const char *name)
{
    struct reading *reading = data;

    (void)name;
    if (reading->table != NO_TABLE && reading->depth <= ROW_DEPTH + 1)
        put_string(reading, "");
    if (reading->table != NO_TABLE && reading->depth == ROW_DEPTH) {
        add_row(reading->database, reading->table, reading->row);
        reading->table = NO_TABLE;
    }
    reading->depth--;
}

/* ---- Reading --------------------------------------------------------------------------------- */

static void note_fault(struct reading *reading, struct contents file, size_t at)
{
    struct rif_database *database = reading->database;
    enum XML_Error error = XML_GetErrorCode(reading->parser);

    database->is_out_of_memory |= error == XML_ERROR_NO_MEMORY;
    if (database->faults++ > 0)
        return;
    database->first_fault =
        make_phrase("line %lu: %s", (unsigned long)XML_GetCurrentLineNumber(reading->parser),
                    at == file.length ? "the file is cut short" : XML_ErrorString(error));
    if (reading->table != NO_TABLE)
        database->first_fault = make_phrase("%s %ld, %s", elements[reading->table].row,
                                            reading->row.id, database->first_fault.text);
}

/*
 * Parses `opening` and then the file from `start`, and returns where that failed, or its length.
 * Expat copies what it is given, so the pieces start small.
 */
static size_t parse_from(struct reading *reading, const char *opening, struct contents file,
                         size_t start)
{
    XML_Parser parser = XML_ParserCreate(*reading->encoding ? reading->encoding : NULL);
    size_t at = start;

    reading->database->is_out_of_memory |= !parser;
    if (!parser)
        return file.length;
    reading->parser = parser;
    reading->depth = 0;
    reading->table = NO_TABLE;
    XML_SetUserData(parser, reading);
    XML_SetXmlDeclHandler(parser, on_declaration);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);

    bool is_sound = XML_Parse(parser, opening, (int)strlen(opening), XML_FALSE);
    for (size_t piece = 256; is_sound && at < file.length; at += piece, piece *= 2) {
        piece = piece < file.length - at ? piece : file.length - at;
        is_sound = XML_Parse(parser, file.bytes + at, (int)piece, XML_FALSE);
    }
    if (!is_sound)
        at = start + (size_t)XML_GetCurrentByteIndex(parser) - strlen(opening);
    if (!is_sound || !XML_Parse(parser, "", 0, XML_TRUE))
        note_fault(reading, file, at);
    XML_ParserFree(parser);
    return at;
}

/* Moves `*at` on to the start of a row, and returns its table, or NO_TABLE at the file's end. */
static int find_next_row(struct contents file, size_t *at)
{
    for (; *at < file.length; ++*at) {
        for (int table = 0; file.bytes[*at] == '<' && table < RIF_TABLE_COUNT; table++) {
            size_t length = strlen(elements[table].row);

            if (file.length - *at > length + 1 && file.bytes[*at + length + 1] == ' ' &&
                memcmp(file.bytes + *at + 1, elements[table].row, length) == 0)
                return table;
        }
    }
    return NO_TABLE;
}

/* XML ends at its first fault, so a new parser takes up the next row. */
static void parse_past_faults(struct reading *reading, struct contents file)
{
    size_t at = parse_from(reading, "", file, 0);

    for (int table; reading->database->is_database && (table = find_next_row(file, &at)) >= 0;) {
        char opening[32];
        size_t start = at;

        snprintf(opening, sizeof opening, "<database><%s>", elements[table].list);
        at = parse_from(reading, opening, file, start);
        at += at == start;
    }
}

static int compare_rows(const void *one, const void *other)
{
    long a = ((const struct rif_row *)one)->id, b = ((const struct rif_row *)other)->id;

    return (a > b) - (a < b);
}

/* RenjuNet uses this entity of HTML without declaring it. Returns a mended copy, or NULL. */
static char *without_copy_entity(struct contents file)
{
    static const char name[] = {'&', 'c', 'o', 'p', 'y', ';'};
    static const char number[] = {'&', '#', '1', '6', '9', ';'};
    char *copy = memmem(file.bytes, file.length, name, sizeof name) ? malloc(file.length) : NULL;

    if (copy)
        memcpy(copy, file.bytes, file.length);
    for (char *at = copy;
         at && (at = memmem(at, file.length - (size_t)(at - copy), name, sizeof name));)
        memcpy(at, number, sizeof number);
    return copy;
}

void read_rif_database(struct rif_database *database, struct contents file)
{
    size_t length;

    *database = (struct rif_database){0};
    struct reading reading = {database, .strings = open_memstream(&database->strings, &length)};
    if (!reading.strings || file.length == 0) {
        if (reading.strings)
            fclose(reading.strings);
        return;
    }
    char *mended = without_copy_entity(file);
    parse_past_faults(&reading, (struct contents){mended ? mended : file.bytes, file.length});
    free(mended);
    database->is_out_of_memory |= ferror(reading.strings) != 0;
    database->is_out_of_memory |= fclose(reading.strings) != 0;
    for (int table = 0; table < RIF_GAMES; table++)
        if (database->rows[table])
            qsort(database->rows[table], database->counts[table], sizeof(struct rif_row),
                  compare_rows);
}

void free_rif_database(struct rif_database *database)
{
    for (int table = 0; table < RIF_TABLE_COUNT; table++)
        free(database->rows[table]);
    free(database->strings);
}

/* ---- Looking up ------------------------------------------------------------------------------ */

const char *rif_field(const struct rif_database *database, const struct rif_row *row,
                      const char *name)
{
    for (const char *at = row ? database->strings + row->fields : ""; *at;) {
        const char *value = at + strlen(at) + 1;

        if (strcmp(at, name) == 0)
            return value;
        at = value + strlen(value) + 1;
    }
    return "";
}

const struct rif_row *rif_link(const struct rif_database *database, const struct rif_row *row,
                               const char *name, enum rif_table table)
{
    const char *id = rif_field(database, row, name);
    struct rif_row key = {strtol(id, NULL, 10), 0};

    return *id && database->rows[table] ? bsearch(&key, database->rows[table],
                                                  database->counts[table], sizeof key, compare_rows)
                                        : NULL;
}
#endif
