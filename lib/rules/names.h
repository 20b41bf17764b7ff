/* Rules as text, for records and for the wire: "renju", "exact,caro", "freestyle,last-reply". */
#ifndef TTT_RULES_NAMES_H
#define TTT_RULES_NAMES_H

#include "../base/text.h"

/* Writes the names in the order of their bits. "freestyle" stands for none but last reply. */
void ttt_rules_write(struct ttt_text *text, int rules);

/*
 * The bits for names joined by commas, in any order and case; "most-boards" implies "ultimate".
 * TTT_E_SYNTAX if a name is empty; TTT_E_UNSUPPORTED if one is unknown or contradicts "freestyle".
 * Whether the bits combine is for ttt_settings_error to say.
 */
int ttt_rules_parse(const char *names, size_t length);

#endif
