/* Finding the nodes whose text holds some words. */
#include "../base/unicode.h"
#include "handle.h"
#include "tree/decode.h"
#include "tree/tags.h"

enum {
    MOST_SEARCH_BYTES = 255
};

static bool begins_with_word(struct ttt_cursor text, struct ttt_cursor word)
{
    while (!ttt_is_empty(text) && !ttt_is_empty(word))
        if (ttt_small_letter(ttt_utf8_take(&text.at, text.end)) !=
            ttt_small_letter(ttt_utf8_take(&word.at, word.end)))
            return false;
    return ttt_is_empty(word);
}

/* This and the next give 1, 0 or TTT_E_MEMORY. */
static int node_holds_word(const struct ttt_store *store, int32_t node, struct ttt_cursor word,
                           struct ttt_decoder *decoder)
{
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
        bool is_label = ttt_key_is(p.key, "LB");
        if (!is_label && !ttt_is_text_key(p.key))
            continue;
        int error = ttt_decode_to_show(decoder, &ttt_tree_of(store, node)->charset, p.key, p.value);
        if (error)
            return error;
        struct ttt_cursor text = decoder->text;
        while (is_label && !ttt_is_empty(text) && ttt_take(&text) != ':')
            continue;
        for (; !ttt_is_empty(text); ttt_utf8_take(&text.at, text.end))
            if (begins_with_word(text, word))
                return 1;
    }
    return 0;
}

static int node_holds_words(const struct ttt_store *store, int32_t node, const char *words,
                            struct ttt_decoder *decoder)
{
    int holds = 0;
    while (*(words += strspn(words, " "))) {
        struct ttt_cursor word = {words, .end = words + strcspn(words, " ")};
        holds = node_holds_word(store, node, word, decoder);
        if (holds <= 0)
            break;
        words = word.end;
    }
    return holds;
}

int ttt_record_search(const ttt_record *record, int node, const char *words, ttt_converter convert,
                      void *data)
{
    if (!ttt_has_node_or_none(record, node) || !words || !ttt_is_utf8(words, words + strlen(words)))
        return TTT_E_ARGUMENT;
    if (strlen(words) > MOST_SEARCH_BYTES)
        return TTT_E_LIMIT;
    const struct ttt_store *store = &record->store;
    struct ttt_decoder decoder = {convert, .data = data};
    int holds = 0;
    node = node ? ttt_next_node(store, node, TTT_NO_NODE) : ttt_first_root(store);
    while (node && (holds = node_holds_words(store, node, words, &decoder)) == 0)
        node = ttt_next_node(store, node, TTT_NO_NODE);
    ttt_decoder_free(&decoder);
    return holds < 0 ? holds : node;
}
