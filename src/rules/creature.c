/* Life, health, conditions and death, for the hero and monsters alike. */
#include "turn.h"

Creature *creature_at(const Turn *turn, Point p)
{
    if (!map_has(&turn->map, p, CELL_TAKEN))
        return NULL;
    FOR_EACH_MONSTER (monster, turn)
        if (point_equal(monster->at, p))
            return monster;
    return turn->hero;
}

Creature *spawn(Turn *turn, SpeciesId species, Point at)
{
    Game *game = turn->game;
    int place = HERO + 1;
    while (place < game->creature_count && game->creatures[place].hp > 0)
        place++;
    if (place == MAX_CREATURES)
        return NULL;
    game->creature_count = max_int(game->creature_count, place + 1);
    const int hp = turn->content->species[species].hp;
    game->creatures[place] = (Creature){.species = species, .at = at, .hp = hp, .max_hp = hp};
    occupy(turn, at, true);
    return &game->creatures[place];
}

Creature *bring_beside(Turn *turn, const Creature *creature, SpeciesId species)
{
    const Creature comer = {.species = species, .at = creature->at};
    Point at;
    Creature *newcomer = free_neighbour(turn, &comer, &at) ? spawn(turn, species, at) : NULL;
    if (newcomer != NULL) {
        newcomer->mood = MOOD_HUNTING;
        newcomer->goal = turn->hero->at;
        newcomer->ready_turn = turn->game->turn + 1;
        keep_watch(turn);
    }
    return newcomer;
}

int heal(Creature *creature, int amount)
{
    const int healed = creature->hp > 0 ? min_int(amount, creature->max_hp - creature->hp) : 0;
    creature->hp += healed;
    return healed;
}

static KillWay kill_way(Cause cause)
{
    if (cause == CAUSE_HERO)
        return KILL_BY_BLOW;
    return cause == CAUSE_GROUND    ? KILL_BY_GROUND
           : cause == CAUSE_MONSTER ? KILL_BY_MONSTER
                                    : KILL_BY_ITEM;
}

static void gain_xp(Turn *turn, int xp)
{
    const HeroPlan *plan = &turn->content->hero;
    Hero *hero = &turn->game->hero;
    hero->xp = min_int(hero->xp + xp, MAX_TALLY);
    while (hero->level < MAX_LEVEL && hero->xp >= xp_for_level(plan, hero->level + 1)) {
        hero->level++;
        turn->hero->max_hp = min_int(turn->hero->max_hp + plan->hp_per_level, MAX_HP);
        heal(turn->hero, plan->hp_per_level);
        tell(turn, (Event){.kind = EVENT_LEVELS_UP, .amount = hero->level});
    }
}

/* Its trick tells of its death. */
static bool ends_with_a_bang(const Species *species)
{
    bool bang = false;
    for (const Talent *trick = species->tricks.at; trick < talents_end(&species->tricks); trick++)
        bang |= trick->ability->on[ON_DEATH] == strike_area;
    return bang;
}

/* Frees its place and its cell, and returns what it was. */
static Creature take_away(Turn *turn, Creature *monster)
{
    const Creature gone = *monster;
    *monster = (Creature){0};
    occupy(turn, gone.at, false);
    if (gone.carried.kind != NO_KIND)
        lay_down(turn, gone.carried, gone.at, false);
    return gone;
}

static void count_loss(Turn *turn, Creature *gone, int xp, Blame blame)
{
    Hero *hero = &turn->game->hero;
    keep_watch(turn);
    if (turn->hero->hp == 0)
        return;
    hero->kills = min_int(hero->kills + 1, MAX_TALLY);
    int *tally = &hero->kills_by[kill_way(blame.cause)];
    *tally = min_int(*tally + 1, MAX_TALLY);
    gain_xp(turn, xp);
    if (is_visible(turn, gone->at))
        react(turn, ON_LOSS, (Moment){.self = turn->hero, .other = gone, .blame = blame});
}

void remove_monster(Turn *turn, Creature *monster, Blame blame)
{
    Creature gone = take_away(turn, monster);
    count_loss(turn, &gone, 0, blame);
}

static void die(Turn *turn, Creature *creature, Blame blame)
{
    if (creature == turn->hero) {
        turn->game->ending = ENDING_DIED;
        turn->game->death = blame;
        tell(turn, (Event){.kind = EVENT_DIES, .by = blame.by, .whom = THE_HERO});
        return;
    }
    Creature dead = take_away(turn, creature);
    if (!ends_with_a_bang(species_of(turn, &dead)))
        tell_of(turn, &dead, (Event){.kind = EVENT_DIES, .by = blame.by});
    react(turn, ON_DEATH, (Moment){.self = &dead});
    count_loss(turn, &dead, species_of(turn, &dead)->xp, blame);
}

void hurt(Turn *turn, Creature *creature, int damage, Blame blame)
{
    if (creature->hp == 0 || (creature == turn->hero && turn->is_falling))
        return;
    if (creature != turn->hero && blame.cause != CAUSE_POISON)
        rouse(turn, creature);
    creature->hp = max_int(0, creature->hp - damage);
    if (creature->hp == 0)
        die(turn, creature, blame);
}

void afflict(Turn *turn, Creature *creature, Condition condition, int turns)
{
    if (!creature_is(creature, condition))
        tell_of(turn, creature, (Event){.kind = EVENT_CONDITION_STARTS, .condition = condition});
    creature->until[condition] = max_int(creature->until[condition], turn->game->turn + 1 + turns);
    if (condition == CONDITION_STUNNED || condition == CONDITION_CONFUSED)
        creature->windup = 0;
}

void relieve(Turn *turn, Creature *creature, Condition condition)
{
    if (creature == turn->hero && creature_is(creature, condition))
        tell_of(turn, creature, (Event){.kind = EVENT_CONDITION_ENDS, .condition = condition});
    creature->until[condition] = 0;
}
