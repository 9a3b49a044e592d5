/* floors.ini */
#include "base/parse.h"
#include "loader.h"

#include <stdio.h>
#include <string.h>

static bool parse_layouts(void *context, const char *text, void *value, Error *error)
{
    (void)context;
    LayoutList *list = value;
    Words words;
    if (!split_list(text, "layouts", COUNT_OF(list->at), &words, error))
        return false;
    for (int i = 0; i < words.count; i++)
        if (!layout_find(words.at[i], &list->at[list->count++], error))
            return false;
    return list->count > 0 || fail(error, "layouts must name at least one");
}

static bool parse_floor_size(void *context, const char *text, void *value, Error *error)
{
    (void)context;
    return parse_size(text, (Size){PLAY_MAX_WIDTH, PLAY_MAX_HEIGHT}, value) ||
           fail(error, "size must be WIDTHxHEIGHT, up to %dx%d, not '%s'", PLAY_MAX_WIDTH,
                PLAY_MAX_HEIGHT, text);
}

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
    {0},
};

static const Field PLAN_FIELDS[] = {
    {KEY(Plan, layouts), FIELD_CUSTOM, .parse = parse_layouts, .required = true},
    {KEY(Plan, size), FIELD_CUSTOM, .parse = parse_floor_size},
    {KEY(Plan, room_size), FIELD_RANGE, .min = LEAST_ROOM_SIDE, .max = PLAY_MAX_WIDTH},
    {KEY(Plan, shapes), FIELD_NAME, .names = SHAPE_NAMES},
    {KEY(Plan, loops), FIELD_INT, .min = 0, .max = 999},
    {KEY(Plan, rooms), FIELD_RANGE, .min = 0, .max = 999},
    {KEY(Plan, open), FIELD_RANGE, .min = 0, .max = 100},
    {KEY(Plan, dark), FIELD_INT, .min = 0, .max = 100},
    {KEY(Plan, monsters), FIELD_RANGE, .min = 0, .max = 99},
    {KEY(Plan, items), FIELD_RANGE, .min = 0, .max = 99},
    {KEY(Plan, gold), FIELD_RANGE, .min = 0, .max = 99},
    {KEY(Plan, pieces), FIELD_RANGE, .min = 0, .max = MAX_PIECES_A_FLOOR},
    {KEY(Plan, bonus), FIELD_RANGE, .min = 0, .max = MAX_BONUS},
    {KEY(Plan, sure), FIELD_CUSTOM, .parse = parse_items},
    {KEY(Plan, house), FIELD_SWITCH},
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

static bool open_section(Loader *loader, const char *section, Error *error)
{
    Content *content = loader->content;
    int number = 0;
    bool defined = false;
    if (strcmp(section, "hero") == 0) {
        defined = content->hero.hp != 0;
        content->hero.shove_turns = 10;
        loader->record = (Record){.fields = HERO_FIELDS, .values = &content->hero};
    } else if (is_numbered(section, "stretch", STRETCH_COUNT, &number)) {
        Stretch *stretch = &content->stretches[number - 1];
        defined = stretch->name[0] != '\0';
        loader->record = (Record){.fields = STRETCH_FIELDS, .values = stretch};
    } else if (is_numbered(section, "floor", LAST_DEPTH, &number)) {
        Plan *plan = &content->plans[number];
        defined = plan->layouts.count > 0;
        *plan = (Plan){.size = {SCREEN_MAP_WIDTH, SCREEN_MAP_HEIGHT},
                       .rooms = {0, PLAY_MAX_CELLS},
                       .open = {0, 100},
                       .level = 1};
        loader->record = (Record){.fields = PLAN_FIELDS, .values = plan};
    } else {
        return fail(error,
                    "unknown section [%s]; use [hero], [stretch 1] to [stretch %d], or "
                    "[floor 1] to [floor %d]",
                    section, STRETCH_COUNT, LAST_DEPTH);
    }
    return !defined || fail(error, "duplicate section [%s]", section);
}

/* Whether a bound is ever met shows only in digging, so this digs until one draft meets both. */
static bool check_bounds(Loader *loader, const Plan *plan, const Layout *layout, Error *error)
{
    enum { DRAFTS = 4 * PLAN_MAX_DRAFTS };
    Cell cells[PLAY_MAX_CELLS];
    Rooms rooms = {0};
    Rng rng = {0};
    Site site = {.map = {plan->size.width, plan->size.height, cells},
                 .rooms = &rooms,
                 .options = plan_options(plan, layout),
                 .rng = &rng};
    bool met = false;
    bool rooms_met = false;
    for (int draft = 0; draft < DRAFTS && !met; draft++) {
        layout_build(layout, &site);
        met = plan_admits(plan, &site.map, rooms.count);
        rooms_met |= range_holds(plan->rooms, rooms.count);
    }
    free(rooms.at);
    const char *key = rooms_met ? "open" : "rooms";
    blame_key(loader, key);
    return met || fail(error, "%s at %dx%d did not meet this bound on %s in %d drafts",
                       layout->name, plan->size.width, plan->size.height, key, DRAFTS);
}

static bool close_section(Loader *loader, Error *error)
{
    if (loader->record.fields != PLAN_FIELDS)
        return true;
    const Plan *plan = loader->record.values;
    blame_key(loader, plan->room_size.min != 0 ? "room_size" : "size");
    for (int i = 0; i < plan->layouts.count; i++) {
        const LayoutOptions options = plan_options(plan, plan->layouts.at[i]);
        if (!layout_check(plan->layouts.at[i], &options, error))
            return false;
    }
    /* Digging would slow every launch. A test makes sure of the built-in bounds instead. */
    for (int i = 0; i < plan->layouts.count && !loader->is_builtin && !loader->is_format_1; i++)
        if (!check_bounds(loader, plan, plan->layouts.at[i], error))
            return false;
    return true;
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
