/* Effects. Each is the same whether it is drunk, read, thrown, zapped or trodden on. */
#include "abilities.h"

enum { FOR_ANYONE = FOR_SELF | FOR_OTHERS | FOR_GROUND };

static Range damage_of(const Turn *turn, const Moment *moment)
{
    if (moment->blame.cause == CAUSE_GROUND)
        return ground_damage(&turn->content->grounds[moment->blame.ground], turn->game->depth);
    return item_damage(&turn->content->kinds[moment->blame.kind], turn->game->hero.level);
}

static bool restore(Turn *turn, const Moment *moment)
{
    Creature *target = moment->other;
    const int healed = heal(target, divide_up(target->max_hp * moment->talent->power, 100));
    tell_of(turn, target, (Event){.kind = EVENT_HEALED, .amount = healed});
    for (int condition = FIRST_BAD_CONDITION; condition < CONDITION_COUNT; condition++)
        relieve(turn, target, (Condition)condition);
    return true;
}

static bool invigorate(Turn *turn, const Moment *moment)
{
    Creature *target = moment->other;
    target->hp = target->max_hp = min_int(target->max_hp + moment->talent->power, MAX_HP);
    tell_ability(turn, moment, target, (Event){.amount = moment->talent->power});
    return true;
}

static bool give_condition(Turn *turn, const Moment *moment)
{
    if (moment->other != turn->hero)
        rouse(turn, moment->other);
    afflict(turn, moment->other, moment->talent->condition, moment->talent->turns);
    return true;
}

static bool harm(Turn *turn, const Moment *moment)
{
    hurt_surely(turn, moment->other, damage_of(turn, moment), EVENT_HURT, moment->blame);
    return true;
}

static bool ignite(Turn *turn, const Moment *moment)
{
    const Ability *ability = moment->talent->ability;
    const Cells cells = area_cells(&turn->map, ability->area, moment->at, moment->at);
    tell_ability(turn, moment, NULL, (Event){.from = moment->at, .to = moment->at});
    kindle(turn, &cells, ability->flame);
    return true;
}

static bool blast(Turn *turn, const Moment *moment)
{
    const Cells cells = area_cells(&turn->map, AREA_BLAST, moment->at, moment->at);
    ignite(turn, moment);
    for (int i = 0; i < cells.count; i++)
        if (creature_at(turn, cells.at[i]) != NULL)
            hurt_surely(turn, creature_at(turn, cells.at[i]), damage_of(turn, moment), EVENT_HURT,
                        moment->blame);
    return true;
}

static bool drop_net(Turn *turn, const Moment *moment)
{
    afflict(turn, moment->other, CONDITION_HELD, moment->talent->turns);
    return true;
}

static bool sound_alarm(Turn *turn, const Moment *moment)
{
    tell(turn, (Event){EVENT_ABILITY, .ability = moment->talent->ability});
    raise_alarm(turn, moment->at, moment->talent->power);
    return true;
}

static bool teleport(Turn *turn, const Moment *moment)
{
    if (!scatter(turn, moment, moment->other, 0))
        return false;
    if (moment->other->mood == MOOD_HUNTING)
        moment->other->mood = MOOD_WANDERING;
    return true;
}

static bool swap(Turn *turn, const Moment *moment)
{
    if (!can_trade_places(turn, moment->self, moment->other))
        return false;
    tell_ability(turn, moment, moment->other, (Event){0});
    move_creature(turn, moment->self, moment->other->at, MOVE_FORCED);
    return true;
}

static bool hurl(Turn *turn, const Moment *moment)
{
    if (moment->other == moment->self)
        return false;
    if (!drive_back(turn, moment->other, moment->self, moment->talent->power))
        hurt_surely(turn, moment->other, damage_of(turn, moment), EVENT_SLAMMED, moment->blame);
    return true;
}

/* Lands on the last free cell of the path that the player was shown. */
static bool leap(Turn *turn, const Moment *moment)
{
    const Line *flight = moment->flight;
    int last = flight != NULL ? flight->count - 1 : -1;
    while (last >= 0 && map_has(&turn->map, flight->at[last], CELL_TAKEN | CELL_NO_FOOTING))
        last--;
    if (last < 0)
        return false;
    tell_ability(turn, moment, NULL, (Event){0});
    move_creature(turn, moment->self, flight->at[last], MOVE_FORCED);
    return true;
}

static bool reveal(Turn *turn, const Moment *moment)
{
    Game *game = turn->game;
    map_cover(&turn->map, game->sight, SIGHT_SEEN);
    for (int index = 0; index < map_area(&turn->map); index++)
        game->recalled[index] = game->ground[index];
    for (int i = 0; i < game->loot_count; i++)
        game->loot[i].seen = game->loot[i].item.kind != NO_KIND;
    for (int i = 0; i < game->lair_count; i++)
        game->lairs[i].seen = game->lairs[i].box.w > 0;
    tell_ability(turn, moment, NULL, (Event){0});
    return true;
}

static bool light(Turn *turn, const Moment *moment)
{
    map_cover(&turn->map, turn->map.cells, CELL_LIT);
    tell_ability(turn, moment, NULL, (Event){0});
    look_around(turn);
    return true;
}

static bool identify(Turn *turn, const Moment *moment)
{
    (void)moment;
    bool learned = false;
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const KindId id = turn->game->hero.pack[slot].kind;
        learned |= !game_knows(turn->game, id);
        learn(turn, id);
    }
    return learned;
}

static bool enchant(Turn *turn, const Moment *moment, Item *gear)
{
    if (gear == NULL)
        return false;
    gear->bonus = min_int(gear->bonus + moment->talent->power, MAX_BONUS);
    tell_ability(turn, moment, NULL, (Event){.item = gear->kind});
    return true;
}

static bool sharpen(Turn *turn, const Moment *moment)
{
    return enchant(turn, moment, worn_item(turn, CLASS_WEAPON));
}

static bool harden(Turn *turn, const Moment *moment)
{
    return enchant(turn, moment, worn_item(turn, CLASS_ARMOUR));
}

static bool sink(Turn *turn, const Moment *moment)
{
    if (moment->other != turn->hero || turn->game->last_floor)
        return false;
    tell_ability(turn, moment, NULL, (Event){0});
    go_down(turn);
    return true;
}

#define GLOWS                                                                      \
    {                                                                              \
        TONE_GOOD, "Your {item} glows, and is the better for it.", .lasting = true \
    }

const Ability EFFECTS[] = {
    {"heal", FOR_ANYONE, "Heals {n}% of full health.", GIST_HEALS, .power = 50, .use = restore,
     .as_trap = "It heals whoever is on it by {n}% of full health."},
    {"vigour", FOR_ANYONE, "Adds {n} to full health.", GIST_IMPROVES, .power = 1, .use = invigorate,
     .as_trap = "It adds {n} to the full health of whoever is on it.",
     .telling = {TONE_GOOD, .usual = "The {monster} brims with life.",
                 .on_hero = "You brim with life: {n} more health, for good.", TONE_GOOD, true}},
    {"condition", FOR_ANYONE, "Turns that it lasts: {m}.", GIST_CONDITION, .turns = 10,
     .keys = NEEDS_CONDITION, .use = give_condition,
     .as_trap = "Whoever is on it is {text} for {m} turns."},
    {"harm", FOR_ANYONE, .gist = GIST_WOUNDS, .keys = NEEDS_DAMAGE, .use = harm,
     .is_lightning = true, .as_trap = "It hurts whoever is on it."},
    {"blast", FOR_ANYONE, .gist = GIST_WOUNDS, .keys = NEEDS_DAMAGE, .use = blast,
     .needs_nobody = true, .area = AREA_BLAST, .flame = FLAME_BRIEF,
     .as_trap = "It blasts its cell and all around.",
     .telling = {TONE_PLAIN, .usual = "Fire bursts out."}},
    {"ignite", FOR_OTHERS | FOR_GROUND, .gist = GIST_HINDERS,
     .as_trap = "It sets its cell and all around alight.", .use = ignite, .needs_nobody = true,
     .area = AREA_BLAST, .flame = FLAME_FUELLED,
     .telling = {TONE_PLAIN, .usual = "Flames spread."}},
    {"net", FOR_GROUND, .as_trap = "It drops a net, which holds for {m} turns.", .turns = 6,
     .use = drop_net},
    {"alarm", FOR_GROUND,
     .as_trap = "It rings an alarm, which calls monsters from {n} cells around.", .power = 20,
     .use = sound_alarm, .needs_nobody = true,
     .telling = {TONE_BAD, .usual = "An alarm rings out!", .lasting = true}},
    {"teleport", FOR_ANYONE, .gist = GIST_MOVES, .as_trap = "It sends whoever is on it far away.",
     .use = teleport,
     .telling = {TONE_PLAIN, .usual = "The {monster} vanishes.",
                 .on_hero = "You are suddenly elsewhere.", TONE_GOOD, true}},
    {"swap", FOR_OTHERS, .gist = GIST_MOVES, .use = swap,
     .telling = {TONE_PLAIN, .usual = "You trade places with the {monster}."}},
    {"push", FOR_OTHERS, "It throws its target up to {n} cells.", GIST_MOVES, .power = 1,
     .keys = TAKES_DAMAGE, .use = hurl},
    {"blink", FOR_FLIGHT, .gist = GIST_MOVES, .use = leap, .needs_nobody = true,
     .telling = {TONE_PLAIN, .usual = "You leap through the air."}},
    {"map", FOR_SELF | FOR_OTHERS, .gist = GIST_REVEALS, .use = reveal, .needs_nobody = true,
     .telling = {TONE_GOOD, .usual = "The whole floor comes to mind."}},
    {"light", FOR_SELF | FOR_OTHERS, .gist = GIST_REVEALS, .use = light, .needs_nobody = true,
     .telling = {TONE_GOOD, .usual = "Light fills the floor."}},
    {"identify", FOR_SELF | FOR_OTHERS, .gist = GIST_REVEALS, .use = identify,
     .needs_nobody = true},
    {"sharpen", FOR_SELF | FOR_OTHERS, .gist = GIST_IMPROVES, .power = 1, .use = sharpen,
     .needs_nobody = true, .telling = GLOWS},
    {"harden", FOR_SELF | FOR_OTHERS, .gist = GIST_IMPROVES, .power = 1, .use = harden,
     .needs_nobody = true, .telling = GLOWS},
    {"descend", FOR_SELF, .gist = GIST_MOVES, .use = sink,
     .telling = {TONE_PLAIN, .usual = "You sink through the floor."}},
    {0},
};
