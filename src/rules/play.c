/* One turn: check the command, let fire spread, carry the command out, let the monsters act, let
 * time pass. */
#include "hero_words.h"
#include "turn.h"

#include <assert.h>
#include <string.h>

enum { STUMBLE_PERCENT = 50 };

static Turn begin_turn(Game *game, const Dungeon *dungeon, Events *events)
{
    const uint64_t moment = (uint64_t)game->depth << 32 | (uint64_t)game->turn;
    events->count = 0;
    return (Turn){.game = game,
                  .dungeon = dungeon,
                  .content = dungeon->content,
                  .map = game_map(game),
                  .hero = &game->creatures[HERO],
                  .rng = rng_stream(dungeon->seed, STREAM_PLAY, moment),
                  .events = events};
}

bool game_start_as(Game *game, const Dungeon *dungeon, int depth, const char *text, Events *events,
                   Error *error)
{
    memset(game, 0, sizeof *game);
    Turn turn = begin_turn(game, dungeon, events);
    equip_hero(&turn, depth);
    events->count = 0; /* The kit needs no telling. */
    if (text != NULL && !hero_text_read(text, game, dungeon->content, error))
        return fail(error, "--hero: %s", error->text);
    arrive(&turn, depth);
    return true;
}

bool hero_text_check(const Dungeon *dungeon, int depth, const char *text, Error *error)
{
    Game *game = allocate(1, sizeof *game);
    Events events;
    const bool good = game_start_as(game, dungeon, depth, text, &events, error);
    free(game);
    return good;
}

Command command_step(Point from, Point to)
{
    assert(point_distance(from, to) == 1);
    int direction = 0;
    while (!point_equal(point_step(from, (Direction)direction), to))
        direction++;
    return (Command){.kind = COMMAND_MOVE, .direction = (Direction)direction};
}

/* Where a step to a free neighbour ends: past it, for a hero who vaults such ground. */
static Point step_end(const Turn *turn, Point to)
{
    const Point past = point_beyond(turn->hero->at, to);
    const bool is_gap =
        map_has(&turn->map, to, CELL_NO_FOOTING) || ground_scorches(ground_at(turn, to));
    return is_gap && fighter(turn, turn->hero).vaults && map_can_step(&turn->map, to, past) &&
                   !map_has(&turn->map, past, CELL_TAKEN)
               ? past
               : to;
}

static Outcome check_move(const Turn *turn, Direction direction)
{
    const Point to = point_step(turn->hero->at, direction);
    if (!map_has(&turn->map, to, CELL_OPEN))
        return REFUSED_WALL;
    if (!map_can_reach(&turn->map, turn->hero->at, to))
        return REFUSED_CORNER;
    if (creature_at(turn, to) != NULL)
        return ACCEPTED;
    if (map_has(&turn->map, step_end(turn, to), CELL_NO_FOOTING))
        return REFUSED_NO_FOOTING;
    return creature_is(turn->hero, CONDITION_HELD) ? REFUSED_HELD : ACCEPTED;
}

static Outcome check_use(const Turn *turn, const ItemKind *kind)
{
    const Game *game = turn->game;
    if (!class_is_usable(kind->class))
        return REFUSED_WRONG_USE;
    const bool too_much =
        game->hero.fed_until - game->turn + kind->food > turn->content->hero.max_food;
    if (kind->class == CLASS_FOOD && kind->effect.ability == NULL && too_much &&
        game_hunger(game) == HUNGER_FED)
        return REFUSED_NOT_HUNGRY;
    return ACCEPTED;
}

static Outcome check_meal(const Turn *turn, const Loot *food)
{
    return food != NULL && food->price == 0 ? check_use(turn, kind_of(turn, &food->item))
                                            : REFUSED_NOTHING_HERE;
}

static Outcome check_swap(const Turn *turn, const Loot *loot)
{
    if (loot == NULL)
        return REFUSED_NOTHING_HERE;
    return loot->price > turn->game->hero.gold ? REFUSED_TOO_DEAR : ACCEPTED;
}

static Outcome check_item_command(const Turn *turn, Command command)
{
    if (command.slot < 0 || command.slot >= PACK_SLOTS ||
        turn->game->hero.pack[command.slot].kind == NO_KIND)
        return REFUSED_NO_ITEM;
    const ItemKind *kind = kind_of(turn, &turn->game->hero.pack[command.slot]);
    if (command.kind == COMMAND_USE)
        return check_use(turn, kind);
    if (command.kind == COMMAND_ZAP && kind->class != CLASS_WAND)
        return REFUSED_WRONG_USE;
    if (command.kind != COMMAND_ZAP && !floor_has_room(turn))
        return REFUSED_FLOOR_FULL;
    if (command.kind == COMMAND_SWAP)
        return check_swap(turn, loot_underfoot(turn, CLASS_COUNT));
    if (command.kind == COMMAND_DROP)
        return ACCEPTED;
    if (!rect_holds(map_bounds(&turn->map), command.target))
        return REFUSED_NO_PATH;
    Line path;
    missile_path(&turn->map, turn->hero->at, command.target, false, &path);
    return path.count > 0 ? ACCEPTED : REFUSED_NO_PATH;
}

/* Changes nothing. Whatever passes is carried out and takes the turn. */
static Outcome check_command(const Turn *turn, Command command)
{
    if (is_over(turn))
        return REFUSED_OVER;
    switch (command.kind) {
    case COMMAND_MOVE:
        return check_move(turn, command.direction);
    case COMMAND_SHOVE:
        return check_shove(turn, command.direction);
    case COMMAND_DESCEND:
        if (!point_equal(turn->hero->at, turn->game->stairs))
            return REFUSED_NO_STAIRS;
        if (creature_is(turn->hero, CONDITION_HELD))
            return REFUSED_HELD;
        return turn->game->locked ? REFUSED_LOCKED : ACCEPTED;
    case COMMAND_PICK_UP:
        return can_pick_up(turn);
    case COMMAND_EAT:
        return check_meal(turn, loot_underfoot(turn, CLASS_FOOD));
    case COMMAND_USE:
    case COMMAND_DROP:
    case COMMAND_SWAP:
    case COMMAND_THROW:
    case COMMAND_ZAP:
        return check_item_command(turn, command);
    case COMMAND_WAIT:
    case COMMAND_GIVE_UP:
        break;
    }
    return ACCEPTED;
}

Outcome game_allows(const Game *game, const Content *content, Command command)
{
    /* A turn has one form, whose game is writable. The union drops const without a cast. */
    union {
        const Game *readable;
        Game *writable;
    } same;
    same.readable = game;
    Events none;
    const Dungeon dungeon = {.content = content};
    const Turn turn = begin_turn(same.writable, &dungeon, &none);
    return check_command(&turn, command);
}

static void walk(Turn *turn, Direction direction)
{
    if (creature_is(turn->hero, CONDITION_CONFUSED) && rng_percent(&turn->rng, STUMBLE_PERCENT)) {
        direction = (Direction)rng_below(&turn->rng, DIRECTION_COUNT);
        tell(turn, (Event){.kind = EVENT_STUMBLES});
        if (check_move(turn, direction) != ACCEPTED)
            return;
    }
    const Point to = point_step(turn->hero->at, direction);
    Creature *monster = creature_at(turn, to);
    if (monster != NULL)
        attack(turn, turn->hero, monster);
    else
        move_creature(turn, turn->hero, step_end(turn, to), MOVE_WALKS);
}

static void drop(Turn *turn, Item *slot)
{
    const Item item = take_from(slot, slot->count);
    lay_down(turn, item, turn->hero->at, true);
    tell(
        turn,
        (Event){.kind = EVENT_DROPS, .item = item.kind, .bonus = item.bonus, .amount = item.count});
}

/* The thing is lifted first, so that what is dropped cannot pile on it. */
static void swap(Turn *turn, Item *slot)
{
    Loot *loot = loot_underfoot(turn, CLASS_COUNT);
    Loot found = *loot;
    *loot = (Loot){0};
    drop(turn, slot);
    take(turn, &found);
}

static void eat_underfoot(Turn *turn)
{
    Loot *loot = loot_underfoot(turn, CLASS_FOOD);
    Item bite = take_from(&loot->item, 1);
    if (loot->item.kind == NO_KIND)
        *loot = (Loot){0};
    use_item(turn, &bite);
}

static void carry_out(Turn *turn, Command command)
{
    Item *pack = turn->game->hero.pack;
    switch (command.kind) {
    case COMMAND_MOVE:
        walk(turn, command.direction);
        break;
    case COMMAND_SHOVE:
        shove(turn, command.direction);
        break;
    case COMMAND_WAIT:
        turn->hero_waits = true;
        react(turn, ON_WAIT, (Moment){.self = turn->hero});
        break;
    case COMMAND_DESCEND:
        go_down(turn);
        break;
    case COMMAND_PICK_UP:
        pick_up(turn, true);
        break;
    case COMMAND_USE:
        use_item(turn, &pack[command.slot]);
        break;
    case COMMAND_DROP:
        drop(turn, &pack[command.slot]);
        break;
    case COMMAND_THROW:
        throw_item(turn, &pack[command.slot], command.target);
        break;
    case COMMAND_ZAP:
        zap_wand(turn, &pack[command.slot], command.target);
        break;
    case COMMAND_EAT:
        eat_underfoot(turn);
        break;
    case COMMAND_SWAP:
        swap(turn, &pack[command.slot]);
        break;
    case COMMAND_GIVE_UP:
        turn->game->ending = ENDING_GAVE_UP;
        tell(turn, (Event){.kind = EVENT_GIVES_UP});
        break;
    }
}

Outcome game_apply(Game *game, const Dungeon *dungeon, Command command, Events *events)
{
    Turn turn = begin_turn(game, dungeon, events);
    const Outcome outcome = check_command(&turn, command);
    if (outcome != ACCEPTED)
        return outcome;

    const Hunger hunger = game_hunger(game);
    spread_fire(&turn);
    if (creature_is(turn.hero, CONDITION_STUNNED) && command.kind != COMMAND_GIVE_UP)
        tell(&turn, (Event){.kind = EVENT_LOSES_TURN});
    else
        carry_out(&turn, command);
    if (!turn.left_floor)
        monsters_act(&turn);
    if (turn.is_falling) {
        turn.is_falling = false;
        go_down(&turn);
    }
    pass_time(&turn, hunger);
    if (turn.left_floor)
        game->arrival_turn = game->turn;
    return ACCEPTED;
}
