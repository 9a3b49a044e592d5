#include "tricks.h"

enum { QUAKE_RANGE = 4, LEAST_HP_TO_SPLIT = 4 };

static bool is_beside_hero(const Turn *turn, const Creature *monster)
{
    return map_can_step(&turn->map, monster->at, turn->hero->at);
}

/* Nothing attacks from a cell that the hero cannot see. */
static bool is_in_range(const Turn *turn, const Creature *monster, int range)
{
    return is_visible(turn, monster->at) && point_distance(monster->at, turn->hero->at) <= range;
}

/* Whether the hero is in range along one of the eight directions, with nobody between. */
static bool has_line_to_hero(const Turn *turn, const Creature *monster)
{
    const Point hero = turn->hero->at;
    const int across = abs(hero.x - monster->at.x);
    const int down = abs(hero.y - monster->at.y);
    if ((across != 0 && down != 0 && across != down) || point_distance(monster->at, hero) < 2 ||
        !is_in_range(turn, monster, species_of(turn, monster)->power))
        return false;
    Line path;
    missile_path(&turn->map, monster->at, hero, false, &path);
    return path.count > 0 && point_equal(path.at[path.count - 1], hero);
}

/* A newcomer hunts, but not before the next turn. */
static Creature *bring_beside(Turn *turn, const Creature *monster, SpeciesId species)
{
    Point at;
    Creature *newcomer = free_neighbour(turn, monster->at, &at) ? spawn(turn, species, at) : NULL;
    if (newcomer != NULL) {
        newcomer->mood = MOOD_HUNTING;
        newcomer->goal = turn->hero->at;
        newcomer->until[CONDITION_STUNNED] = turn->game->turn + 1;
    }
    return newcomer;
}

static bool flit(Turn *turn, Creature *monster)
{
    Point to;
    if (creature_is(monster, CONDITION_HELD) || !free_neighbour(turn, monster->at, &to))
        return false;
    move_to(turn, monster, to);
    return true;
}

static bool shoot(Turn *turn, Creature *monster)
{
    if (!has_line_to_hero(turn, monster))
        return false;
    tell(turn, (Event){.kind = EVENT_MISSILE, .from = monster->at, .to = turn->hero->at});
    monster_strike(turn, monster, EVENT_IS_SHOT);
    return true;
}

static bool wind_up_if(bool ready, Turn *turn, Creature *monster, Windup windup)
{
    if (ready)
        wind_up(turn, monster, windup);
    return ready;
}

static bool smash(Turn *turn, Creature *monster)
{
    return wind_up_if(is_beside_hero(turn, monster), turn, monster, WINDUP_SMASH);
}

static bool breathe(Turn *turn, Creature *monster)
{
    return wind_up_if(is_in_range(turn, monster, BREATH_LENGTH - 1), turn, monster, WINDUP_BREATH);
}

static bool quake(Turn *turn, Creature *monster)
{
    return wind_up_if(is_in_range(turn, monster, QUAKE_RANGE), turn, monster, WINDUP_QUAKE);
}

static bool swell(Turn *turn, Creature *monster)
{
    return wind_up_if(is_beside_hero(turn, monster), turn, monster, WINDUP_BURST);
}

static void burst(Turn *turn, const Creature *monster)
{
    strike_cells(turn, monster, WINDUP_BURST);
}

static void split(Turn *turn, Creature *monster)
{
    Creature *half =
        monster->hp >= LEAST_HP_TO_SPLIT ? bring_beside(turn, monster, monster->species) : NULL;
    if (half == NULL)
        return;
    half->max_hp = monster->max_hp;
    half->hp = monster->hp / 2;
    monster->hp -= half->hp;
    tell_of(turn, monster, (Event){.kind = EVENT_SPLITS});
}

static void steal(Turn *turn, Creature *monster, int damage)
{
    (void)damage;
    Item *pack = turn->game->hero.pack;
    int loose[PACK_SLOTS];
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        loose[slot] = pack[slot].kind != NO_KIND && !pack[slot].worn;
    const int slot = rng_weighted(&turn->rng, loose, PACK_SLOTS);
    if (slot < 0 || monster->carried.kind != NO_KIND)
        return;
    monster->carried = take_from(&pack[slot], 1);
    monster->mood = MOOD_FLEEING;
    tell_of(turn, monster, (Event){.kind = EVENT_STEALS, .item = monster->carried.kind});
}

static void corrode(Turn *turn, const Creature *monster, ItemClass class)
{
    Item *gear = worn_item(turn, class);
    if (gear == NULL || gear->bonus <= LEAST_BONUS || kind_of(turn, gear)->trait == TRAIT_RUSTPROOF)
        return;
    gear->bonus--;
    tell_of(turn, monster, (Event){.kind = EVENT_CORRODES, .item = gear->kind});
}

static void corrode_armour(Turn *turn, Creature *monster, int damage)
{
    (void)damage;
    corrode(turn, monster, CLASS_ARMOUR);
}

static void corrode_weapon(Turn *turn, Creature *monster)
{
    if (can_use_trick(turn, monster))
        corrode(turn, monster, CLASS_WEAPON);
}

static bool pull(Turn *turn, Creature *monster)
{
    const Point landing = point_toward(monster->at, turn->hero->at);
    if (!has_line_to_hero(turn, monster) || !can_enter(turn, monster->at, landing))
        return false;
    tell(turn, (Event){.kind = EVENT_MISSILE, .from = monster->at, .to = turn->hero->at});
    tell_of(turn, monster, (Event){.kind = EVENT_PULLS});
    displace(turn, turn->hero, landing);
    return true;
}

static void push(Turn *turn, Creature *monster, int damage)
{
    (void)damage;
    const Species *species = species_of(turn, monster);
    const Range slam = {species->damage.min / 2, species->damage.max / 2};
    if (!drive_back(turn, turn->hero, monster->at, species->power))
        hurt_surely(turn, turn->hero, slam, EVENT_SLAMMED, blame_monster(monster));
}

static bool summon(Turn *turn, Creature *monster)
{
    const Species *species = species_of(turn, monster);
    if (monster->summoned >= species->power || !is_visible(turn, monster->at))
        return false;
    Creature *servant = bring_beside(turn, monster, species->summons);
    if (servant == NULL)
        return false;
    monster->summoned++;
    servant->summoned = turn->content->species[species->summons].power; /* It summons no more. */
    tell_of(turn, monster, (Event){.kind = EVENT_SUMMONS});
    return true;
}

static void hold(Turn *turn, Creature *monster, int damage)
{
    (void)damage;
    afflict(turn, turn->hero, CONDITION_HELD, species_of(turn, monster)->turns);
}

static void let_go(Turn *turn, const Creature *monster)
{
    if (point_distance(monster->at, turn->hero->at) == 1)
        relieve(turn, turn->hero, CONDITION_HELD);
}

static void eat_food(Turn *turn, Creature *monster, int damage)
{
    (void)damage;
    Game *game = turn->game;
    const int eaten = min_int(species_of(turn, monster)->power, game->hero.fed_until - game->turn);
    if (eaten <= 0)
        return;
    game->hero.fed_until -= eaten;
    tell_of(turn, monster, (Event){.kind = EVENT_EATS_FOOD, .amount = eaten});
}

static void inflict(Turn *turn, Creature *monster, int damage)
{
    (void)damage;
    const Species *species = species_of(turn, monster);
    afflict(turn, turn->hero, species->condition, species->turns);
}

static void regenerate(Turn *turn, Creature *monster)
{
    if (!creature_is(monster, CONDITION_POISONED))
        heal(monster, species_of(turn, monster)->power);
}

static void drain(Turn *turn, Creature *monster, int damage)
{
    const int healed = heal(monster, damage);
    if (healed > 0)
        tell_of(turn, monster, (Event){.kind = EVENT_DRAINS, .amount = healed});
}

static void blink(Turn *turn, Creature *monster, int damage)
{
    (void)damage;
    scatter(turn, monster, species_of(turn, monster)->power);
}

/* Packs and guards are a matter of placing, and shunning corridors one of walking. */
static const TrickHooks TRICKS[TRICK_COUNT] = {
    [TRICK_ERRATIC] = {.act = flit},
    [TRICK_SHOOTS] = {.act = shoot},
    [TRICK_SMASHES] = {.act = smash},
    [TRICK_BREATHES] = {.act = breathe},
    [TRICK_QUAKES] = {.act = quake},
    [TRICK_SPLITS] = {.was_struck = split},
    [TRICK_STEALS] = {.has_hit = steal},
    [TRICK_CORRODES] = {.has_hit = corrode_armour, .was_struck = corrode_weapon},
    [TRICK_EXPLODES] = {.act = swell, .died = burst},
    [TRICK_PULLS] = {.act = pull},
    [TRICK_PUSHES] = {.has_hit = push},
    [TRICK_SUMMONS] = {.act = summon},
    [TRICK_HOLDS] = {.has_hit = hold, .died = let_go},
    [TRICK_EATS_FOOD] = {.has_hit = eat_food},
    [TRICK_INFLICTS] = {.has_hit = inflict},
    [TRICK_REGENERATES] = {.each_turn = regenerate},
    [TRICK_DRAINS] = {.has_hit = drain},
    [TRICK_BLINKS] = {.has_hit = blink},
};

const TrickHooks *tricks_of(const Turn *turn, const Creature *monster)
{
    return &TRICKS[species_of(turn, monster)->trick];
}

bool can_use_trick(Turn *turn, const Creature *monster)
{
    return !creature_is(monster, CONDITION_CONFUSED) &&
           rng_percent(&turn->rng, species_of(turn, monster)->chance);
}
