#include "name.h"

#include <string.h>
#include <ttt.h>

#include "../base/unicode.h"

static const char name_digits[] = "0123456789ABCDEF";

int ttt_name_set(struct ttt_name *name, const char *text, size_t length)
{
    if (length > TTT_NAME_MAX)
        return TTT_E_LIMIT;
    for (const char *at = text; at < text + length;) {
        int32_t c = ttt_utf8_take(&at, text + length);
        if (c == TTT_NOT_UTF8 || ttt_is_control(c))
            return TTT_E_ARGUMENT;
    }
    memcpy(name->text, text, length);
    name->text[length] = '\0';
    return TTT_OK;
}

void ttt_name_encode(struct ttt_text *text, const struct ttt_name *name)
{
    for (const unsigned char *byte = (const unsigned char *)name->text; *byte; byte++) {
        if (*byte > ' ' && *byte <= '~' && *byte != '%') {
            ttt_text_char(text, (char)*byte);
        } else {
            ttt_text_char(text, '%');
            ttt_text_char(text, name_digits[*byte >> 4]);
            ttt_text_char(text, name_digits[*byte & 15]);
        }
    }
}

static int name_digit(char c)
{
    for (int digit = 0; digit < 16; digit++)
        if (ttt_to_lower(c) == ttt_to_lower(name_digits[digit]))
            return digit;
    return -1;
}

struct ttt_name ttt_name_decode(const char *field)
{
    struct ttt_name name = {""};
    char bytes[TTT_NAME_MAX + 1];
    size_t length = 0;
    while (*field && length < sizeof bytes) {
        int byte = (unsigned char)*field++;
        if (byte == '%') {
            if (name_digit(field[0]) < 0 || name_digit(field[1]) < 0)
                return name;
            byte = name_digit(field[0]) * 16 + name_digit(field[1]);
            field += 2;
        }
        bytes[length++] = (char)byte;
    }
    ttt_name_set(&name, bytes, length);
    return name;
}
