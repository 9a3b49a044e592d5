/* Items in a fight. Each use is tried on a copy of the forecast, and the best one is made if it
 * gains more than the item is worth keeping for. Gains are percentages of full health. */
#include "bot_parts.h"

enum {
    COMFORTABLE_MARGIN = 30,
    MORTAL_RISK = 100, /* Counted against a turn that could be the last. */
    MISSILE_PRICE = 2,
    PRICE_IN_NEED = 12,
    PRICE_AT_EASE = 35,
    MAX_TARGETS = 4,
};

/* How much of the damage to the hero a condition spares, if a good one is on the hero or a bad one
 * on the foe. */
static const int PERCENT_SPARED[CONDITION_COUNT] = {
    [CONDITION_HASTED] = 50,  [CONDITION_MIGHTY] = 50, [CONDITION_SHIELDED] = 50,
    [CONDITION_VEILED] = 40,  [CONDITION_SLOWED] = 50, [CONDITION_CONFUSED] = 75,
    [CONDITION_POISONED] = 25};

static void weaken(Foe *foe, const ItemKind *kind)
{
    /* A short spell covers only part of a fight. */
    const int spared = PERCENT_SPARED[kind->effect.condition] * min_int(kind->effect.turns, 8) / 8;
    foe->harm -= foe->harm / 100 * spared;
    if (kind->effect.condition != CONDITION_MIGHTY && kind->effect.condition != CONDITION_POISONED)
        foe->worst -= foe->worst * PERCENT_SPARED[kind->effect.condition] / 100;
}

static void imagine_condition(Foe *foe, const ItemKind *kind)
{
    if (kind->effect.condition < FIRST_BAD_CONDITION ||
        foe->seen->turns_left[kind->effect.condition] > 0)
        return;
    if (kind->effect.condition == CONDITION_STUNNED || kind->effect.condition == CONDITION_AFRAID ||
        (kind->effect.condition == CONDITION_HELD && foe->delay > 0))
        foe->delay = max_int(foe->delay, kind->effect.turns);
    else
        weaken(foe, kind);
}

static void imagine_on_foe(const View *view, int slot, Foe *foe)
{
    const ItemKind *kind = seen_kind(view, &view->pack[slot]);
    const Fighter *defender = &foe->seen->fighter;
    const Hero hero = imagine_hero(view);
    const Fighter thrower = fighter_throwing(&hero, view->content, &hero.pack[slot]);
    const int sure_damage = mean_damage(odds_sure(item_damage(kind, view->level), defender)) / 100;
    if (kind->effect.ability == NULL) {
        foe->hp -= mean_damage(odds_of(&thrower, defender)) / 100;
    } else if (kind_gist(kind) == GIST_WOUNDS) {
        foe->hp -= sure_damage;
    } else if (talent_is(&kind->effect, "push")) {
        foe->hp -= sure_damage / 2;
        foe->delay += kind->effect.power / 2;
    } else if (talent_is(&kind->effect, "teleport")) {
        foe->hp = 0;
    } else if (talent_is(&kind->effect, "condition")) {
        imagine_condition(foe, kind);
    }
}

static bool is_on_path(const Line *path, Point p)
{
    for (int i = 0; i < path->count; i++)
        if (point_equal(path->at[i], p))
            return true;
    return false;
}

/* False if the shot is blocked, or would catch the hero or wake a lair. */
static bool imagine_shot(const View *view, int slot, Point target, Fight *fight)
{
    const ItemKind *kind = seen_kind(view, &view->pack[slot]);
    const int radius = talent_is(&kind->effect, "blast");
    Line path;
    view_missile_path(view, slot, target, &path);
    if (!is_on_path(&path, target) || point_distance(target, view->hero.at) <= radius)
        return false;
    for (const SeenCreature *other = view->monsters; other < view->monsters + view->monster_count;
         other++)
        if (other->dormant &&
            (is_on_path(&path, other->at) || point_distance(other->at, target) <= radius))
            return false;
    for (Foe *foe = fight->foes; foe < fight->foes + fight->count; foe++)
        if (is_on_path(&path, foe->seen->at) || point_distance(foe->seen->at, target) <= radius)
            imagine_on_foe(view, slot, foe);
    return true;
}

/* Cures and escapes are worth most at the last moment. */
static bool is_desperate(const Fight *fight)
{
    return fight->hp <= fight_worst_turn(fight) * 3 / 2 && fight_margin(fight) < COMFORTABLE_MARGIN;
}

static void imagine_use(const View *view, int slot, Fight *fight)
{
    const ItemKind *kind = seen_kind(view, &view->pack[slot]);
    if (kind->reach == REACH_VIEW) {
        for (int i = 0; i < fight->count; i++)
            imagine_on_foe(view, slot, &fight->foes[i]);
    } else if (talent_is(&kind->effect, "condition")) {
        if (!kind_is_harmful(kind) && view->hero.turns_left[kind->effect.condition] == 0)
            for (int i = 0; i < fight->count; i++)
                weaken(&fight->foes[i], kind);
    } else if (!is_desperate(fight)) {
        return;
    } else if (talent_is(&kind->effect, "heal")) {
        fight->hp = min_int(fight->max_hp, fight->hp + fight->max_hp * kind->effect.power / 100);
        fight->poisoned_turns = 0;
    } else if (talent_is(&kind->effect, "vigour")) {
        fight->hp = fight->max_hp;
    } else if (talent_is(&kind->effect, "teleport") ||
               (talent_is(&kind->effect, "descend") && !view->last_floor)) {
        fight->count = 0;
    }
}

static int outlook(const Fight *fight)
{
    return fight_margin(fight) - (fight->hp <= fight_worst_turn(fight) ? MORTAL_RISK : 0);
}

typedef struct {
    int outlook; /* Less the price of the item. */
    bool found;
    Command command;
} Best;

static void consider(Best *best, const Fight *after, int price, Command command)
{
    if (outlook(after) - price > best->outlook)
        *best = (Best){outlook(after) - price, true, command};
}

static bool is_for_shooting(const ItemKind *kind)
{
    return kind->class == CLASS_WAND || kind->class == CLASS_MISSILE ||
           (kind->class == CLASS_POTION && kind_is_harmful(kind));
}

static void consider_slot(Best *best, const View *view, const Fight *fight, int slot)
{
    const ItemKind *kind = seen_kind(view, &view->pack[slot]);
    int price = outlook(fight) < COMFORTABLE_MARGIN ? PRICE_IN_NEED : PRICE_AT_EASE;
    if (kind->class == CLASS_MISSILE)
        price = MISSILE_PRICE;
    else if (is_for_shooting(kind))
        price /= 2;

    Fight before = *fight;
    before.lost_turns = 1;
    if (!is_for_shooting(kind)) {
        imagine_use(view, slot, &before);
        consider(best, &before, price, (Command){.kind = COMMAND_USE, .slot = slot});
        return;
    }
    const CommandKind verb = kind->class == CLASS_WAND ? COMMAND_ZAP : COMMAND_THROW;
    for (int i = 0; i < min_int(fight->count, MAX_TARGETS); i++) {
        const Point target = fight->foes[i].seen->at;
        Fight after = before;
        if (imagine_shot(view, slot, target, &after))
            consider(best, &after, price, (Command){.kind = verb, .slot = slot, .target = target});
    }
}

bool bot_use_item(const View *view, const Fight *fight, Command *command)
{
    Best best = {.outlook = outlook(fight)};
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const SeenItem *item = &view->pack[slot];
        if (item->kind != NO_KIND &&
            (item->class == CLASS_MISSILE ||
             (!class_is_gear(item->class) && seen_kind(view, item)->effect.ability != NULL)))
            consider_slot(&best, view, fight, slot);
    }
    if (best.found)
        return propose(command, best.command);
    /* With nothing to lose, anything may help. */
    return is_desperate(fight) && fight_margin(fight) < 0 && bot_try_unknown(view, command);
}
