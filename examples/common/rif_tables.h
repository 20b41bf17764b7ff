/* The tables of a RenjuNet database, as expat reads them. */
#ifndef EXAMPLES_RIF_TABLES_H
#define EXAMPLES_RIF_TABLES_H

#include "files.h"

enum rif_table {
    RIF_COUNTRIES,
    RIF_CITIES,
    RIF_RULES,
    RIF_OPENINGS,
    RIF_PLAYERS,
    RIF_TOURNAMENTS,
    RIF_GAMES,
    RIF_TABLE_COUNT
};

struct rif_row {
    long id;
    size_t fields; /* where its names and values begin in the database's `strings` */
};

struct rif_database {
    struct rif_row *rows[RIF_TABLE_COUNT]; /* the games in the file's order, and others by id */
    size_t counts[RIF_TABLE_COUNT];
    char *strings;
    bool is_database, is_out_of_memory;
    long faults; /* places where the XML is broken, each of which may have cost a row */
    struct phrase first_fault;
};

void read_rif_database(struct rif_database *database, struct contents file);
void free_rif_database(struct rif_database *database);

/* An attribute of a row, or the text of a child such as "move". It is "" if either is missing. */
const char *rif_field(const struct rif_database *database, const struct rif_row *row,
                      const char *name);

/* The row of `table` to which a field refers, or NULL. */
const struct rif_row *rif_link(const struct rif_database *database, const struct rif_row *row,
                               const char *name, enum rif_table table);

#endif
