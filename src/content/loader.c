#include "loader.h"

#include "base/ini.h"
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

bool refuse_idle_key(Loader *loader, const char *key, bool is_idle, const char *why, Error *error)
{
    if (!is_idle || loader->is_format_1 || record_line(&loader->record, key) == 0)
        return true;
    blame_key(loader, key);
    return fail(error, "'%s' would do nothing: %s", key, why);
}

static bool close_record(Loader *loader, Error *error)
{
    if (loader->record.fields == NULL)
        return true;
    loader->line = loader->section_line;
    const char *missing = record_missing(&loader->record);
    if (missing != NULL)
        return fail(error, "this section lacks the key '%s'", missing);
    return loader->format->close(loader, error);
}

static bool open_record(Loader *loader, const IniEntry *entry, Error *error)
{
    if (!close_record(loader, error))
        return false;
    loader->line = loader->section_line = entry->section_line;
    loader->record = (Record){0};
    loader->talent_keys = (TalentKeys){0};
    return loader->format->open(loader, entry->section, error);
}

static bool accept_entry(void *context, IniEntry *entry, Error *error)
{
    Loader *loader = context;
    if (entry->section_line == 0)
        return fail(error, "'%s' stands before the first [section]", entry->key);
    if (entry->section_line != loader->section_line && !open_record(loader, entry, error)) {
        entry->line = loader->line;
        return false;
    }
    loader->line = entry->line;
    return record_set(&loader->record, entry->key, entry->value, entry->line, loader, error);
}

bool load_file(Loader loader, const char *name, const char *text, Error *error)
{
    loader.line = 1;
    static const char *const PROSE_KEYS[] = {"name", "about", NULL};
    if (!ini_read(
            name, text,
            (IniVisitor){accept_entry, &loader, false, loader.is_format_1 ? NULL : PROSE_KEYS},
            error))
        return false;
    if (close_record(&loader, error) &&
        (loader.format->finish == NULL || loader.format->finish(&loader, error)))
        return true;
    return fail(error, "%s:%d: %s", name, loader.line, error->text);
}
