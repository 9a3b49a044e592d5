/* Tricks whose blows cost the hero more than health. */
#include "abilities.h"

static void steal(Turn *turn, const Moment *moment)
{
    Creature *thief = moment->self;
    Item *pack = turn->game->hero.pack;
    int loose[PACK_SLOTS];
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        loose[slot] = pack[slot].kind != NO_KIND && !pack[slot].worn;
    const int slot = rng_weighted(&turn->rng, loose, PACK_SLOTS);
    if (slot < 0 || thief->carried.kind != NO_KIND || moment->other != turn->hero)
        return;
    thief->carried = take_from(&pack[slot], 1);
    thief->mood = MOOD_FLEEING;
    tell_ability(turn, moment, turn->hero,
                 (Event){.item = thief->carried.kind, .bonus = thief->carried.bonus});
}

static void corrode(Turn *turn, const Moment *moment, ItemClass class)
{
    Item *gear = moment->other == turn->hero ? worn_item(turn, class) : NULL;
    if (gear == NULL || gear->bonus <= LEAST_BONUS ||
        (class == CLASS_ARMOUR && fighter(turn, turn->hero).rustproof))
        return;
    gear->bonus--;
    tell_ability(turn, moment, turn->hero, (Event){.item = gear->kind});
}

static void corrode_armour(Turn *turn, const Moment *moment)
{
    corrode(turn, moment, CLASS_ARMOUR);
}

static void corrode_weapon(Turn *turn, const Moment *moment)
{
    corrode(turn, moment, CLASS_WEAPON);
}

static void worst_corrosion(const Talent *talent, Menace *menace)
{
    (void)talent;
    menace->corrodes = true;
}

static void eat_food(Turn *turn, const Moment *moment)
{
    Game *game = turn->game;
    const int eaten = min_int(moment->talent->power, game->hero.fed_until - game->turn);
    if (eaten <= 0 || moment->other != turn->hero)
        return;
    game->hero.fed_until -= eaten;
    tell_ability(turn, moment, turn->hero, (Event){.amount = eaten});
}

static void worst_appetite(const Talent *talent, Menace *menace)
{
    menace->eats = talent->power;
}

const Ability LOSSES[] = {
    {"steals", FOR_MONSTERS, .chance = 100, .on[ON_HIT] = steal,
     .telling = {TONE_BAD, .usual = "The {monster} steals your {item}!", .lasting = true}},
    {"corrodes", FOR_MONSTERS, .chance = 100,
     .on = {[ON_HIT] = corrode_armour, [ON_STRUCK] = corrode_weapon}, .worst = worst_corrosion,
     .telling = {TONE_BAD, .usual = "The {monster} corrodes your {item}!", .lasting = true}},
    {"eats_food", FOR_MONSTERS, "Each bite takes {n} turns of food.", .power = 50, .chance = 100,
     .on[ON_HIT] = eat_food, .worst = worst_appetite,
     .telling = {TONE_BAD, .usual = "The {monster} leaves you hungrier.", .lasting = true}},
    {0},
};
