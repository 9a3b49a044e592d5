#include "talents.h"

#include "base/parse.h"
#include "base/text.h"

static bool refuse_ability(const Loader *loader, const char *key, unsigned bearers,
                           const char *name, Error *error)
{
    char names[768] = "none";
    for (AbilityTable family = loader->content->abilities; *family != NULL; family++)
        for (const Ability *ability = *family; ability->name != NULL; ability++)
            if ((ability->bearers & bearers) != 0)
                text_list_add(names, sizeof names, ability->name);
    return fail(error, "unknown %s '%s'; use one of %s", key, name, names);
}

static bool parse_abilities(Loader *loader, const char *key, unsigned bearers, int most,
                            const char *text, Error *error)
{
    TalentKeys *keys = &loader->talent_keys;
    Words words;
    if (!split_list(text, "abilities", most, &words, error))
        return false;
    for (int i = 0; i < words.count; i++) {
        const Ability *ability = ability_find(loader->content->abilities, words.at[i]);
        if (text_same_name(words.at[i], "none"))
            continue;
        if (ability == NULL || (ability->bearers & bearers) == 0)
            return refuse_ability(loader, key, bearers, words.at[i], error);
        if (keys->count > 0 && keys->key != key)
            return fail(error, "%s does not go with %s", key, keys->key);
        for (int earlier = 0; earlier < keys->count; earlier++)
            if (keys->abilities[earlier] == ability)
                return fail(error, "%s names '%s' twice", key, ability->name);
        keys->key = key;
        keys->abilities[keys->count++] = ability;
    }
    return words.count > 0 || refuse_ability(loader, key, bearers, text, error);
}

bool parse_tricks(void *loader, const char *text, void *unused, Error *error)
{
    (void)unused;
    return parse_abilities(loader, "trick", FOR_MONSTERS, 2, text, error);
}

bool parse_traits(void *loader, const char *text, void *unused, Error *error)
{
    (void)unused;
    return parse_abilities(loader, "trait", FOR_WEAPONS | FOR_ARMOUR | FOR_RELICS, 2, text, error);
}

bool parse_effects(void *loader, const char *text, void *unused, Error *error)
{
    (void)unused;
    return parse_abilities(loader, "effect", FOR_SELF | FOR_OTHERS | FOR_FLIGHT, 1, text, error);
}

bool parse_traps(void *loader, const char *text, void *unused, Error *error)
{
    (void)unused;
    return parse_abilities(loader, "effect", FOR_GROUND, MAX_TALENTS, text, error);
}

static bool parse_numbers(const char *key, Range limits, const char *text, Numbers *numbers,
                          Error *error)
{
    Words words;
    bool good = split_list(text, key, MAX_TALENTS, &words, error) && words.count > 0;
    for (; good && numbers->count < words.count; numbers->count++)
        good = parse_int(words.at[numbers->count], limits, &numbers->at[numbers->count]);
    return good || fail(error, "%s must be a whole number from %d to %d, not '%s'", key, limits.min,
                        limits.max, text);
}

bool parse_power(void *loader, const char *text, void *unused, Error *error)
{
    (void)unused;
    Numbers *numbers = &((Loader *)loader)->talent_keys.power;
    return parse_numbers("power", (Range){1, 999}, text, numbers, error);
}

bool parse_chance(void *loader, const char *text, void *unused, Error *error)
{
    (void)unused;
    Numbers *numbers = &((Loader *)loader)->talent_keys.chance;
    return parse_numbers("chance", (Range){0, 100}, text, numbers, error);
}

bool parse_turns(void *loader, const char *text, void *unused, Error *error)
{
    (void)unused;
    Numbers *numbers = &((Loader *)loader)->talent_keys.turns;
    return parse_numbers("turns", (Range){1, 999}, text, numbers, error);
}

bool parse_condition(void *loader, const char *text, void *unused, Error *error)
{
    (void)unused;
    int index = 0;
    char names[256];
    if (!parse_name(text, CONDITION_NAMES, &index))
        return fail(error, "unknown condition '%s'; use one of %s", text,
                    list_names(CONDITION_NAMES, names, sizeof names));
    ((Loader *)loader)->talent_keys.condition = (Condition)index;
    return true;
}

/* Gives the next of a key's numbers to an ability that takes the key, which is one with a default.
 */
static int deal(Numbers *numbers, int usual, int in_format_1, const Loader *loader)
{
    if (usual == 0)
        return 0;
    const int place = numbers->takers++;
    if (numbers->count == 0)
        return loader->is_format_1 ? in_format_1 : usual;
    return numbers->at[min_int(place, numbers->count - 1)];
}

static bool check_numbers(Loader *loader, const char *key, const Numbers *numbers, Error *error)
{
    if (numbers->count <= 1 || numbers->takers == 0)
        return refuse_idle_key(loader, key, numbers->takers == 0,
                               "no trick, trait or effect here takes it", error);
    blame_key(loader, key);
    return numbers->count == numbers->takers ||
           fail(error, "%s needs one number, or one for each ability here that takes it", key);
}

static bool check_needed(Loader *loader, const char *key, unsigned need, Error *error)
{
    const TalentKeys *keys = &loader->talent_keys;
    for (int i = 0; i < keys->count; i++) {
        if ((keys->abilities[i]->keys & need) != 0) {
            error_set(error, "%s = %s", keys->key, keys->abilities[i]->name);
            return need_key(loader, key, error->text, error);
        }
    }
    return need == NEEDS_DAMAGE ||
           refuse_idle_key(loader, key, true, "no trick, trait or effect here takes it", error);
}

static void deal_talents(const Loader *loader, TalentKeys *keys, bool tricks, Talents *talents)
{
    for (talents->count = 0; talents->count < keys->count; talents->count++) {
        const Ability *ability = keys->abilities[talents->count];
        talents->at[talents->count] =
            (Talent){.ability = ability,
                     .power = deal(&keys->power, ability->power, tricks ? 3 : 1, loader),
                     .chance = deal(&keys->chance, ability->chance, 100, loader),
                     .turns = deal(&keys->turns, ability->turns, tricks ? 3 : 10, loader),
                     .condition = keys->condition,
                     .summons = keys->summons};
    }
}

/* The talents that the open section had before a patch gave it others. */
static bool former_talents(const Loader *loader, bool tricks, Talents *talents, Error *error)
{
    TalentKeys keys = loader->talent_keys;
    Words words;
    if (!split_list(loader->former_abilities, "abilities", MAX_TALENTS, &words, error))
        return false;
    keys.count = 0;
    for (int i = 0; i < words.count; i++) {
        keys.abilities[keys.count] = ability_find(loader->content->abilities, words.at[i]);
        keys.count += keys.abilities[keys.count] != NULL;
    }
    deal_talents(loader, &keys, tricks, talents);
    return true;
}

/* A number means something else to each ability. So those that a patch inherits stay with the
 * abilities that had them, and a new ability has its defaults. */
static bool deal_patched(Loader *loader, bool tricks, Talents *talents, Error *error)
{
    TalentKeys *keys = &loader->talent_keys;
    Talents former;
    if (!former_talents(loader, tricks, &former, error))
        return false;
    const bool power = is_inherited(loader, "power");
    const bool chance = is_inherited(loader, "chance");
    const bool turns = is_inherited(loader, "turns");
    keys->power.count = power ? 0 : keys->power.count;
    keys->chance.count = chance ? 0 : keys->chance.count;
    keys->turns.count = turns ? 0 : keys->turns.count;
    deal_talents(loader, keys, tricks, talents);
    for (Talent *talent = talents->at; talent < talents_end(talents); talent++) {
        for (const Talent *old = former.at; old < talents_end(&former); old++) {
            if (old->ability != talent->ability)
                continue;
            talent->power = power ? old->power : talent->power;
            talent->chance = chance ? old->chance : talent->chance;
            talent->turns = turns ? old->turns : talent->turns;
        }
    }
    return true;
}

static bool check_bearers(Loader *loader, unsigned bearers, const char *what, Error *error)
{
    const TalentKeys *keys = &loader->talent_keys;
    for (int i = 0; i < keys->count && !loader->is_format_1; i++) {
        if ((keys->abilities[i]->bearers & bearers) != 0)
            continue;
        if (shed_key(loader, "reach") || (loader->is_reclassed && shed_key(loader, keys->key)))
            return false;
        blame_key(loader, keys->key);
        return fail(error, "%s = %s does not go with %s", keys->key, keys->abilities[i]->name,
                    what);
    }
    return true;
}

bool make_talents(Loader *loader, unsigned bearers, const char *what, Talents *talents,
                  Error *error)
{
    const bool tricks = bearers == FOR_MONSTERS;
    TalentKeys *keys = &loader->talent_keys;
    if (!check_bearers(loader, bearers, what, error))
        return false;
    if (loader->former_abilities == NULL)
        deal_talents(loader, keys, tricks, talents);
    else if (!deal_patched(loader, tricks, talents, error))
        return false;
    return check_needed(loader, "condition", NEEDS_CONDITION, error) &&
           check_needed(loader, "summons", NEEDS_SUMMONS, error) &&
           check_needed(loader, "damage", NEEDS_DAMAGE, error) &&
           check_numbers(loader, "power", &keys->power, error) &&
           check_numbers(loader, "chance", &keys->chance, error) &&
           check_numbers(loader, "turns", &keys->turns, error);
}

bool talents_take_damage(const Talents *talents)
{
    unsigned keys = 0;
    for (const Talent *talent = talents->at; talent < talents_end(talents); talent++)
        keys |= talent->ability->keys;
    return (keys & (NEEDS_DAMAGE | TAKES_DAMAGE)) != 0;
}
