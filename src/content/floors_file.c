/* floors.ini */
#include "base/parse.h"
#include "terrains.h"

#include <assert.h>
#include <string.h>

bool content_parse_item(const Content *content, char *word, ItemLimits limits, Item *item,
                        Error *error)
{
    char *suffix = word + strcspn(word, "*+");
    /* An id may hold a hyphen of its own. */
    if (*suffix == '\0' && limits.bonus.min < 0 && content_find_kind(content, word) == NO_KIND &&
        strchr(word, '-') != NULL)
        suffix = strrchr(word, '-');
    const char mark = *suffix;
    *suffix = '\0';
    *item = (Item){.kind = content_find_kind(content, word), .count = 1};
    if (item->kind == NO_KIND)
        return fail(error, "unknown item '%s'; items.ini does not define it", word);

    const ItemKind *kind = &content->kinds[item->kind];
    if (class_is_treasure(kind->class) && kind->class != CLASS_RELIC)
        return fail(error, "'%s' cannot be listed here; only the dungeon places it", word);
    if (mark != '\0' && (mark != '*') != class_is_gear(kind->class))
        return fail(error, "'%s' cannot take '%c'; write +N for gear and *N for the rest", word,
                    mark);
    *suffix = mark;
    const Range range = mark != '*'                 ? limits.bonus
                        : kind->class == CLASS_WAND ? limits.charges
                                                    : limits.count;
    int number = 1;
    if (mark != '\0' && !parse_int(suffix + (mark != '-'), range, &number))
        return fail(error, "'%s' must end in a number from %d to %d", word, range.min, range.max);
    if (kind->class == CLASS_WAND)
        item->charges = mark == '*' ? number : kind->count.min;
    else if (mark == '*')
        item->count = number;
    else if (mark != '\0')
        item->bonus = number;
    return true;
}

static const ItemLimits KIT_LIMITS = {{1, MAX_BONUS}, {1, MAX_BONUS}, {1, MAX_BONUS}};

static bool parse_items(void *context, const char *text, void *value, Error *error)
{
    const Loader *loader = context;
    ItemList *list = value;
    Words words;
    if (!split_list(text, "items", COUNT_OF(list->at), &words, error))
        return false;
    for (int i = 0; i < words.count; i++)
        if (!content_parse_item(loader->content, words.at[i], KIT_LIMITS, &list->at[list->count++],
                                error))
            return false;
    return true;
}

/* "grass*3, water". The built-in file does without what a mod's ground.ini lacks. */
static bool parse_mix(void *context, const char *text, void *value, Error *error)
{
    static const int NO_FORMS[FORM_COUNT];
    const Loader *loader = context;
    Words words;
    if (!split_list(text, "kinds of ground", MAX_GROUNDS, &words, error))
        return false;
    for (int i = 0; i < words.count; i++) {
        char *word = words.at[i];
        char *star = word + strcspn(word, "*");
        int weight = 1;
        if (*star != '\0' && !parse_int(star + 1, (Range){1, 99}, &weight))
            return fail(error, "'%s' must end in a number from 1 to 99", word);
        *star = '\0';
        const GroundId id = content_find_ground(loader->content, word);
        const Ground *ground = &loader->content->grounds[id];
        if (memcmp(ground->forms, NO_FORMS, sizeof NO_FORMS) != 0)
            ((int *)value)[ground->first] += weight;
        else if (!loader->is_builtin)
            return fail(error, "ground.ini has no '%s' with the key 'forms'", word);
    }
    return true;
}

static const Field HERO_FIELDS[] = {
    {KEY(HeroPlan, hp), FIELD_INT, .min = 1, .max = 9999, .required = true},
    {KEY(HeroPlan, hp_per_level), FIELD_INT, .min = 0, .max = 99, .required = true},
    {KEY(HeroPlan, accuracy), FIELD_INT, .min = 0, .max = 200, .required = true},
    {KEY(HeroPlan, accuracy_per_level), FIELD_INT, .min = 0, .max = 99, .required = true},
    {KEY(HeroPlan, damage), FIELD_RANGE, .min = 1, .max = 999, .required = true},
    {KEY(HeroPlan, levels_per_damage), FIELD_INT, .min = 1, .max = 99, .required = true},
    {KEY(HeroPlan, level_xp), FIELD_INT, .min = 1, .max = 999, .required = true},
    {KEY(HeroPlan, heal_turns), FIELD_INT, .min = 1, .max = 9999, .required = true},
    {KEY(HeroPlan, food), FIELD_INT, .min = 1, .max = 99999, .required = true},
    {KEY(HeroPlan, max_food), FIELD_INT, .min = 1, .max = 99999, .required = true},
    {KEY(HeroPlan, hunted_turns), FIELD_INT, .min = 0, .max = 999},
    {KEY(HeroPlan, shove_turns), FIELD_INT, .min = 0, .max = 999},
    {0},
};

static const Field STRETCH_FIELDS[] = {
    {KEY(Stretch, name), FIELD_TEXT, .max = NAME_SIZE, .required = true},
    {KEY(Stretch, palette), FIELD_NAME, .names = PALETTE_NAMES},
    {"ground", offsetof(Stretch, mix.weights), FIELD_CUSTOM, .parse = parse_mix},
    {"features", offsetof(Stretch, mix.features), FIELD_RANGE, .min = 1, .max = 99},
    {0},
};

static const Field TWIST_FIELDS[] = {
    {KEY(Twist, name), FIELD_TEXT, .max = NAME_SIZE, .required = true},
    {KEY(Twist, floors), FIELD_RANGE, .min = 1, .max = LAST_DEPTH},
    {"ground", offsetof(Twist, mix.weights), FIELD_CUSTOM, .parse = parse_mix},
    {"features", offsetof(Twist, mix.features), FIELD_RANGE, .min = 1, .max = 99},
    {KEY(Twist, unlit), FIELD_SWITCH},
    {KEY(Twist, nest), FIELD_SWITCH},
    {0},
};

static const Field DEAL_FIELDS[] = {
    {KEY(Deal, monsters), FIELD_INT, .min = 0, .max = MAX_SPECIES - 1},
    {KEY(Deal, twists), FIELD_INT, .min = 0, .max = 100},
    {0},
};

static_assert(offsetof(Plan, given) == 0, "a plan takes the keys of a terrain");

static const Field PLAN_FIELDS[] = {
    {KEY(Plan, layouts), FIELD_CUSTOM, .parse = parse_layouts, .required = true},
    TERRAIN_FIELDS,
    {KEY(Plan, dark), FIELD_INT, .min = 0, .max = 100},
    {KEY(Plan, monsters), FIELD_RANGE, .min = 0, .max = 99},
    {KEY(Plan, items), FIELD_RANGE, .min = 0, .max = 99},
    {KEY(Plan, gold), FIELD_RANGE, .min = 0, .max = 99},
    {KEY(Plan, pieces), FIELD_RANGE, .min = 0, .max = MAX_PIECES_A_FLOOR},
    {KEY(Plan, bonus), FIELD_RANGE, .min = 0, .max = MAX_BONUS},
    {KEY(Plan, sure), FIELD_CUSTOM, .parse = parse_items},
    {KEY(Plan, house), FIELD_SWITCH},
    {KEY(Plan, shrine), FIELD_SWITCH},
    {KEY(Plan, shop), FIELD_SWITCH},
    {KEY(Plan, lair), FIELD_CUSTOM, .parse = parse_mix},
    {KEY(Plan, level), FIELD_INT, .min = 1, .max = MAX_LEVEL},
    {KEY(Plan, kit), FIELD_CUSTOM, .parse = parse_items},
    {KEY(Plan, kit_extras), FIELD_INT, .min = 0, .max = 99},
    {0},
};

/* Whether the section is `word` and then a number from 1 to `last`. */
static bool is_numbered(const char *section, const char *word, int last, int *number)
{
    return strncmp(section, word, strlen(word)) == 0 &&
           parse_int(section + strlen(word), (Range){1, last}, number);
}

/* What follows `word` and a space in the section's name, or NULL. */
static const char *id_after(const char *section, const char *word)
{
    const size_t length = strlen(word);
    return strncmp(section, word, length) == 0 && section[length] == ' ' ? section + length + 1
                                                                         : NULL;
}

static bool open_twist(Loader *loader, const char *id, Error *error)
{
    Content *content = loader->content;
    if (content_find_twist(content, id) != NO_TWIST)
        return fail(error, "duplicate section [twist %s]", id);
    if (content->twist_end == MAX_TWISTS)
        return fail(error, "too many twists; the limit is %d", MAX_TWISTS - 1);
    Twist *twist = &content->twists[content->twist_end++];
    twist->floors = (Range){1, LAST_DEPTH};
    loader->record = (Record){.fields = TWIST_FIELDS, .values = twist};
    return read_id(id, twist->id, error);
}

static bool open_section(Loader *loader, const char *section, Error *error)
{
    Content *content = loader->content;
    if (id_after(section, "terrain") != NULL)
        return open_terrain(loader, id_after(section, "terrain"), error);
    if (id_after(section, "twist") != NULL)
        return open_twist(loader, id_after(section, "twist"), error);
    int number = 0;
    bool defined = false;
    if (strcmp(section, "hero") == 0) {
        defined = content->hero.hp != 0;
        content->hero.shove_turns = 10;
        loader->record = (Record){.fields = HERO_FIELDS, .values = &content->hero};
    } else if (strcmp(section, "deal") == 0) {
        defined = content->deal.is_on;
        content->deal.is_on = true;
        loader->record = (Record){.fields = DEAL_FIELDS, .values = &content->deal};
    } else if (is_numbered(section, "stretch", STRETCH_COUNT, &number)) {
        Stretch *stretch = &content->stretches[number - 1];
        defined = stretch->name[0] != '\0';
        loader->record = (Record){.fields = STRETCH_FIELDS, .values = stretch};
    } else if (is_numbered(section, "floor", LAST_DEPTH, &number)) {
        Plan *plan = &content->plans[number];
        defined = plan->layouts.count > 0;
        *plan = (Plan){.level = 1};
        loader->record = (Record){.fields = PLAN_FIELDS, .values = plan};
    } else {
        return fail(error,
                    "unknown section [%s]; use [hero], [stretch 1] to [stretch %d], "
                    "[floor 1] to [floor %d], [deal], [terrain NAME] or [twist NAME]",
                    section, STRETCH_COUNT, LAST_DEPTH);
    }
    return !defined || fail(error, "duplicate section [%s]", section);
}

/* Each key of a mix needs the other. */
static bool check_mix(const Loader *loader, Error *error)
{
    if (record_line(&loader->record, "ground") != 0)
        return need_key(loader, "features", "ground", error);
    return record_line(&loader->record, "features") == 0 ||
           need_key(loader, "ground", "features", error);
}

/* A lair and a house might each be passed by, and together bar the way. */
static bool check_plan(Loader *loader, Plan *plan, Error *error)
{
    return refuse_idle_key(loader, "house",
                           plan->house && record_line(&loader->record, "lair") != 0,
                           "a floor with a lair gets no house", error) &&
           settle_terrains(loader, plan, error);
}

static bool close_section(Loader *loader, Error *error)
{
    const Record *record = &loader->record;
    if (record->fields == PLAN_FIELDS)
        return check_plan(loader, record->values, error);
    if (is_terrain_open(loader))
        return check_terrain(loader, record->values, error);
    return check_mix(loader, error);
}

static bool finish_floors(Loader *loader, Error *error)
{
    const Content *content = loader->content;
    if (content->hero.hp == 0)
        return fail(error, "the file lacks a [hero] section");
    for (int i = 0; i < STRETCH_COUNT; i++)
        if (content->stretches[i].name[0] == '\0')
            return fail(error, "the file lacks a [stretch %d] section", i + 1);
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        if (content->plans[depth].layouts.count == 0)
            return fail(error, "the file lacks a [floor %d] section", depth);
    return true;
}

const FileFormat FLOORS_FORMAT = {open_section, close_section, finish_floors};
