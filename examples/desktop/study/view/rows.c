#include "rows.h"

struct _RowList {
    GObject parent;
    GArray *values;
    RowFunc *describe;
    void *data;
};

static GType get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return GTK_TYPE_STRING_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    const GArray *values = ROW_LIST(model)->values;

    return values ? values->len : 0;
}

static void *get_item(GListModel *model, guint position)
{
    RowList *list = ROW_LIST(model);

    if (position >= get_n_items(model))
        return NULL;
    return gtk_string_object_new(
        list->describe(list->data, row_list_value(list, position), position).text);
}

static void init_model(GListModelInterface *model)
{
    model->get_item_type = get_item_type;
    model->get_n_items = get_n_items;
    model->get_item = get_item;
}

G_DEFINE_TYPE_WITH_CODE(RowList, row_list, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_model))

static void row_list_finalize(GObject *object)
{
    g_clear_pointer(&ROW_LIST(object)->values, g_array_unref);
    G_OBJECT_CLASS(row_list_parent_class)->finalize(object);
}

static void row_list_class_init(RowListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = row_list_finalize;
}

static void row_list_init(G_GNUC_UNUSED RowList *list)
{
}

RowList *row_list_new(RowFunc *describe, void *data)
{
    RowList *list = g_object_new(row_list_get_type(), NULL);

    list->describe = describe;
    list->data = data;
    return list;
}

/* GTK would look through all the new rows for each old one in view, so it is emptied first. */
void row_list_set(RowList *list, GArray *values)
{
    guint removed = get_n_items(G_LIST_MODEL(list));

    g_clear_pointer(&list->values, g_array_unref);
    g_list_model_items_changed(G_LIST_MODEL(list), 0, removed, 0);
    list->values = values;
    g_list_model_items_changed(G_LIST_MODEL(list), 0, 0, get_n_items(G_LIST_MODEL(list)));
}

void row_list_update(RowList *list, GArray *values)
{
    if (values->len > 0 && values->len == get_n_items(G_LIST_MODEL(list)) &&
        memcmp(values->data, list->values->data, values->len * sizeof(int32_t)) == 0)
        g_array_unref(values);
    else
        row_list_set(list, values);
}

int row_list_value(RowList *list, guint position)
{
    return g_array_index(list->values, int32_t, position);
}

guint row_list_find(RowList *list, int value)
{
    for (guint i = 0, count = get_n_items(G_LIST_MODEL(list)); i < count; i++)
        if (row_list_value(list, i) == value)
            return i;
    return GTK_INVALID_LIST_POSITION;
}
