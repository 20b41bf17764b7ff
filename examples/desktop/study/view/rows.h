/* A list model of numbers, such as nodes, which words only the rows that are looked at. */
#ifndef STUDY_ROWS_H
#define STUDY_ROWS_H

#include "../../../common/phrase.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(RowList, row_list, ROW, LIST, GObject)

typedef struct phrase RowFunc(void *data, int value, guint position);

/* Its items are of the type GtkStringObject. */
RowList *row_list_new(RowFunc *describe, void *data);

/* Takes over an array of int32_t, or NULL for none. All rows are worded afresh. */
void row_list_set(RowList *list, GArray *values);

/* The same, but it leaves a list alone that has those values, so a view keeps its place. */
void row_list_update(RowList *list, GArray *values);

int row_list_value(RowList *list, guint position);

/* Where a value is, or GTK_INVALID_LIST_POSITION. */
guint row_list_find(RowList *list, int value);

#endif
