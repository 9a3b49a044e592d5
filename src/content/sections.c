/* A data file and its patch, as one list of records.
 *
 * Both are read into settings first. Each section of the file is then loaded with the patch's keys
 * in place of its own, and the patch's other sections follow. A patch cannot take a key away, so
 * one of the file's that it leaves with nothing to do is shed, and loading starts again. */
#include "base/ini.h"
#include "base/memory.h"
#include "base/parse.h"
#include "loader.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *section, *key, *value;
    int line, section_line; /* As in the Loader. */
    bool is_shed;
} Setting;

typedef struct {
    LIST_OF(Setting) list;
    int sign;            /* Of its lines. */
    char *texts, *spare; /* One block for them all. They take no more room than in the file. */
} Settings;

/* The settings under one header; there are none if `first` is `end`. */
typedef struct {
    const Setting *first, *end;
} Section;

static const char *keep(Settings *settings, const char *text)
{
    const char *kept = settings->spare;
    settings->spare = stpcpy(settings->spare, text) + 1;
    return kept;
}

static bool note_setting(void *context, IniEntry *entry, Error *error)
{
    Settings *settings = context;
    if (entry->section_line == 0)
        return fail(error, "'%s' stands before the first [section]", entry->key);
    Setting setting = {.line = settings->sign * entry->line,
                       .section_line = settings->sign * entry->section_line};
    const Setting *last =
        settings->list.count > 0 ? &settings->list.at[settings->list.count - 1] : NULL;
    const bool goes_on = last != NULL && last->section_line == setting.section_line;
    setting.section = goes_on ? last->section : keep(settings, entry->section);
    setting.key = keep(settings, entry->key);
    setting.value = keep(settings, entry->value);
    LIST_ADD(&settings->list, setting);
    return true;
}

static bool read_settings(Source source, bool is_format_1, Settings *settings, Error *error)
{
    static const char *const PROSE_KEYS[] = {"name", "about", NULL};
    const IniVisitor visitor = {.accept = note_setting,
                                .context = settings,
                                .prose_keys = is_format_1 ? NULL : PROSE_KEYS,
                                .plain_quotes = is_format_1};
    if (source.text == NULL)
        return true;
    settings->texts = settings->spare = reallocate(NULL, strlen(source.text) + 1, 1);
    return ini_read(source.name, source.text, visitor, error);
}

static void free_settings(Settings *settings)
{
    free(settings->texts);
    free(settings->list.at);
}

/* Takes the section that starts at `*index`, and moves that past it. */
static Section next_section(const Settings *settings, int *index)
{
    const Setting *first = &settings->list.at[*index];
    while (*index < settings->list.count &&
           settings->list.at[*index].section_line == first->section_line)
        ++*index;
    return (Section){first, settings->list.at + *index};
}

/* An id is only itself, but [floor 01] is [floor 1]. */
static bool same_section(const Loader *loader, const char *a, const char *b)
{
    if (strcmp(a, b) == 0 || loader->format != &FLOORS_FORMAT)
        return strcmp(a, b) == 0;
    const size_t word = strspn(a, "abcdefghijklmnopqrstuvwxyz");
    const Range limits = {1, LAST_DEPTH};
    int numbers[2];
    return strncmp(a, b, word) == 0 && parse_int(a + word, limits, &numbers[0]) &&
           parse_int(b + word, limits, &numbers[1]) && numbers[0] == numbers[1];
}

static Section find_section(const Loader *loader, const Settings *settings, const char *name)
{
    for (int index = 0; index < settings->list.count;) {
        const Section section = next_section(settings, &index);
        if (same_section(loader, section.first->section, name))
            return section;
    }
    return (Section){0};
}

/* A record has one list of abilities, by whichever of these names. */
static bool names_abilities(const char *key)
{
    return strcmp(key, "trick") == 0 || strcmp(key, "trait") == 0 || strcmp(key, "effect") == 0;
}

static bool gives(Section section, const char *key)
{
    for (const Setting *setting = section.first; setting != section.end; setting++)
        if (strcmp(setting->key, key) == 0 ||
            (names_abilities(key) && names_abilities(setting->key)))
            return true;
    return false;
}

/* Sets those keys of a section that `over` does not give. */
static bool set_keys(Loader *loader, Section section, Section over, Error *error)
{
    for (const Setting *setting = section.first; setting != section.end; setting++) {
        loader->line = setting->line;
        if (gives(over, setting->key)) {
            if (names_abilities(setting->key))
                loader->former_abilities = setting->value;
        } else if (!setting->is_shed && !record_set(&loader->record, setting->key, setting->value,
                                                    setting->line, loader, error)) {
            return false;
        }
    }
    return true;
}

static bool load_record(Loader *loader, Section section, Section patch, Error *error)
{
    loader->line = section.first->section_line;
    loader->section_line = (patch.first != NULL ? patch : section).first->section_line;
    loader->record = (Record){0};
    loader->talent_keys = (TalentKeys){0};
    loader->former_abilities = NULL;
    loader->is_reclassed = gives(patch, "class");
    if (!loader->format->open(loader, section.first->section, error) ||
        !set_keys(loader, section, patch, error) || !set_keys(loader, patch, (Section){0}, error))
        return false;

    loader->line = loader->section_line;
    const char *missing = record_missing(&loader->record);
    if (missing != NULL)
        return fail(error, "this section lacks the key '%s'", missing);
    if (loader->format->close(loader, error))
        return true;
    /* It is the patch that has set the keys against each other. */
    if (loader->section_line < 0 && loader->line > 0)
        loader->line = loader->section_line;
    return false;
}

static bool load_records(Loader *loader, const Settings *base, const Settings *patch, Error *error)
{
    const bool is_builtin = loader->is_builtin;
    for (int index = 0; index < base->list.count;) {
        const Section section = next_section(base, &index);
        const Section over = find_section(loader, patch, section.first->section);
        loader->is_builtin = is_builtin && over.first == NULL;
        if (!load_record(loader, section, over, error))
            return false;
    }
    loader->is_builtin = false;
    /* A section that the patch has twice comes here too, and is refused as any duplicate is. */
    for (int index = 0; index < patch->list.count;) {
        const Section section = next_section(patch, &index);
        const char *name = section.first->section;
        const bool is_laid = find_section(loader, base, name).first != NULL &&
                             find_section(loader, patch, name).first == section.first;
        if (!is_laid && !load_record(loader, section, (Section){0}, error))
            return false;
    }
    return loader->format->finish == NULL || loader->format->finish(loader, error);
}

static bool load_shedding(Loader *loader, Settings *base, const Settings *patch, Error *error)
{
    if (patch->list.count == 0)
        return load_records(loader, base, patch, error);
    const Loader fresh = *loader;
    Content *before = memcpy(allocate(1, sizeof *before), loader->content, sizeof *before);
    bool loaded = load_records(loader, base, patch, error);
    while (!loaded && loader->idle_line != 0) {
        for (int i = 0; i < base->list.count; i++)
            base->list.at[i].is_shed |= base->list.at[i].line == loader->idle_line;
        *loader = fresh;
        *loader->content = *before;
        loaded = load_records(loader, base, patch, error);
    }
    free(before);
    return loaded;
}

bool load_file(Loader loader, Source base, Source patch, Error *error)
{
    Settings own = {.sign = 1};
    Settings laid = {.sign = -1};
    loader.line = 1;
    const bool loaded = read_settings(base, loader.is_format_1, &own, error) &&
                        read_settings(patch, false, &laid, error) &&
                        (load_shedding(&loader, &own, &laid, error) ||
                         fail(error, "%s:%d: %s", (loader.line < 0 ? patch : base).name,
                              abs(loader.line), error->text));
    free_settings(&own);
    free_settings(&laid);
    return loaded;
}
