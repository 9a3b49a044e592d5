#include "content/ability.h"

#include "base/text.h"

const Ability *ability_find(AbilityTable table, const char *name)
{
    for (; *table != NULL; table++)
        for (const Ability *ability = *table; ability->name != NULL; ability++)
            if (text_same_name(ability->name, name))
                return ability;
    return NULL;
}

const Talent *talents_placing(const Talents *talents, Placing placing)
{
    for (const Talent *talent = talents->at; talent < talents_end(talents); talent++)
        if (talent->ability->placing == placing)
            return talent;
    return NULL;
}

bool talents_play(const Talents *talents, Role role)
{
    bool plays = false;
    for (const Talent *talent = talents->at; talent < talents_end(talents); talent++)
        plays |= talent->ability->roles[role];
    return plays;
}

bool talents_shun(const Talents *talents, const Map *map, Point p)
{
    for (const Talent *talent = talents->at; talent < talents_end(talents); talent++)
        if (talent->ability->shuns != NULL && talent->ability->shuns(map, p))
            return true;
    return false;
}
