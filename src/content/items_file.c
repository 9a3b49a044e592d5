/* items.ini */
#include "talents.h"

#include <stdio.h>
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
    {"trait", .type = FIELD_CUSTOM, .parse = parse_traits},
    {KEY(ItemKind, food), FIELD_INT, .min = 0, .max = 99999},
    {"effect", .type = FIELD_CUSTOM, .parse = parse_effects},
    {KEY(ItemKind, reach), FIELD_NAME, .names = REACH_NAMES},
    {"power", .type = FIELD_CUSTOM, .parse = parse_power},
    {"chance", .type = FIELD_CUSTOM, .parse = parse_chance},
    {"turns", .type = FIELD_CUSTOM, .parse = parse_turns},
    {"condition", .type = FIELD_CUSTOM, .parse = parse_condition},
    {KEY(ItemKind, floors), FIELD_RANGE, .min = 1, .max = LAST_DEPTH},
    {KEY(ItemKind, weight), FIELD_INT, .min = 0, .max = 9999},
    {KEY(ItemKind, count), FIELD_RANGE, .min = 1, .max = 99},
    {KEY(ItemKind, price), FIELD_INT, .min = 0, .max = 999},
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
    *kind = (ItemKind){.floors = {1, LAST_DEPTH}, .weight = 10, .count = {1, 1}};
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

/* Who can get an ability from a thing of this kind. */
static unsigned bearers_of(const ItemKind *kind)
{
    static const unsigned BEARERS[CLASS_COUNT] = {
        [CLASS_WEAPON] = FOR_WEAPONS,
        [CLASS_ARMOUR] = FOR_ARMOUR,
        [CLASS_RELIC] = FOR_RELICS | FOR_WEAPONS | FOR_ARMOUR,
        [CLASS_FOOD] = FOR_SELF,
        [CLASS_POTION] = FOR_SELF | FOR_OTHERS | FOR_FLIGHT,
        [CLASS_SCROLL] = FOR_SELF,
        [CLASS_WAND] = FOR_OTHERS | FOR_FLIGHT,
        [CLASS_MISSILE] = FOR_OTHERS | FOR_FLIGHT,
    };
    const bool is_worn_or_counted = class_is_gear(kind->class) || class_is_treasure(kind->class);
    return kind->reach == REACH_VIEW && !is_worn_or_counted ? FOR_OTHERS : BEARERS[kind->class];
}

/* A key that would never be looked at is a mistake, not something to pass over. */
static bool check_fit(Loader *loader, const ItemKind *kind, const char *class, bool takes_damage,
                      Error *error)
{
    const bool gear = class_is_gear(kind->class);
    const bool has_effect = kind->effect.ability != NULL;
    const bool strikes =
        kind->class == CLASS_WEAPON || (kind->class == CLASS_MISSILE && !has_effect);
    const struct {
        const char *key;
        bool is_idle;
        const char *why;
    } keys[] = {
        {"reach", kind->reach == REACH_LINE && kind->class != CLASS_WAND, class},
        {"reach", kind->reach != REACH_ONE && !has_effect, "there is no effect"},
        {"food", kind->food != 0 && kind->class != CLASS_FOOD, class},
        {"damage", kind->damage.max != 0 && !strikes && !takes_damage, "no effect here takes it"},
        {"accuracy", kind->accuracy != 0 && !strikes, "this strikes no blow that can miss"},
        {"evasion", kind->evasion != 0 && !gear, class},
        {"armour", kind->armour != 0 && kind->class != CLASS_ARMOUR, class},
        {"price", class_is_treasure(kind->class), class},
        {"count",
         kind->count.max != 1 && (gear || kind->class == CLASS_PRIZE || kind->class == CLASS_RELIC),
         class},
    };
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (!refuse_idle_key(loader, keys[i].key, keys[i].is_idle, keys[i].why, error))
            return false;
    return kind->class != CLASS_WEAPON || need_key(loader, "damage", kind->id, error);
}

static bool give_talents(Loader *loader, ItemKind *kind, Error *error)
{
    char class[64];
    snprintf(class, sizeof class, "class = %s%s", CLASS_NAMES[kind->class],
             kind->reach == REACH_VIEW ? " and reach = view" : "");
    Talents talents = {0};
    if (!make_talents(loader, bearers_of(kind), class, &talents, error))
        return false;
    if (class_is_gear(kind->class) || kind->class == CLASS_RELIC)
        kind->traits = talents;
    else
        kind->effect = talents.at[0];
    snprintf(class, sizeof class, "it does not go with class = %s", CLASS_NAMES[kind->class]);
    return check_fit(loader, kind, class, talents_take_damage(&talents), error);
}

static int usual_price(const ItemKind *kind)
{
    static const int PRICES[CLASS_COUNT] = {
        [CLASS_WEAPON] = 150, [CLASS_ARMOUR] = 150, [CLASS_FOOD] = 40,    [CLASS_POTION] = 65,
        [CLASS_SCROLL] = 65,  [CLASS_WAND] = 110,   [CLASS_MISSILE] = 50,
    };
    return kind_gist(kind) == GIST_IMPROVES ? USUAL_PRICE : PRICES[kind->class];
}

static bool close_kind(Loader *loader, Error *error)
{
    ItemKind *kind = loader->record.values;
    Content *content = loader->content;
    const KindId id = (KindId)(kind - content->kinds);
    const int limit = kind->class == CLASS_RELIC        ? MAX_RELICS
                      : class_is_treasure(kind->class)  ? 1
                      : class_is_disguised(kind->class) ? MAX_LOOKS
                                                        : MAX_KINDS;
    if (count_class(content, kind->class) > limit)
        return fail(error, "too many of class %s; the limit is %d", CLASS_NAMES[kind->class],
                    limit);
    if (kind->class == CLASS_GOLD)
        content->gold = id;
    if (kind->class == CLASS_PRIZE)
        content->prize = id;

    if (!give_talents(loader, kind, error))
        return false;
    if (record_line(&loader->record, "price") == 0)
        kind->price = usual_price(kind);
    return true;
}

static bool finish_items(Loader *loader, Error *error)
{
    if (loader->content->gold == NO_KIND || loader->content->prize == NO_KIND)
        return fail(error, "the file needs one item with class = gold and one with class = prize");
    return true;
}

const FileFormat ITEMS_FORMAT = {open_kind, close_kind, finish_items};
