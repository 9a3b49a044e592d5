/* The table of abilities, and how the rules call on it. */
#include "abilities.h"

const Ability *const ABILITIES[] = {WAYS,   ACTIONS,  COMPANY, WINDUPS, RIDERS,  LOSSES,
                                    TRAITS, FOOTWORK, FEATS,   CARNAGE, EFFECTS, NULL};

/* Rolls the chance of an ability that takes one. Whoever is confused forgets such an ability. */
static bool comes_off(Turn *turn, const Creature *bearer, const Talent *talent)
{
    return talent->ability->chance == 0 ||
           (!creature_is(bearer, CONDITION_CONFUSED) && rng_percent(&turn->rng, talent->chance));
}

void react(Turn *turn, Occasion occasion, Moment moment)
{
    const bool in_a_blow = occasion == ON_HIT || occasion == ON_STRUCK;
    Borne borne;
    talents_of(&turn->game->hero, turn->content, moment.self, &borne);
    for (int i = 0; i < borne.count; i++) {
        moment.talent = borne.at[i];
        /* An earlier hook may have ended either side, or the floor. */
        if (moment.talent->ability->on[occasion] == NULL || turn->left_floor ||
            (moment.self == turn->hero && is_over(turn)) ||
            (in_a_blow && (moment.self->hp == 0 || moment.other->hp == 0 || is_over(turn) ||
                           !comes_off(turn, moment.self, moment.talent))))
            continue;
        moment.talent->ability->on[occasion](turn, &moment);
    }
}

bool act_by_trick(Turn *turn, Creature *monster, Creature *prey)
{
    const Talents *tricks = &species_of(turn, monster)->tricks;
    for (const Talent *trick = tricks->at; trick < talents_end(tricks); trick++)
        if (trick->ability->act != NULL && comes_off(turn, monster, trick) &&
            trick->ability->act(turn, &(Moment){trick, monster, .other = prey}))
            return true;
    return false;
}

bool take_effect(Turn *turn, const Moment *moment)
{
    const Ability *ability = moment->talent->ability;
    return ability != NULL && ability->use != NULL && !is_over(turn) &&
           (moment->other != NULL || ability->needs_nobody) && ability->use(turn, moment);
}

bool has_clear_line(const Turn *turn, const Moment *moment, int range)
{
    const Point from = moment->self->at;
    const Point to = moment->other->at;
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    if ((across != 0 && down != 0 && across != down) || point_distance(from, to) < 2 ||
        !is_in_range(turn, moment, range))
        return false;
    Line path;
    missile_path(&turn->map, from, to, false, &path);
    return path.count > 0 && point_equal(path.at[path.count - 1], to);
}
