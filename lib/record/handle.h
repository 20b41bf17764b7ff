/* Inside a record, for the files of its public calls. */
#ifndef TTT_RECORD_HANDLE_H
#define TTT_RECORD_HANDLE_H

#include "tree/store.h"

struct ttt_record {
    struct ttt_store store;
    struct ttt_report report;
    int format;
};

static inline struct ttt_report *ttt_new_report(ttt_record *record)
{
    record->report = (struct ttt_report){0};
    return &record->report;
}

/* Passes `result` on. Any allocation can fail, so that error gets its message here. */
static inline int ttt_reported(ttt_record *record, int result)
{
    if (result == TTT_E_MEMORY)
        ttt_refuse(&record->report, result, TTT_NOWHERE, "%s", ttt_strerror(result));
    return result;
}

static inline int ttt_refuse_call(ttt_record *record, int error, const char *cause)
{
    if (!record)
        return TTT_E_ARGUMENT;
    ttt_refuse(&record->report, error, TTT_NOWHERE, "%s", cause);
    return error;
}

static inline bool ttt_has_game(const ttt_record *record, int index)
{
    return record && index >= 0 && index < record->store.games;
}

static inline bool ttt_has_node(const ttt_record *record, int node)
{
    return record && node > 0 && node < record->store.node.count &&
           record->store.nodes[node].tree >= 0;
}

static inline bool ttt_has_node_or_none(const ttt_record *record, int node)
{
    return ttt_has_node(record, node) || (record && node == TTT_NO_NODE);
}

static inline int ttt_refuse_node(ttt_record *record)
{
    return ttt_refuse_call(record, TTT_E_ARGUMENT, "the record has no such node");
}

#endif
