/* Using, throwing and zapping. */
#include "turn.h"

static void wear_or_take_off(Turn *turn, Item *item)
{
    Item *worn = worn_item(turn, kind_of(turn, item)->class);
    if (worn != NULL)
        worn->worn = false;
    item->worn = item != worn;
    tell(turn, (Event){.kind = item->worn ? EVENT_WEARS : EVENT_TAKES_OFF,
                       .item = item->kind,
                       .bonus = item->bonus});
}

/* The hero's use of an item's effect, on nobody as yet. */
static Moment moment_of(Turn *turn, KindId id, const Line *flight)
{
    const ItemKind *kind = &turn->content->kinds[id];
    return (Moment){&kind->effect, turn->hero,
                    .at = flight != NULL ? flight->at[flight->count - 1] : turn->hero->at,
                    .blame = {CAUSE_ITEM, THE_HERO, .kind = id}, .flight = flight};
}

static int add_bathers(Turn *turn, const Line *bolt, Creature **reached, int count)
{
    bool in_pool[PLAY_MAX_CELLS];
    mark_pools(turn, bolt->at, bolt->count, in_pool);
    for (int i = 0; i < bolt->count; i++)
        in_pool[map_index(&turn->map, bolt->at[i])] = false; /* Those have been reached. */
    for (int i = turn->game->creature_count - 1; i >= HERO; i--)
        if (is_bathing(turn, &turn->hero[i], in_pool))
            reached[count++] = &turn->hero[i];
    return count;
}

/* Those who get an item's effect. A bolt takes the farthest first, so that nobody is pushed back
 * into it. With nobody in reach of a wand or a throw, the effect comes down on an empty cell. */
static int list_reached(Turn *turn, Reach reach, const Moment *moment, Creature **reached)
{
    int count = 0;
    if (reach == REACH_VIEW) {
        FOR_EACH_MONSTER (monster, turn)
            if (is_visible(turn, monster->at))
                reached[count++] = monster;
        return count;
    }
    const bool pierces = reach == REACH_LINE && moment->flight != NULL;
    for (int i = pierces ? moment->flight->count - 1 : -1; i >= 0; i--)
        if (creature_at(turn, moment->flight->at[i]) != NULL)
            reached[count++] = creature_at(turn, moment->flight->at[i]);
    if (pierces && moment->talent->ability->is_lightning)
        count = add_bathers(turn, moment->flight, reached, count);
    if (count == 0)
        reached[count++] = creature_at(turn, moment->at);
    return count;
}

/* Whether the hero hears that nothing happened depends only on what they could perceive. */
static void release(Turn *turn, KindId id, const Line *flight)
{
    Moment moment = moment_of(turn, id, flight);
    if (moment.talent->ability == NULL)
        return;
    Creature *reached[MAX_CREATURES];
    const int count = list_reached(turn, turn->content->kinds[id].reach, &moment, reached);
    const int told = turn->events->count;
    bool watched = false;
    for (int i = 0; i < count; i++) {
        moment.other = reached[i];
        if (moment.other != NULL && moment.other->hp == 0)
            continue;
        moment.at = moment.other != NULL ? moment.other->at : moment.at;
        const bool in_view = moment.other != NULL && is_visible(turn, moment.at);
        watched |= take_effect(turn, &moment) && in_view;
    }
    if (!watched && turn->events->count == told)
        tell(turn, (Event){.kind = EVENT_FIZZLES});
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
    release(turn, id, NULL);
}

/* Sends something along its path, and returns the cell where that ends. */
static Point launch(Turn *turn, Event deed, Point target, bool pierces, Line *flight)
{
    missile_path(&turn->map, turn->hero->at, target, pierces, flight);
    const Point end = flight->at[flight->count - 1];
    tell(turn, deed);
    tell(turn,
         (Event){.kind = EVENT_MISSILE, .item = deed.item, .from = turn->hero->at, .to = end});
    return end;
}

/* A missile breaks if it hits. Anything else, and a miss, comes down where its flight ends. */
static void throw_to_strike(Turn *turn, Item item, Creature *victim, Point end)
{
    const Strike shot = {turn->hero, victim,
                         fighter_throwing(&turn->game->hero, turn->content, &item), EVENT_HITS,
                         (Blame){CAUSE_ITEM, THE_HERO, .kind = item.kind}};
    const int damage = victim != NULL ? strike(turn, &shot) : -1;
    const int return_chance = fighter(turn, turn->hero).return_chance;
    if (return_chance > 0 && rng_percent(&turn->rng, return_chance))
        stow(turn, item);
    else if (damage < 0 || kind_of(turn, &item)->class != CLASS_MISSILE)
        lay_down(turn, item, end, false);
    if (damage >= 0)
        react(turn, ON_THROW,
              (Moment){.self = turn->hero,
                       .other = victim,
                       .at = end,
                       .amount = damage,
                       .blame = shot.blame});
}

void throw_item(Turn *turn, Item *slot, Point target)
{
    const Item item = take_from(slot, 1);
    const ItemKind *kind = kind_of(turn, &item);
    Line flight;
    const Point end =
        launch(turn, (Event){.kind = EVENT_THROWS, .item = item.kind, .bonus = item.bonus}, target,
               false, &flight);
    Creature *victim = creature_at(turn, end);
    const bool bursts = kind->effect.ability != NULL && kind->effect.ability->area != AREA_NONE;
    /* A missile with an effect, such as a net, does that in place of a blow and cannot miss. */
    if (kind->class != CLASS_WAND && kind_hits_by_effect(kind) && (victim != NULL || bursts)) {
        if (is_visible(turn, end))
            learn(turn, item.kind);
        release(turn, item.kind, &flight);
    } else if (kind->class == CLASS_POTION) {
        tell(turn, (Event){.kind = is_visible(turn, end) ? EVENT_SHATTERS : EVENT_FIZZLES});
    } else {
        throw_to_strike(turn, item, victim, end);
        if (!is_visible(turn, end))
            tell(turn, (Event){.kind = EVENT_FIZZLES});
    }
    if (victim == NULL) {
        spring_trap(turn, end);
        keep_watch(turn);
    }
}

void zap_wand(Turn *turn, Item *slot, Point target)
{
    const KindId id = slot->kind;
    const bool pierces = kind_of(turn, slot)->reach == REACH_LINE;
    const bool spent = --slot->charges <= 0;
    if (spent)
        *slot = (Item){0};

    Line flight;
    launch(turn, (Event){.kind = EVENT_ZAPS, .item = id}, target, pierces, &flight);
    release(turn, id, &flight);
    if (spent)
        tell(turn, (Event){.kind = EVENT_CRUMBLES, .item = id});
}
