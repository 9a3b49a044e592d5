/* items.ini */
#include "loader.h"

#include <string.h>

static const Field FIELDS[] = {
    {KEY(ItemKind, name), FIELD_TEXT, .max = NAME_SIZE},
    {KEY(ItemKind, about), FIELD_TEXT, .max = ABOUT_SIZE},
    {KEY(ItemKind, class), FIELD_NAME, .names = CLASS_NAMES, .required = true},
    {KEY(ItemKind, colour), FIELD_NAME, .names = COLOUR_NAMES},
    {KEY(ItemKind, damage), FIELD_RANGE, .min = 0, .max = 999},
    {KEY(ItemKind, accuracy), FIELD_INT, .min = -100, .max = 100},
    {KEY(ItemKind, evasion), FIELD_INT, .min = -100, .max = 100},
    {KEY(ItemKind, armour), FIELD_INT, .min = 0, .max = 100},
    {KEY(ItemKind, trait), FIELD_NAME, .names = TRAIT_NAMES},
    {KEY(ItemKind, food), FIELD_INT, .min = 0, .max = 99999},
    {KEY(ItemKind, effect), FIELD_NAME, .names = EFFECT_NAMES},
    {KEY(ItemKind, reach), FIELD_NAME, .names = REACH_NAMES},
    {KEY(ItemKind, condition), FIELD_NAME, .names = CONDITION_NAMES},
    {KEY(ItemKind, power), FIELD_INT, .min = 1, .max = 999},
    {KEY(ItemKind, turns), FIELD_INT, .min = 1, .max = 999},
    {KEY(ItemKind, floors), FIELD_RANGE, .min = 1, .max = LAST_DEPTH},
    {KEY(ItemKind, weight), FIELD_INT, .min = 0, .max = 9999},
    {KEY(ItemKind, count), FIELD_RANGE, .min = 1, .max = 99},
    {0},
};

static bool open_kind(Loader *loader, const char *section, Error *error)
{
    Content *content = loader->content;
    if (content_find_kind(content, section) != NO_KIND)
        return fail(error, "duplicate item [%s]", section);
    if (content->kind_end == MAX_KINDS)
        return fail(error, "too many items; the limit is %d", MAX_KINDS - 1);
    ItemKind *kind = &content->kinds[content->kind_end++];
    *kind = (ItemKind){
        .power = 1, .turns = 10, .floors = {1, LAST_DEPTH}, .weight = 10, .count = {1, 1}};
    loader->record = (Record){.fields = FIELDS, .values = kind};
    if (!read_id(section, kind->id, error))
        return false;
    memcpy(kind->name, kind->id, sizeof kind->id);
    return true;
}

static int count_class(const Content *content, ItemClass class)
{
    int count = 0;
    for (KindId id = 1; id < content->kind_end; id++)
        count += content->kinds[id].class == class;
    return count;
}

/* A key that the class would never look at is a mistake, not something to pass over. */
static bool check_fit(Loader *loader, const ItemKind *kind, Error *error)
{
    const bool gear = class_is_gear(kind->class);
    const bool treasure = class_is_treasure(kind->class);
    const ItemClass trait_class = kind->trait < FIRST_ARMOUR_TRAIT ? CLASS_WEAPON : CLASS_ARMOUR;
    const char *key = NULL;
    if (kind->effect != EFFECT_NONE && (gear || treasure))
        key = "effect";
    else if (kind->trait != TRAIT_NONE && kind->class != trait_class)
        key = "trait";
    else if (kind->reach == REACH_LINE && kind->class != CLASS_WAND)
        key = "reach";
    else if (kind->food != 0 && kind->class != CLASS_FOOD)
        key = "food";
    else
        return true;
    blame_key(loader, key);
    return fail(error, "this %s does not go with class = %s", key, CLASS_NAMES[kind->class]);
}

static bool close_kind(Loader *loader, Error *error)
{
    const ItemKind *kind = loader->record.values;
    Content *content = loader->content;
    const KindId id = (KindId)(kind - content->kinds);
    const bool unique = class_is_treasure(kind->class);
    const int limit = unique ? 1 : class_is_disguised(kind->class) ? MAX_LOOKS : MAX_KINDS;
    if (count_class(content, kind->class) > limit)
        return fail(error, "too many of class %s; the limit is %d", CLASS_NAMES[kind->class],
                    limit);
    if (kind->class == CLASS_GOLD)
        content->gold = id;
    if (kind->class == CLASS_PRIZE)
        content->prize = id;

    if (!check_fit(loader, kind, error))
        return false;
    if (kind->effect == EFFECT_CONDITION)
        return need_key(loader, "condition", "effect = condition", error);
    if (kind->class == CLASS_WEAPON || effect_does_damage(kind->effect))
        return need_key(loader, "damage", kind->id, error);
    return true;
}

static bool finish_items(Loader *loader, Error *error)
{
    if (loader->content->gold == NO_KIND || loader->content->prize == NO_KIND)
        return fail(error, "the file needs one item with class = gold and one with class = prize");
    return true;
}

const FileFormat ITEMS_FORMAT = {open_kind, close_kind, finish_items};
