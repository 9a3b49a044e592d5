#include "base/text.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#ifdef __APPLE__
#define UTF8_LOCALE "en_US.UTF-8" /* C.UTF-8 came only with macOS 15. */
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

enum { LONGEST_CHARACTER = 4 }; /* In bytes. */

/* Each C library has its own idea of a control character, and a seed must be one on all. */
static bool is_plain(wchar_t code)
{
    enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029, LAST_CODE_POINT = 0x10ffff };
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0) || code == LINE_SEPARATOR ||
                         code == PARAGRAPH_SEPARATOR;
    const bool surrogate = code >= 0xd800 && code < 0xe000;
    return !control && !surrogate && code <= LAST_CODE_POINT;
}

/* Most text is all of these, which need no decoding. */
static bool is_plain_ascii(char letter)
{
    return letter >= ' ' && letter <= '~';
}

Character text_first(const char *text)
{
    if (is_plain_ascii(*text))
        return (Character){(wchar_t)*text, 1, 1, true};
    wchar_t code = 0;
    mbstate_t state = {0};
    const size_t bytes = mbrtowc(&code, text, strnlen(text, LONGEST_CHARACTER), &state);
    if (bytes == 0 || bytes > LONGEST_CHARACTER)
        return (Character){L'?', 1, 1, false};
    const int columns = wcwidth(code);
    return (Character){code, bytes, columns < 0 ? 1 : columns, is_plain(code)};
}

void text_init(void)
{
    setlocale(LC_CTYPE, UTF8_LOCALE);
}

bool text_is_plain(const char *text)
{
    while (is_plain_ascii(*text))
        text++;
    while (*text != '\0') {
        const Character next = text_first(text);
        if (!next.plain)
            return false;
        text += next.bytes;
    }
    return true;
}

void text_copy(char *to, size_t size, const char *from)
{
    size_t length = 0;
    while (length + 1 < size && is_plain_ascii(*from))
        to[length++] = *from++;
    while (*from != '\0') {
        const Character next = text_first(from);
        const char *source = next.plain ? from : "?";
        const size_t bytes = next.plain ? next.bytes : 1;
        if (length + bytes >= size)
            break;
        for (size_t i = 0; i < bytes; i++)
            to[length++] = source[i];
        from += next.bytes;
    }
    to[length] = '\0';
}

void text_list_add(char *list, size_t size, const char *word)
{
    const size_t length = strlen(list);
    snprintf(list + length, size - length, "%s%s", length > 0 ? ", " : "", word);
}

int text_columns(const char *text)
{
    int columns = 0;
    while (*text != '\0') {
        const Character next = text_first(text);
        columns += next.columns;
        text += next.bytes;
    }
    return columns;
}

size_t text_fit(const char *text, int columns)
{
    size_t length = 0;
    while (text[length] != '\0') {
        const Character next = text_first(text + length);
        columns -= next.columns;
        if (columns < 0)
            break;
        length += next.bytes;
    }
    return length;
}

size_t text_wrap(const char *text, int columns)
{
    const size_t fits = text_fit(text, columns);
    if (text[fits] == '\0')
        return fits;
    for (size_t length = fits; length > 0; length--)
        if (text[length] == ' ')
            return length;
    return fits > 0 ? fits : text_first(text).bytes;
}

static bool is_ascii_space(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

/* Text copied from a web page brings no-break spaces, which look like any other. */
static bool is_no_break_space(const char *text)
{
    return text[0] == '\xc2' && text[1] == '\xa0';
}

char *text_trim(char *text)
{
    while (is_ascii_space(*text) || is_no_break_space(text))
        text += is_ascii_space(*text) ? 1 : 2;
    char *end = text + strlen(text);
    while (end > text &&
           (is_ascii_space(end[-1]) || (end - text >= 2 && is_no_break_space(end - 2))))
        end -= is_ascii_space(end[-1]) ? 1 : 2;
    *end = '\0';
    return text;
}

void text_lower(char *text)
{
    for (; *text != '\0'; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text = (char)(*text - 'A' + 'a');
}
