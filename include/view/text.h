/* Sentences for the player. Each is a whole template with named blanks, so a translation is free
 * to order them as it likes. */
#pragma once

#include "base/tone.h"

typedef enum {
#define PHRASE(id, template) SAY_##id,
#include "view/phrases.def"
#undef PHRASE
    PHRASE_COUNT,
} Phrase;

/* Longer text is cut at a whole character. */
typedef struct {
    char at[320];
} Text;

/* {monster} in a template stands for `monster`, and so on. */
typedef struct {
    const char *monster, *item, *key, *where, *text, *other;
    int n, m;
} Blanks;

Text text_fill(const char *template, Blanks blanks);

Text text_of(const char *text);

const char *phrase(Phrase id);

/* As in SAY(STATUS_HP, .n = hp, .m = max_hp). */
#define SAY(id, ...) text_fill(phrase(SAY_##id), (Blanks){__VA_ARGS__})

/* For a phrase with no blank. */
#define SAY_PLAIN(id) text_of(phrase(SAY_##id))

/* Adds after a space, unless either is empty. */
void text_add_sentence(Text *text, const char *sentence);

/* Leaves out the first sentence that holds `part`. */
Text text_without_sentence(const char *text, const char *part);

/* Adds to a list such as "north, east". */
void text_add_to_list(Text *list, const char *word);
