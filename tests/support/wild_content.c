#include "support/wild_content.h"
#include "rules/play.h"

#include "support/test.h"

#include <stdio.h>

enum { WILD_SPECIES = 12, WILD_KINDS = 20, WILD_RELICS = 6 };

int wild_number(Rng *rng, int min, int max)
{
    switch (rng_below(rng, 4)) {
    case 0:
        return min;
    case 1:
        return max;
    case 2:
        return rng_between(rng, min, min_int(min + 9, max));
    default:
        return rng_between(rng, min, max);
    }
}

typedef struct {
    FILE *file;
    Rng *rng;
} Writer;

static void number(const Writer *out, const char *key, int min, int max)
{
    fprintf(out->file, "%s = %d\n", key, wild_number(out->rng, min, max));
}

static void range(const Writer *out, const char *key, int min, int max)
{
    const int low = wild_number(out->rng, min, max);
    fprintf(out->file, "%s = %d-%d\n", key, low, wild_number(out->rng, low, max));
}

static int name(const Writer *out, const char *key, const char *const *names, int first, int last)
{
    const int index = rng_between(out->rng, first, last);
    fprintf(out->file, "%s = %s\n", key, names[index]);
    return index;
}

static const Ability *any_ability(Rng *rng, unsigned bearers)
{
    const Ability *chosen = NULL;
    int count = 0;
    for (AbilityTable family = ABILITIES; *family != NULL; family++)
        for (const Ability *ability = *family; ability->name != NULL; ability++)
            if ((ability->bearers & bearers) != 0 && rng_below(rng, ++count) == 0)
                chosen = ability;
    assert_non_null(chosen);
    return chosen;
}

/* Writes one or two abilities with the numbers that they take, and returns their other keys. */
static unsigned abilities(const Writer *out, const char *key, unsigned bearers, bool two)
{
    const Ability *first = any_ability(out->rng, bearers);
    const Ability *second = two ? any_ability(out->rng, bearers) : first;
    fprintf(out->file, "%s = %s %s\n", key, first->name, second != first ? second->name : "");
    if (first->power + second->power > 0)
        number(out, "power", 1, 999);
    if (first->chance + second->chance > 0)
        number(out, "chance", 0, 100);
    if (first->turns + second->turns > 0)
        number(out, "turns", 1, 999);
    if (((first->keys | second->keys) & NEEDS_CONDITION) != 0)
        name(out, "condition", CONDITION_NAMES, 0, CONDITION_COUNT - 1);
    return first->keys | second->keys;
}

static void write_monsters(const Writer *out)
{
    for (int id = 0; id < WILD_SPECIES; id++) {
        fprintf(out->file, "[m%d]\nglyph = m\n", id);
        if ((abilities(out, "trick", FOR_MONSTERS, rng_coin(out->rng)) & NEEDS_SUMMONS) != 0)
            fprintf(out->file, "summons = m%d\n",
                    rng_coin(out->rng) ? id : rng_below(out->rng, WILD_SPECIES));
        if (id == 0 && rng_coin(out->rng))
            fputs("guardian = yes\n", out->file);
        number(out, "hp", 1, 999);
        range(out, "damage", 0, rng_coin(out->rng) ? 999 : 2);
        number(out, "accuracy", 0, 200);
        number(out, "evasion", -100, 100);
        number(out, "armour", 0, 100);
        number(out, "speed", 1, 400);
        number(out, "xp", 0, 9999);
        number(out, "weight", 0, 9999);
        number(out, "asleep", 0, 100);
    }
}

static void write_gear(const Writer *out, bool weapon)
{
    abilities(out, "trait", weapon ? FOR_WEAPONS : FOR_ARMOUR, rng_coin(out->rng));
    number(out, "evasion", -100, 100);
    if (weapon) {
        range(out, "damage", 0, 999);
        number(out, "accuracy", -100, 100);
    } else {
        number(out, "armour", 0, 100);
    }
}

static void write_usable(const Writer *out, ItemClass class)
{
    const int reach = rng_between(out->rng, REACH_ONE, REACH_VIEW);
    const bool aimed = class == CLASS_WAND || class == CLASS_MISSILE;
    const unsigned bearers = reach == REACH_VIEW ? FOR_OTHERS
                             : aimed             ? FOR_OTHERS | FOR_FLIGHT
                                                 : FOR_SELF;
    range(out, "count", 1, 99);
    if (class == CLASS_MISSILE && rng_coin(out->rng)) {
        range(out, "damage", 0, 999);
        number(out, "accuracy", -100, 100);
        return;
    }
    if ((abilities(out, "effect", bearers, false) & (NEEDS_DAMAGE | TAKES_DAMAGE)) != 0)
        range(out, "damage", 0, 999);
    if (reach != REACH_LINE || class == CLASS_WAND)
        name(out, "reach", REACH_NAMES, reach, reach);
    if (class == CLASS_FOOD)
        number(out, "food", 0, 99999);
}

static void write_items(const Writer *out)
{
    for (int id = 0; id < WILD_KINDS; id++) {
        fprintf(out->file, "[i%d]\n", id);
        const ItemClass class = (ItemClass)name(out, "class", CLASS_NAMES, 0, CLASS_MISSILE);
        if (class_is_gear(class))
            write_gear(out, class == CLASS_WEAPON);
        else
            write_usable(out, class);
        number(out, "weight", 0, 9999);
    }
    for (int id = 0; id < WILD_RELICS; id++) {
        fprintf(out->file, "[r%d]\nclass = relic\n", id);
        abilities(out, "trait", FOR_RELICS, rng_coin(out->rng));
    }
    fputs("[gold]\nclass = gold\ncount = 99\n[prize]\nclass = prize\n", out->file);
}

/* The least size that the layout takes, the usual one, or now and then the largest. */
static Size wild_size(Rng *rng, Size least)
{
    if (rng_percent(rng, 3))
        return (Size){PLAY_MAX_WIDTH, PLAY_MAX_HEIGHT};
    if (rng_percent(rng, 30))
        return (Size){max_int(least.width, SCREEN_MAP_WIDTH),
                      max_int(least.height, SCREEN_MAP_HEIGHT)};
    return least;
}

/* Any sides that fit the largest floor, or more often the layout's own. */
static Range wild_room_size(Rng *rng, const Layout *layout)
{
    LayoutOptions options = {.size = {PLAY_MAX_WIDTH, PLAY_MAX_HEIGHT}};
    options.room_size.min = wild_number(rng, LEAST_ROOM_SIDE, PLAY_MAX_HEIGHT);
    options.room_size.max = wild_number(rng, options.room_size.min, PLAY_MAX_WIDTH);
    Error error;
    return rng_coin(rng) && layout_check(layout, &options, &error) ? options.room_size
                                                                   : layout->room_size;
}

static void write_floor(const Writer *out, int depth)
{
    const Layout *layout = layout_at(rng_below(out->rng, layout_count()));
    const Range sides = wild_room_size(out->rng, layout);
    const Size size = wild_size(out->rng, layout->min_size(sides));
    fprintf(out->file, "[floor %d]\nlayouts = %s\nsize = %dx%d\nhouse = yes\n", depth, layout->name,
            size.width, size.height);
    fprintf(out->file, "room_size = %d-%d\n", sides.min, min_int(sides.max, PLAY_MAX_WIDTH));
    fprintf(out->file, "shapes = %s\n", SHAPE_NAMES[rng_below(out->rng, SHAPE_MIXED + 1)]);
    number(out, "loops", 0, 999);
    fprintf(out->file, "kit = r%d, i%d\n", depth % WILD_RELICS, rng_below(out->rng, WILD_KINDS));
    fprintf(out->file, "sure = i%d\n", rng_below(out->rng, WILD_KINDS));
    number(out, "dark", 0, 100);
    range(out, "monsters", 0, 99);
    range(out, "items", 0, 99);
    range(out, "gold", 0, 99);
    range(out, "bonus", 0, MAX_BONUS);
    number(out, "level", 1, MAX_LEVEL);
    number(out, "kit_extras", 0, 99);
}

static void write_floors(const Writer *out)
{
    fputs("[hero]\n", out->file);
    number(out, "hp", 1, 9999);
    number(out, "hp_per_level", 0, 99);
    number(out, "accuracy", 0, 200);
    number(out, "accuracy_per_level", 0, 99);
    range(out, "damage", 1, 999);
    number(out, "levels_per_damage", 1, 99);
    number(out, "level_xp", 1, 999);
    number(out, "hunted_turns", 0, 999);
    number(out, "shove_turns", 0, 999);
    number(out, "heal_turns", 1, 9999);
    number(out, "food", 1, 99999);
    number(out, "max_food", 1, 99999);
    for (int stretch = 1; stretch <= STRETCH_COUNT; stretch++)
        fprintf(out->file, "[stretch %d]\nname = Wilds\n", stretch);
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        write_floor(out, depth);
}

Content *wild_content(Rng *rng)
{
    static void (*const WRITERS[DATA_FILE_COUNT])(const Writer *) = {
        [DATA_MONSTERS] = write_monsters, [DATA_ITEMS] = write_items, [DATA_FLOORS] = write_floors};
    DataTexts data = {0};
    for (int file = 0; file < DATA_FILE_COUNT; file++) {
        if (WRITERS[file] == NULL)
            continue;
        size_t length = 0;
        const Writer out = {open_memstream(&data.texts[file], &length), rng};
        assert_non_null(out.file);
        WRITERS[file](&out);
        assert_int_equal(fclose(out.file), 0);
    }
    Error error;
    Content *content = content_load(&data, ABILITIES, "wild", &error);
    data_free(&data);
    if (content == NULL)
        fail_msg("%s", error.text);
    return content;
}
