/* Habits with items in a fight. All that they know of an effect is its gist. */
#include "bot_parts.h"

enum {
    MAX_TARGETS = 3,

    /* Percentages of full health. */
    SOUND_HEALTH = 60,
    LAST_OF_HEALTH = 15,
    THIN_MARGIN = 10,  /* A fight that would leave less calls for the pack. */
    MISSILE_TOLL = 15, /* A lesser one is not worth a dart. */
};

static bool is_on_path(const Line *path, Point p)
{
    for (int i = 0; i < path->count; i++)
        if (point_equal(path->at[i], p))
            return true;
    return false;
}

/* False if the shot is blocked, or would catch the hero or wake a lair. */
static bool has_clear_shot(const View *view, Command shot)
{
    const Point target = shot.target;
    const Ability *effect = seen_kind(view, &view->pack[shot.slot])->effect.ability;
    const Map map = view_map(view);
    const Cells burst = area_cells(&map, effect != NULL ? effect->area : AREA_NONE, target, target);
    Line path;
    view_missile_path(view, shot.slot, target, &path);
    for (const SeenCreature *other = view->monsters; other < view->monsters + view->monster_count;
         other++)
        if (other->dormant && (is_on_path(&path, other->at) || cells_hold(&burst, other->at)))
            return false;
    return is_on_path(&path, target) && !cells_hold(&burst, view->hero.at) &&
           (effect == NULL || !effect->is_lightning || !foresee_backlash(view, shot));
}

/* Whether it gives a condition that the creature already has. */
static bool is_wasted_on(const ItemKind *kind, const SeenCreature *creature)
{
    return kind->effect.ability != NULL && kind->effect.ability->gist == GIST_CONDITION &&
           creature->turns_left[kind->effect.condition] > 0;
}

static bool launch(const View *view, const Fight *fight, int slot, int least_distance,
                   Command *command)
{
    const ItemKind *kind = seen_kind(view, &view->pack[slot]);
    for (int i = 0; i < min_int(fight->count, MAX_TARGETS); i++) {
        const SeenCreature *foe = fight->foes[i].seen;
        const Command shot = {kind->class == CLASS_WAND ? COMMAND_ZAP : COMMAND_THROW, .slot = slot,
                              .target = foe->at};
        if (point_distance(foe->at, view->hero.at) >= least_distance && !is_wasted_on(kind, foe) &&
            has_clear_shot(view, shot))
            return propose(command, shot);
    }
    return false;
}

/* On the hero or on a foe, as fits. What needs no aim comes first, since it does more. */
static bool use_for(Gist gist, const View *view, const Fight *fight, Command *command)
{
    for (int i = 0; i < 2 * PACK_SLOTS; i++) {
        const int slot = i % PACK_SLOTS;
        const ItemKind *kind = seen_kind(view, &view->pack[slot]);
        if (kind_gist(kind) != gist || class_is_gear(kind->class) ||
            is_for_launching(kind) != (i >= PACK_SLOTS))
            continue;
        if (is_for_launching(kind)) {
            /* What is thrown to hinder is for keeping a foe away. */
            if (gist != GIST_HEALS && gist != GIST_STRENGTHENS &&
                kind->effect.ability->bearers != FOR_FLIGHT &&
                launch(view, fight, slot, kind->class == CLASS_MISSILE ? 2 : 1, command))
                return true;
        } else if (kind->reach == REACH_VIEW
                       ? fight->count > 0 && !is_wasted_on(kind, fight->foes[0].seen)
                       : !kind_is_harmful(kind) && !is_wasted_on(kind, &view->hero)) {
            return propose(command, (Command){COMMAND_USE, .slot = slot});
        }
    }
    return false;
}

/* While the foe is still on its way, a throw costs no blow. */
static bool throw_missile(const View *view, const Fight *fight, Command *command)
{
    if (fight->count == 0 || point_distance(fight->foes[0].seen->at, view->hero.at) == 1)
        return false;
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *kind = seen_kind(view, &view->pack[slot]);
        if (kind->class == CLASS_MISSILE && kind->effect.ability == NULL &&
            launch(view, fight, slot, 2, command))
            return true;
    }
    return false;
}

/* One help at a time. */
static bool has_an_edge(const View *view, const Fight *fight)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++) {
        const SeenCreature *bearer =
            condition < FIRST_BAD_CONDITION ? &view->hero : fight->foes[0].seen;
        if (bearer->turns_left[condition] > 0)
            return true;
    }
    return false;
}

bool bot_use_item(const View *view, const Fight *fight, Command *command)
{
    const int health = health_percent(view);
    const bool poisoned = view->hero.turns_left[CONDITION_POISONED] > 0;
    const bool in_peril = (view->hero.hp <= fight->worst * 6 / 5 && health < SOUND_HEALTH) ||
                          (poisoned && health < LAST_OF_HEALTH);
    if (in_peril && (use_for(GIST_HEALS, view, fight, command) ||
                     (fight->count > 0 && use_for(GIST_MOVES, view, fight, command))))
        return true;
    if (fight->count == 0)
        return false;
    const bool is_near = point_distance(fight->foes[0].seen->at, view->hero.at) <= 2;
    if (is_near && health - fight->toll < THIN_MARGIN &&
        ((!has_an_edge(view, fight) && (use_for(GIST_STRENGTHENS, view, fight, command) ||
                                        use_for(GIST_HINDERS, view, fight, command))) ||
         use_for(GIST_WOUNDS, view, fight, command)))
        return true;
    /* With nothing to lose, anything may help. */
    if (in_peril && health < fight->toll && bot_try_unknown(view, command))
        return true;
    return fight->toll >= MISSILE_TOLL && throw_missile(view, fight, command);
}
