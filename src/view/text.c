#include "view/text.h"

#include "base/numbers.h"
#include "base/text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { NUMBER_SIZE = 12 };

/* `name` runs on to its closing brace. */
static const char *blank(const Blanks *blanks, const char *name, char digits[NUMBER_SIZE])
{
    if (name[1] == '}') {
        snprintf(digits, NUMBER_SIZE, "%d", name[0] == 'n' ? blanks->n : blanks->m);
        return digits;
    }
    const struct {
        const char *name, *value;
    } words[] = {{"text}", blanks->text},   {"key}", blanks->key},
                 {"item}", blanks->item},   {"monster}", blanks->monster},
                 {"where}", blanks->where}, {"other}", blanks->other}};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (words[i].value != NULL && strncmp(name, words[i].name, strlen(words[i].name)) == 0)
            return words[i].value;
    assert(false && "a template has a blank that its caller does not fill");
    return "";
}

Text text_fill(const char *template, Blanks blanks)
{
    char whole[2 * sizeof(Text)];
    size_t length = 0;
    for (const char *next = template; *next != '\0' && length < sizeof whole - 1; next++) {
        if (*next != '{') {
            whole[length++] = *next;
            continue;
        }
        char digits[NUMBER_SIZE];
        for (const char *value = blank(&blanks, next + 1, digits);
             *value != '\0' && length < sizeof whole - 1;)
            whole[length++] = *value++;
        next = strchr(next, '}');
    }
    whole[length] = '\0';
    return text_of(whole);
}

Text text_of(const char *text)
{
    Text copy;
    text_copy(copy.at, sizeof copy.at, text);
    return copy;
}

void text_add_sentence(Text *text, const char *sentence)
{
    if (sentence[0] != '\0')
        *text = text->at[0] == '\0' ? text_of(sentence)
                                    : SAY(SENTENCES, .text = text->at, .other = sentence);
}

Text text_without_sentence(const char *text, const char *part)
{
    Text kept = text_of(text);
    char *start = strstr(kept.at, part);
    if (start == NULL)
        return kept;
    const char *end = strstr(text + (start - kept.at), ". ");
    while (start > kept.at && !(start[0] == ' ' && strchr(".!?", start[-1]) != NULL))
        start--;
    *start = '\0';
    text_add_sentence(&kept, end != NULL ? end + 2 : "");
    return kept;
}

void text_add_to_list(Text *list, const char *word)
{
    *list = list->at[0] == '\0' ? text_of(word) : SAY(LIST, .text = list->at, .other = word);
}
