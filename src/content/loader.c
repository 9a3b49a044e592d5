#include "loader.h"

#include "base/text.h"

#include <string.h>

bool split_list(const char *text, const char *what, int limit, Words *words, Error *error)
{
    text_copy(words->text, sizeof words->text, text);
    words->count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(words->text, ", ", &rest); word != NULL;
         word = strtok_r(NULL, ", ", &rest))
        words->at[words->count++] = word;
    return words->count <= limit || fail(error, "too many %s; the limit is %d", what, limit);
}

bool glyph_is_reserved(char glyph)
{
    static const char SIGNS[] = {GLYPH_WALL,   GLYPH_FLOOR,  GLYPH_HERO,
                                 GLYPH_STAIRS, GLYPH_DANGER, GLYPH_LAIR};
    for (int i = 0; i < CLASS_COUNT; i++)
        if (class_glyph((ItemClass)i) == glyph)
            return true;
    return memchr(SIGNS, glyph, sizeof SIGNS) != NULL;
}

bool read_id(const char *text, char id[ID_SIZE], Error *error)
{
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    if (length == 0 || length >= ID_SIZE || text[length] != '\0')
        return fail(error, "'%s' is not an id; use 1 to %d letters, digits, '_' and '-'", text,
                    ID_SIZE - 1);
    memcpy(id, text, length + 1);
    return true;
}

bool need_key(const Loader *loader, const char *key, const char *reason, Error *error)
{
    return record_line(&loader->record, key) != 0 ||
           fail(error, "'%s' needs the key '%s'", reason, key);
}

void blame_key(Loader *loader, const char *key)
{
    const int line = record_line(&loader->record, key);
    loader->line = line != 0 ? line : loader->section_line;
}

bool is_inherited(const Loader *loader, const char *key)
{
    return loader->section_line < 0 && record_line(&loader->record, key) > 0;
}

bool shed_key(Loader *loader, const char *key)
{
    if (!is_inherited(loader, key))
        return false;
    loader->idle_line = record_line(&loader->record, key);
    return true;
}

bool refuse_idle_key(Loader *loader, const char *key, bool is_idle, const char *why, Error *error)
{
    if (!is_idle || loader->is_format_1 || record_line(&loader->record, key) == 0)
        return true;
    if (shed_key(loader, key))
        return false;
    blame_key(loader, key);
    return fail(error, "'%s' would do nothing: %s", key, why);
}
