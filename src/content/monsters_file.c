/* monsters.ini */
#include "base/text.h"
#include "talents.h"

#include <stdio.h>
#include <string.h>

static bool parse_glyph(void *context, const char *text, void *value, Error *error)
{
    (void)context;
    if (strlen(text) != 1 || glyph_is_reserved(text[0]))
        return fail(error,
                    "glyph must be one ASCII character that no terrain or item uses, not '%s'",
                    text);
    *(char *)value = text[0];
    return true;
}

static bool add_species(Content *content, const char *id, SpeciesId *species, Error *error)
{
    if (content->species_end == MAX_SPECIES)
        return fail(error, "too many monsters; the limit is %d", MAX_SPECIES - 1);
    *species = content->species_end++;
    return read_id(id, content->species[*species].id, error);
}

/* The monster may be defined further down, so an unknown id gets a place that waits for it. */
static bool parse_summons(void *context, const char *text, void *unused, Error *error)
{
    (void)unused;
    Loader *loader = context;
    SpeciesId *species = &loader->talent_keys.summons;
    *species = content_find_species(loader->content, text);
    if (*species != NO_SPECIES)
        return true;
    char id[ABOUT_SIZE];
    snprintf(id, sizeof id, "%s", text);
    text_lower(id);
    if (!add_species(loader->content, id, species, error))
        return false;
    loader->wanted_lines[*species] = loader->line;
    return true;
}

static const Field FIELDS[] = {
    {KEY(Species, name), FIELD_TEXT, .max = NAME_SIZE},
    {KEY(Species, about), FIELD_TEXT, .max = ABOUT_SIZE},
    {KEY(Species, glyph), FIELD_CUSTOM, .parse = parse_glyph, .required = true},
    {KEY(Species, colour), FIELD_NAME, .names = COLOUR_NAMES},
    {KEY(Species, hp), FIELD_INT, .min = 1, .max = 999, .required = true},
    {KEY(Species, damage), FIELD_RANGE, .min = 0, .max = 999, .required = true},
    {KEY(Species, accuracy), FIELD_INT, .min = 0, .max = 200},
    {KEY(Species, evasion), FIELD_INT, .min = -100, .max = 100},
    {KEY(Species, armour), FIELD_INT, .min = 0, .max = 100},
    {KEY(Species, speed), FIELD_INT, .min = 1, .max = 400},
    {KEY(Species, xp), FIELD_INT, .min = 0, .max = 9999},
    {"trick", .type = FIELD_CUSTOM, .parse = parse_tricks},
    {"power", .type = FIELD_CUSTOM, .parse = parse_power},
    {"chance", .type = FIELD_CUSTOM, .parse = parse_chance},
    {"turns", .type = FIELD_CUSTOM, .parse = parse_turns},
    {"condition", .type = FIELD_CUSTOM, .parse = parse_condition},
    {"summons", .type = FIELD_CUSTOM, .parse = parse_summons},
    {KEY(Species, floors), FIELD_RANGE, .min = 1, .max = LAST_DEPTH},
    {KEY(Species, weight), FIELD_INT, .min = 0, .max = 9999},
    {KEY(Species, asleep), FIELD_INT, .min = 0, .max = 100},
    {KEY(Species, guardian), FIELD_SWITCH},
    {KEY(Species, boss), FIELD_SWITCH},
    {KEY(Species, ground), FIELD_TEXT, .max = ID_SIZE},
    {KEY(Species, steadfast), FIELD_SWITCH},
    {0},
};

static bool open_species(Loader *loader, const char *section, Error *error)
{
    SpeciesId id = content_find_species(loader->content, section);
    if (id != NO_SPECIES && loader->wanted_lines[id] == 0)
        return fail(error, "duplicate monster [%s]", section);
    if (id == NO_SPECIES && !add_species(loader->content, section, &id, error))
        return false;
    loader->wanted_lines[id] = 0;

    Species *species = &loader->content->species[id];
    memcpy(species->name, species->id, sizeof species->id);
    species->accuracy = 75;
    species->speed = 100;
    species->floors = (Range){1, LAST_DEPTH};
    species->weight = 10;
    species->asleep = 50;
    loader->record = (Record){.fields = FIELDS, .values = species};
    return true;
}

static bool close_species(Loader *loader, Error *error)
{
    Species *species = loader->record.values;
    Content *content = loader->content;
    if (species->guardian && content->guardian != NO_SPECIES) {
        blame_key(loader, "guardian");
        return fail(error, "[%s] is the guardian already", content->species[content->guardian].id);
    }
    species->steadfast |= species->boss;
    if (species->guardian)
        content->guardian = (SpeciesId)(species - content->species);
    return refuse_idle_key(loader, "ground", !species->boss || species->guardian,
                           "only a boss that is not the guardian has a lair of its own", error) &&
           make_talents(loader, FOR_MONSTERS, "a monster", &species->tricks, error);
}

static bool finish_monsters(Loader *loader, Error *error)
{
    const Content *content = loader->content;
    for (SpeciesId id = 1; id < content->species_end; id++) {
        if (loader->wanted_lines[id] != 0) {
            loader->line = loader->wanted_lines[id];
            return fail(error, "unknown monster '%s'; no section defines it",
                        content->species[id].id);
        }
    }
    return content->species_end > 1 || fail(error, "no monsters; each is an [id] section");
}

const FileFormat MONSTERS_FORMAT = {open_species, close_species, finish_monsters};
