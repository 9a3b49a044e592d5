/* Properties that hold whatever is played. SOAK=N in the environment plays N times as much. */
#include "pilot/pilot.h"
#include "support/builtin.h"
#include "support/scene.h"
#include "support/soak.h"
#include "support/start.h"
#include "support/wild_content.h"

#include <assert.h>

typedef struct {
    Rng rng;
    Dungeon dungeon;
    Game game;
    View view;
    Pilot pilot;
    int commands;
} Player;

static void start(Player *player, const Content *content, uint64_t seed, int depth)
{
    player->dungeon = (Dungeon){.seed = seed, .content = content};
    player->pilot = (Pilot){0};
    Events events;
    game_start(&player->game, &player->dungeon, depth, &events);
    assert_sound(&player->game, content);
    view_update(&player->view, &player->game, content, false);
}

static Point any_target(Player *player)
{
    const View *view = &player->view;
    if (view->monster_count > 0 && rng_percent(&player->rng, 70))
        return view->monsters[rng_below(&player->rng, view->monster_count)].at;
    return rng_point(&player->rng, rect_around(view->hero.at, 8));
}

static Command any_command(Player *player)
{
    Command command = {0};
    if (rng_coin(&player->rng))
        command.kind = (CommandKind)rng_below(&player->rng, COMMAND_GIVE_UP);
    command.direction = (Direction)rng_below(&player->rng, DIRECTION_COUNT);
    command.slot = rng_between(&player->rng, -1, PACK_SLOTS);
    command.target = any_target(player);
    if (command.slot >= 0 && command.slot < PACK_SLOTS) {
        Line path;
        view_missile_path(&player->view, command.slot, command.target, &path);
    }
    return command;
}

/* Half come from the pilot, so that play gets about the floor. */
static Command choose(Player *player)
{
    Command command = any_command(player);
    if (rng_coin(&player->rng))
        return command;
    Errand errand = {.direction = command.direction, .destination = player->view.stairs};
    errand.kind = (ErrandKind)rng_between(&player->rng, ERRAND_EXPLORE, ERRAND_FIGHT);
    if (pilot_next(&player->pilot, &player->view, &command) != STOP_NONE)
        pilot_begin(&player->pilot, &player->view, errand);
    return command;
}

/* What the rules keep up as they go must be what a resumed game works out afresh. */
static void assert_cells_are_fresh(const Game *game, const Content *content)
{
    static Game fresh;
    fresh = *game;
    game_refresh(&fresh, content);
    assert_int_equal(memcmp(fresh.cells, game->cells, sizeof fresh.cells), 0);
    assert_int_equal(memcmp(fresh.sight, game->sight, sizeof fresh.sight), 0);
    assert_int_equal(memcmp(fresh.recalled, game->recalled, sizeof fresh.recalled), 0);
}

static void play_one(Player *player)
{
    static Game before;
    Game *game = &player->game;
    memcpy(&before, game, sizeof before);
    Events events;
    player->commands++;
    if (game_apply(game, &player->dungeon, choose(player), &events) != ACCEPTED) {
        assert_int_equal(memcmp((const void *)&before, (const void *)game, sizeof before), 0);
        return;
    }
    assert_sound(game, player->dungeon.content);
    assert_cells_are_fresh(game, player->dungeon.content);
    assert_int_equal(game->turn, before.turn + 1);
    view_update(&player->view, game, player->dungeon.content, false);
}

/* Gifts and fresh health let play last, and reach every item. */
static void play_on(Player *player, int commands)
{
    Game *game = &player->game;
    const Content *content = player->dungeon.content;
    assert(content != NULL);
    for (; commands > 0 && game->ending == ENDING_NONE; commands--) {
        const KindId kind = rng_between(&player->rng, 1, content->kind_end - 1);
        if (rng_percent(&player->rng, 20) && content->kinds[kind].class < CLASS_GOLD) {
            game->hero.pack[rng_below(&player->rng, PACK_SLOTS)] =
                (Item){.kind = kind, .count = 1, .charges = 2};
            game->creatures[HERO].hp = game->creatures[HERO].max_hp;
            view_update(&player->view, game, content, false);
        }
        play_one(player);
    }
}

TEST(random_play_keeps_the_game_sound_at_every_depth)
{
    static Player player = {.rng = {1}};
    Content *content = content_with_monsters(NULL);
    for (int run = 0; player.commands < soak(10000); run++) {
        start(&player, content, (uint64_t)run, 1 + run % LAST_DEPTH);
        play_on(&player, 300);
    }
    free(content);
}

TEST(random_play_keeps_the_game_sound_with_any_relics_and_with_all)
{
    static Player player = {.rng = {7}};
    Content *content = content_with_monsters(NULL);
    for (int run = 0; player.commands < soak(10000); run++) {
        start(&player, content, (uint64_t)run, 1 + run % LAST_DEPTH);
        KindId *relics = memset(player.game.hero.relics, 0, sizeof player.game.hero.relics);
        for (KindId id = 1; id < content->kind_end; id++)
            if (content->kinds[id].class == CLASS_RELIC &&
                (run % 3 == 0 || rng_percent(&player.rng, 20)))
                *relics++ = id;
        view_update(&player.view, &player.game, content, false);
        play_on(&player, 300);
    }
    free(content);
}

TEST(any_data_that_loads_gives_a_game)
{
    static Player player = {.rng = {2}};
    for (uint64_t seed = 0; player.commands < soak(5000); seed++) {
        Content *content = wild_content(&player.rng);
        for (int run = 0; run < 3; run++) {
            start(&player, content, seed, wild_number(&player.rng, 1, LAST_DEPTH));
            play_on(&player, 60);
        }
        free(content);
    }
}

static Point wild_point(Rng *rng, const Game *game)
{
    if (rng_percent(rng, 70))
        return rng_point(rng, (Rect){0, 0, game->size.width, game->size.height});
    const int x = wild_number(rng, 0, PLAY_MAX_WIDTH - 1);
    return (Point){x, wild_number(rng, 0, PLAY_MAX_HEIGHT - 1)};
}

/* Any number that a run file can hold, with its range. */
typedef struct {
    int *value;
    int min, max;
} Number;

static void mutate_number(Game *game, const Content *content, Creature *creature, Loot *loot,
                          Rng *rng)
{
    Item *items[] = {&creature->carried, &loot->item, &game->hero.pack[rng_below(rng, PACK_SLOTS)]};
    Item *item = items[rng_below(rng, COUNT_OF(items))];
    Rect *lair = &game->lairs[rng_below(rng, game->lair_count % MAX_LAIRS + 1)].box;
    const int condition = rng_below(rng, CONDITION_COUNT);
    const KindId kind = rng_below(rng, content->kind_end);
    const Number numbers[] = {
        {&game->turn, 0, MAX_TALLY},
        {&game->arrival_turn, 0, MAX_TALLY},
        {&game->depth, 0, LAST_DEPTH},
        {&game->size.width, 0, PLAY_MAX_WIDTH},
        {&game->size.height, 0, PLAY_MAX_HEIGHT},
        {&game->creature_count, 0, MAX_CREATURES},
        {&game->loot_count, 0, MAX_LOOT},
        {&game->lair_count, 0, MAX_LAIRS},
        {&game->hero.level, 0, MAX_LEVEL},
        {&game->hero.xp, 0, MAX_TALLY},
        {&game->hero.gold, 0, MAX_TALLY},
        {&game->hero.kills, 0, MAX_TALLY},
        {&game->hero.fed_until, 0, MAX_TALLY},
        {&game->lore[kind].look, 0, MAX_LOOKS},
        {&creature->species, 0, content->species_end - 1},
        {&creature->hp, 0, MAX_HP},
        {&creature->max_hp, 0, MAX_HP},
        {&creature->until[condition], 0, MAX_TALLY},
        {&creature->ready_turn, 0, MAX_TALLY},
        {&creature->summoned, 0, MAX_TALLY},
        {&item->kind, 0, content->kind_end - 1},
        {&item->count, 0, MAX_TALLY},
        {&item->bonus, -MAX_TALLY, MAX_TALLY},
        {&item->charges, 0, MAX_TALLY},
        {&lair->x, 0, PLAY_MAX_WIDTH},
        {&lair->y, 0, PLAY_MAX_HEIGHT},
        {&lair->w, 0, PLAY_MAX_WIDTH},
        {&lair->h, 0, PLAY_MAX_HEIGHT},
    };
    const Number number = numbers[rng_below(rng, COUNT_OF(numbers))];
    *number.value = wild_number(rng, number.min, number.max);
    item->worn ^= rng_percent(rng, 10);
}

static void mutate(Game *game, const Content *content, Rng *rng)
{
    Creature *creature = &game->creatures[rng_below(rng, game->creature_count % MAX_CREATURES + 1)];
    Loot *loot = &game->loot[rng_below(rng, game->loot_count % MAX_LOOT + 1)];
    Point *points[] = {&creature->at, &creature->goal, &loot->at, &game->stairs};
    bool *switches[] = {&game->last_floor, &game->locked,  &game->hero.has_prize,
                        &loot->seen,       &loot->dropped, &game->lairs[0].seen};
    const Point p = wild_point(rng, game);
    switch (rng_below(rng, 12)) {
    case 0:
        *points[rng_below(rng, COUNT_OF(points))] = p;
        break;
    case 1:
        *switches[rng_below(rng, COUNT_OF(switches))] ^= true;
        break;
    case 2:
        game->cells[p.y * game->size.width + p.x] = (Cell)(rng_next(rng) & CELL_LASTING);
        break;
    case 3:
        creature->mood = (Mood)rng_between(rng, MOOD_ASLEEP, MOOD_FLEEING);
        creature->heading = (Direction)rng_below(rng, DIRECTION_COUNT);
        break;
    case 4:
        creature->windup = rng_between(rng, 0, MAX_TALENTS);
        creature->goal = rng_coin(rng) ? creature->at : p;
        break;
    case 5:
        game->ending = (Ending)rng_between(rng, ENDING_NONE, ENDING_GAVE_UP);
        game->creatures[HERO].hp = rng_coin(rng);
        break;
    default:
        mutate_number(game, content, creature, loot, rng);
    }
}

/* Run files are shared, so a state need not be one that play could reach. */
TEST(any_state_that_passes_the_check_can_be_played)
{
    static Player player = {.rng = {3}};
    static Game mutant;
    Content *content = content_with_monsters(NULL);
    int refused = 0;
    for (int run = 0; player.commands < soak(5000); run++) {
        start(&player, content, (uint64_t)run, 1 + run % LAST_DEPTH);
        for (int round = 0; round < 100 && player.game.ending == ENDING_NONE; round++) {
            mutant = player.game;
            for (int count = rng_between(&player.rng, 1, 3); count > 0; count--)
                mutate(&mutant, content, &player.rng);
            Error error;
            if (!game_check(&mutant, content, &error)) {
                refused++;
                continue;
            }
            player.game = mutant;
            game_refresh(&player.game, content);
            view_update(&player.view, &player.game, content, rng_percent(&player.rng, 10));
            play_one(&player);
            play_one(&player);
        }
    }
    assert_true(refused > 0);
    free(content);
}

/* Takes away all that the hero has not seen, and changes where the hunters are bound. */
static void strip_unseen(Game *game)
{
    for (Creature *c = game->creatures + 1; c < game->creatures + game->creature_count; c++) {
        if (!game_sight_has(game, c->at, SIGHT_VISIBLE))
            *c = (Creature){0};
        else if (c->windup == 0)
            c->goal = c->at;
    }
    for (int i = 0; i < game->loot_count; i++)
        if (!game->loot[i].seen)
            game->loot[i] = (Loot){0};
    for (int i = 0; i < game->lair_count; i++)
        if (!game->lairs[i].seen)
            game->lairs[i] = (Lair){0};
    if (!game_sight_has(game, game->stairs, SIGHT_SEEN))
        game->stairs = (Point){0, 0};
    for (int index = 0; index < game->size.width * game->size.height; index++) {
        game->cells[index] &= (game->sight[index] & SIGHT_SEEN) != 0 ? CELL_LASTING : 0;
        game->ground[index] = game->recalled[index];
    }
}

TEST(the_view_is_the_same_without_all_that_is_unseen)
{
    static Player player = {.rng = {4}};
    static View bare;
    Content *content = content_with_monsters(NULL);
    for (int run = 0; run < soak(2 * LAST_DEPTH); run++) {
        start(&player, content, (uint64_t)run, 1 + run % LAST_DEPTH);
        play_on(&player, 40);
        const View *view = &player.view;
        strip_unseen(&player.game);
        view_update(&bare, &player.game, content, false);
        const size_t area = (size_t)view->size.width * (size_t)view->size.height;
        assert_memory_equal(bare.cells, view->cells, area);
        assert_true(point_equal(bare.stairs, view->stairs));
        assert_int_equal(bare.monster_count, view->monster_count);
        assert_int_equal(bare.loot_count, view->loot_count);
        assert_int_equal(bare.lair_count, view->lair_count);
        assert_true(view->danger_count == 0 || bare.danger_count > 0);
    }
    free(content);
}

static void assert_is_floor(const Game *game, const Floor *floor)
{
    assert_int_equal(game->size.width, floor->map.width);
    assert_int_equal(game->size.height, floor->map.height);
    int differences = 0;
    for (int index = 0; index < map_area(&floor->map); index++)
        differences += (game->cells[index] ^ floor->map.cells[index]) & (CELL_OPEN | CELL_LIT);
    assert_int_equal(differences, 0);
    assert_true(point_equal(game->creatures[HERO].at, floor->start));
    assert_true(point_equal(game->stairs, floor->stairs));
    assert_int_equal(game->lair_count, floor->lairs.count);
    assert_int_equal(game->creature_count - 1, floor->monsters.count);
    for (int i = 0; i < floor->monsters.count; i++) {
        const Creature *creature = &game->creatures[i + 1];
        assert_int_equal(creature->species, floor->monsters.at[i].species);
        assert_true(point_equal(creature->at, floor->monsters.at[i].at));
        assert_int_equal(creature->mood == MOOD_ASLEEP, floor->monsters.at[i].asleep);
        assert_true(point_distance(creature->at, floor->start) > 1);
    }
    assert_int_equal(game->loot_count, floor->items.count);
    for (int i = 0; i < floor->items.count; i++) {
        assert_true(point_equal(game->loot[i].at, floor->items.at[i].at));
        assert_memory_equal(&game->loot[i].item, &floor->items.at[i].item, offsetof(Item, worn));
    }
}

/* Plays a while on a floor, and then is set down on its stairs and takes them. */
static void play_and_descend(Player *player, const Content *content, uint64_t seed, int depth)
{
    Game *game = &player->game;
    do {
        start(player, content, seed, depth);
        play_on(player, 30);
    } while (game->ending != ENDING_NONE || game->depth != depth);
    Creature *hero = &game->creatures[HERO];
    memset(hero->until, 0, sizeof hero->until);
    game->stairs = hero->at;
    const int hp = hero->hp;
    Events events;
    assert_int_equal(
        game_apply(game, &player->dungeon, (Command){.kind = COMMAND_DESCEND}, &events), ACCEPTED);
    assert_int_equal(hero->hp, hp);
}

TEST(a_floor_is_the_same_however_it_is_come_to)
{
    static Player player = {.rng = {5}};
    Content *content = content_with_monsters(NULL);
    Floor floor = {0};
    for (int depth = 2; depth <= LAST_DEPTH; depth++) {
        const uint64_t seed = rng_next(&player.rng);
        start(&player, content, seed, depth);
        dungeon_build(&player.dungeon, depth, STAGE_WHOLE, (Observer){0}, &floor);
        assert_is_floor(&player.game, &floor);
        for (int way = 0; way < 2; way++) {
            play_and_descend(&player, content, seed, depth - 1);
            assert_is_floor(&player.game, &floor);
        }
    }
    floor_free(&floor);
    free(content);
}

TEST(the_last_floor_is_locked_and_holds_the_prize)
{
    static Player player = {.rng = {6}};
    for (int run = 0; run < soak(10); run++) {
        Content *content = run == 0 ? content_with_monsters(NULL) : wild_content(&player.rng);
        start(&player, content, (uint64_t)run, LAST_DEPTH);
        assert_true(player.game.locked);
        const Item *prize = content->species[content->guardian].boss
                                ? &player.game.creatures[HERO + 1].carried
                                : &player.game.loot[0].item;
        assert_int_equal(prize->kind, content->prize);
        free(content);
    }
}

RUN_TESTS(cmocka_unit_test(random_play_keeps_the_game_sound_at_every_depth),
          cmocka_unit_test(random_play_keeps_the_game_sound_with_any_relics_and_with_all),
          cmocka_unit_test(any_data_that_loads_gives_a_game),
          cmocka_unit_test(any_state_that_passes_the_check_can_be_played),
          cmocka_unit_test(the_view_is_the_same_without_all_that_is_unseen),
          cmocka_unit_test(a_floor_is_the_same_however_it_is_come_to),
          cmocka_unit_test(the_last_floor_is_locked_and_holds_the_prize))
