/* Using, throwing and zapping. */
#include "turn.h"

static void wear_or_take_off(Turn *turn, Item *item)
{
    Item *worn = worn_item(turn, kind_of(turn, item)->class);
    if (worn != NULL)
        worn->worn = false;
    item->worn = item != worn;
    tell(turn, (Event){.kind = item->worn ? EVENT_WEARS : EVENT_TAKES_OFF, .item = item->kind});
}

/* Gives the effect to `target`, or to every monster in view if that is its reach. */
static void release(Turn *turn, KindId id, Creature *target, Point at)
{
    if (turn->content->kinds[id].reach != REACH_VIEW) {
        take_effect(turn, id, target, at);
        return;
    }
    Creature *in_view[MAX_CREATURES];
    int count = 0;
    FOR_EACH_MONSTER (monster, turn)
        if (is_visible(turn, monster->at))
            in_view[count++] = monster;
    if (count == 0)
        tell(turn, (Event){.kind = EVENT_FIZZLES});
    for (int i = 0; i < count; i++)
        if (in_view[i]->hp > 0)
            take_effect(turn, id, in_view[i], in_view[i]->at);
}

static void feed(Turn *turn, int food)
{
    Game *game = turn->game;
    const int left = max_int(0, game->hero.fed_until - game->turn);
    game->hero.fed_until = game->turn + min_int(left + food, turn->content->hero.max_food);
}

void use_item(Turn *turn, Item *slot)
{
    const KindId id = slot->kind;
    const ItemKind *kind = kind_of(turn, slot);
    if (class_is_gear(kind->class)) {
        wear_or_take_off(turn, slot);
        return;
    }
    take_from(slot, 1);
    const EventKind verb = kind->class == CLASS_FOOD     ? EVENT_EATS
                           : kind->class == CLASS_POTION ? EVENT_DRINKS
                                                         : EVENT_READS;
    if (game_knows(turn->game, id))
        tell(turn, (Event){.kind = verb, .item = id});
    learn(turn, id);
    if (kind->food > 0)
        feed(turn, kind->food);
    release(turn, id, turn->hero, turn->hero->at);
}

/* Sends something along its path, and returns the cell where that ends. */
static Point launch(Turn *turn, Event deed, Point target, bool pierces)
{
    missile_path(&turn->map, turn->hero->at, target, pierces, &turn->flight);
    const Point end = turn->flight.at[turn->flight.count - 1];
    tell(turn, deed);
    tell(turn,
         (Event){.kind = EVENT_MISSILE, .item = deed.item, .from = turn->hero->at, .to = end});
    return end;
}

static void shatter(Turn *turn, KindId potion, Creature *target, Point at)
{
    if (target == NULL && turn->content->kinds[potion].effect != EFFECT_BLAST) {
        tell(turn, (Event){.kind = EVENT_SHATTERS});
        return;
    }
    if (is_visible(turn, at))
        learn(turn, potion);
    release(turn, potion, target, at);
}

void throw_item(Turn *turn, Item *slot, Point target)
{
    const Item item = take_from(slot, 1);
    const ItemKind *kind = kind_of(turn, &item);
    const Point end = launch(turn, (Event){.kind = EVENT_THROWS, .item = item.kind}, target, false);
    Creature *victim = creature_at(turn, end);
    if (kind->class == CLASS_POTION) {
        shatter(turn, item.kind, victim, end);
        return;
    }
    /* A missile with an effect, such as a net, does that in place of a blow and cannot miss. */
    if (kind->class == CLASS_MISSILE && kind->effect != EFFECT_NONE &&
        (victim != NULL || kind->effect == EFFECT_BLAST)) {
        release(turn, item.kind, victim, end);
        return;
    }
    const Fighter thrower = fighter_throwing(turn->game, turn->content, &item);
    const bool hit = victim != NULL && hero_strike(turn, &thrower, victim);
    if (!hit || kind->class != CLASS_MISSILE)
        lay_down(turn, item, end, false);
}

/* Gives the effect to everyone on the bolt's path; false if there is nobody. */
static bool pierce(Turn *turn, KindId wand)
{
    bool struck = false;
    /* Farthest first, so that nobody is pushed back into the bolt. */
    for (int i = turn->flight.count - 1; i >= 0; i--) {
        Creature *victim = creature_at(turn, turn->flight.at[i]);
        if (victim != NULL && victim != turn->hero) {
            take_effect(turn, wand, victim, victim->at);
            struck = true;
        }
    }
    return struck;
}

void zap_wand(Turn *turn, Item *slot, Point target)
{
    const KindId id = slot->kind;
    const bool pierces = kind_of(turn, slot)->reach == REACH_LINE;
    const bool spent = --slot->charges <= 0;
    if (spent)
        *slot = (Item){0};

    const Point end = launch(turn, (Event){.kind = EVENT_ZAPS, .item = id}, target, pierces);
    if (!pierces || !pierce(turn, id))
        release(turn, id, creature_at(turn, end), end);
    if (spent)
        tell(turn, (Event){.kind = EVENT_CRUMBLES, .item = id});
}
