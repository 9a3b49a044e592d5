/* Text is UTF-8 whatever the user's locale, so that a seed means the same everywhere. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <strings.h>

/* Call once, before any other function here and before starting threads. */
void text_init(void);

typedef struct {
    wchar_t code;
    size_t bytes;
    int columns;
    bool plain;
} Character;

/* Of a text that is not empty. A stray byte is a character that is not plain. */
Character text_first(const char *text);

/* Whether it is valid UTF-8 with no control character, and so safe to print. */
bool text_is_plain(const char *text);

/* Copies as many whole characters as fit, with '?' for each one that is not plain. */
void text_copy(char *to, size_t size, const char *from);

/* Adds to a list such as "a, b, c", for a message that says what is accepted. */
void text_list_add(char *list, size_t size, const char *word);

/* The width on a terminal. */
int text_columns(const char *text);

/* The length in bytes of the longest start of `text` that fits in `columns`. */
size_t text_fit(const char *text, int columns);

/* Like text_fit, but ends at a space if there is one. Takes at least one character. */
size_t text_wrap(const char *text, int columns);

/* Cuts white space from the end in place, and returns the start without it. */
char *text_trim(char *text);

/* ASCII letters only. */
void text_lower(char *text);

/* Whether two names are the same, in whatever case. Most differ at once, and cost no call. */
static inline bool text_same_name(const char *a, const char *b)
{
    enum { CASE_BIT = 'a' - 'A' };
    return (*a | CASE_BIT) == (*b | CASE_BIT) && strcasecmp(a, b) == 0;
}
