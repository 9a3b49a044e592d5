/* What items do. An effect is the same whether it is drunk, read, thrown or zapped. */
#include "turn.h"

typedef struct {
    KindId id;
    const ItemKind *kind;
    Creature *target;
    Point at;
} Use;

static void harm(Turn *turn, const Use *use, Creature *victim, EventKind told_as)
{
    hurt_surely(turn, victim, item_damage(use->kind, turn->game->hero.level), told_as,
                (Blame){.cause = CAUSE_ITEM, .kind = use->id});
}

/* Each returns whether it did anything. */

static bool effect_heal(Turn *turn, const Use *use)
{
    const int healed = heal(use->target, divide_up(use->target->max_hp * use->kind->power, 100));
    tell_of(turn, use->target, (Event){.kind = EVENT_HEALED, .amount = healed});
    for (int condition = FIRST_BAD_CONDITION; condition < CONDITION_COUNT; condition++)
        relieve(turn, use->target, (Condition)condition);
    return true;
}

static bool effect_vigour(Turn *turn, const Use *use)
{
    Creature *target = use->target;
    target->hp = target->max_hp = min_int(target->max_hp + use->kind->power, MAX_HP);
    tell_of(turn, target, (Event){.kind = EVENT_GROWS, .amount = use->kind->power});
    return true;
}

static bool effect_condition(Turn *turn, const Use *use)
{
    if (use->target != turn->hero)
        rouse(turn, use->target);
    afflict(turn, use->target, use->kind->condition, use->kind->turns);
    return true;
}

static bool effect_harm(Turn *turn, const Use *use)
{
    harm(turn, use, use->target, EVENT_HURT);
    return true;
}

static bool effect_blast(Turn *turn, const Use *use)
{
    Line cells;
    windup_cells(&turn->map, WINDUP_BURST, use->at, use->at, &cells);
    tell(turn, (Event){.kind = EVENT_BLAST, .from = use->at, .to = use->at});
    for (int i = 0; i < cells.count; i++)
        if (creature_at(turn, cells.at[i]) != NULL)
            harm(turn, use, creature_at(turn, cells.at[i]), EVENT_HURT);
    return true;
}

static bool effect_teleport(Turn *turn, const Use *use)
{
    if (!scatter(turn, use->target, 0))
        return false;
    if (use->target->mood == MOOD_HUNTING)
        use->target->mood = MOOD_WANDERING;
    return true;
}

static bool effect_swap(Turn *turn, const Use *use)
{
    if (use->target == turn->hero)
        return false;
    tell_of(turn, use->target, (Event){.kind = EVENT_SWAPS});
    swap_places(turn, use->target);
    return true;
}

static bool effect_push(Turn *turn, const Use *use)
{
    if (use->target == turn->hero)
        return false;
    if (!drive_back(turn, use->target, turn->hero->at, use->kind->power))
        harm(turn, use, use->target, EVENT_SLAMMED);
    return true;
}

/* Lands on the last free cell of the path that the player was shown. */
static bool effect_blink(Turn *turn, const Use *use)
{
    (void)use;
    int last = turn->flight.count - 1;
    while (last >= 0 && creature_at(turn, turn->flight.at[last]) != NULL)
        last--;
    if (last < 0)
        return false;
    tell(turn, (Event){.kind = EVENT_LEAPS});
    displace(turn, turn->hero, turn->flight.at[last]);
    return true;
}

static bool effect_map(Turn *turn, const Use *use)
{
    (void)use;
    Game *game = turn->game;
    map_cover(&turn->map, CELL_SEEN);
    for (int i = 0; i < game->loot_count; i++)
        game->loot[i].seen = game->loot[i].item.kind != NO_KIND;
    for (int i = 0; i < game->lair_count; i++)
        game->lairs[i].seen = game->lairs[i].box.w > 0;
    tell(turn, (Event){.kind = EVENT_MAPS});
    return true;
}

static bool effect_light(Turn *turn, const Use *use)
{
    (void)use;
    map_cover(&turn->map, CELL_LIT);
    tell(turn, (Event){.kind = EVENT_LIGHTS});
    look_around(turn);
    return true;
}

static bool effect_identify(Turn *turn, const Use *use)
{
    (void)use;
    bool learned = false;
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const KindId id = turn->game->hero.pack[slot].kind;
        learned |= !game_knows(turn->game, id);
        learn(turn, id);
    }
    return learned;
}

static bool effect_enchant(Turn *turn, const Use *use)
{
    Item *gear = worn_item(turn, use->kind->effect == EFFECT_SHARPEN ? CLASS_WEAPON : CLASS_ARMOUR);
    if (gear == NULL)
        return false;
    gear->bonus = min_int(gear->bonus + use->kind->power, MAX_BONUS);
    tell(turn, (Event){.kind = EVENT_ENCHANTS, .item = gear->kind});
    return true;
}

static bool effect_descend(Turn *turn, const Use *use)
{
    if (use->target != turn->hero || turn->game->last_floor)
        return false;
    tell(turn, (Event){.kind = EVENT_SINKS});
    arrive(turn, turn->game->depth + 1);
    return true;
}

static const struct {
    bool (*apply)(Turn *turn, const Use *use);
    bool needs_target;
} EFFECTS[EFFECT_COUNT] = {
    [EFFECT_HEAL] = {effect_heal, true},           [EFFECT_VIGOUR] = {effect_vigour, true},
    [EFFECT_CONDITION] = {effect_condition, true}, [EFFECT_HARM] = {effect_harm, true},
    [EFFECT_BLAST] = {effect_blast, false},        [EFFECT_TELEPORT] = {effect_teleport, true},
    [EFFECT_SWAP] = {effect_swap, true},           [EFFECT_PUSH] = {effect_push, true},
    [EFFECT_BLINK] = {effect_blink, false},        [EFFECT_MAP] = {effect_map, false},
    [EFFECT_LIGHT] = {effect_light, false},        [EFFECT_IDENTIFY] = {effect_identify, false},
    [EFFECT_SHARPEN] = {effect_enchant, false},    [EFFECT_HARDEN] = {effect_enchant, false},
    [EFFECT_DESCEND] = {effect_descend, true},
};

void take_effect(Turn *turn, KindId kind, Creature *target, Point at)
{
    const Use use = {kind, &turn->content->kinds[kind], target, at};
    const Effect effect = use.kind->effect;
    if (effect == EFFECT_NONE || is_over(turn))
        return;
    if ((target == NULL && EFFECTS[effect].needs_target) || !EFFECTS[effect].apply(turn, &use))
        tell(turn, (Event){.kind = EVENT_FIZZLES});
}
