/* The bot finishes every run, and each style plays as it should. */
#include "pilot/bot.h"
#include "support/builtin.h"
#include "support/scene.h"
#include "support/soak.h"
#include "support/start.h"

static void check_turn(void *dungeon, const Game *game, Command command, const Events *events)
{
    (void)command;
    (void)events;
    assert_sound(game, ((const Dungeon *)dungeon)->content);
}

/* The result lasts until the next run. */
static const Game *play_out(Dungeon dungeon, int depth, BotStyle style)
{
    static Game game;
    Events events;
    game_start(&game, &dungeon, depth, &events);
    if (!bot_play(&game, &dungeon, style, (Spectator){check_turn, &dungeon}))
        fail_msg("the %s bot, from floor %d of seed %d, is stuck on floor %d at turn %d",
                 STYLE_NAMES[style], depth, (int)dungeon.seed, game.depth, game.turn);
    return &game;
}

static void play_both_styles(Dungeon dungeon, int depth)
{
    play_out(dungeon, depth, STYLE_CAREFUL);
    play_out(dungeon, depth, STYLE_RECKLESS);
}

TEST(whole_runs_end_and_care_gets_further_than_haste)
{
    Content *content = content_with_monsters(NULL);
    int careful_floors = 0;
    int reckless_floors = 0;
    for (int run = 0; run < soak(20); run++) {
        const Dungeon dungeon = {.seed = (uint64_t)run, .content = content};
        careful_floors += play_out(dungeon, 1, STYLE_CAREFUL)->depth;
        reckless_floors += play_out(dungeon, 1, STYLE_RECKLESS)->depth;
    }
    assert_true(careful_floors > 2 * reckless_floors);
    free(content);
}

TEST(the_expert_ends_its_runs_and_gets_further_than_habit_alone)
{
    enum { DEPTH = LAST_DEPTH - 2 };
    Content *content = content_with_monsters(NULL);
    int lead = 0;
    for (int run = 0; run < soak(8); run++) {
        const Dungeon dungeon = {.seed = (uint64_t)run, .content = content};
        const Game *game = play_out(dungeon, DEPTH, STYLE_EXPERT);
        lead += game->depth + (game->ending == ENDING_WON);
        game = play_out(dungeon, DEPTH, STYLE_CAREFUL);
        lead -= game->depth + (game->ending == ENDING_WON);
    }
    assert_true(lead > 0);
    free(content);
}

TEST(practice_runs_end_from_every_floor)
{
    Content *content = content_with_monsters(NULL);
    for (int run = 0; run < soak(LAST_DEPTH); run++)
        play_both_styles((Dungeon){.seed = (uint64_t)run, .content = content},
                         1 + run % LAST_DEPTH);
    free(content);
}

TEST(runs_end_on_every_layout)
{
    Content *content = content_with_monsters(NULL);
    for (int run = 0; run < soak(layout_count()); run++) {
        const FloorOptions options = {.layout = layout_at(run % layout_count())};
        play_both_styles((Dungeon){(uint64_t)run, content, options}, 1 + run * 7 % LAST_DEPTH);
    }
    free(content);
}

TEST(runs_end_on_the_largest_floors)
{
    Content *content = content_with_monsters(NULL);
    for (int run = 0; run < divide_up(soak(1), 4); run++) {
        const FloorOptions options = {.size = dungeon_largest_size(true)};
        play_both_styles((Dungeon){(uint64_t)run, content, options}, LAST_DEPTH - run % LAST_DEPTH);
    }
    free(content);
}

static int food_on_floors(const Content *content, Size size)
{
    const Dungeon dungeon = {1, content, {.size = size}};
    Floor floor = {0};
    int food = 0;
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        dungeon_build(&dungeon, depth, STAGE_WHOLE, (Observer){0}, &floor);
        for (int i = 0; i < floor.items.count; i++)
            food += content->kinds[floor.items.at[i].item.kind].food;
    }
    floor_free(&floor);
    return food;
}

TEST(floors_of_ten_times_the_area_hold_ten_times_the_food)
{
    Content *content = content_with_monsters(NULL);
    assert_true(food_on_floors(content, dungeon_largest_size(true)) >=
                10 * food_on_floors(content, (Size){0, 0}));
    free(content);
}

TEST(runs_end_on_a_drawn_floor)
{
    static const char PICTURE[] = "@..!..#..k..?.#.a..p.\n"
                                  "..).[.....m.......J..\n"
                                  "...%..#..O....#..t...\n"
                                  "###.#########.####.##\n"
                                  "..s...#..B......./...\n"
                                  ".G$......N..#..v..i.>\n";
    Content *content = content_with_monsters(NULL);
    Drawing drawing = {0};
    Error error;
    assert_true(drawing_parse("picture", PICTURE, content, true, &drawing, &error));
    for (int run = 0; run < soak(10); run++)
        play_both_styles((Dungeon){(uint64_t)run, content, {.drawing = &drawing}},
                         LAST_DEPTH - run % LAST_DEPTH);
    drawing_free(&drawing);
    free(content);
}

TEST(a_bot_with_no_way_on_is_called_stuck_before_it_starves)
{
    Scene *s = scene("@..#.");
    s->game.stairs = at(s, 4, 0);
    refresh(s);
    assert_false(bot_play(&s->game, &s->dungeon, STYLE_CAREFUL, (Spectator){0}));
    assert_int_equal(s->game.ending, ENDING_NONE);
    assert_int_not_equal(game_hunger(&s->game), HUNGER_STARVING);
}

TEST(a_long_way_back_for_a_thing_left_behind_is_not_idle)
{
    enum { LENGTH = 150, ROW = LENGTH + 1 };
    /* One passage, folded in two. The pack has no room until a potion is tried at the far end. */
    char picture[3 * ROW] = "@(";
    memset(picture + 2, '.', sizeof picture - 3);
    memset(picture + ROW, '#', LENGTH - 1);
    picture[ROW - 1] = picture[2 * ROW - 1] = '\n';
    picture[ROW + ROW] = '>';
    Scene *s = scene(picture);
    darken(s);
    for (int slot = 1; slot < PACK_SLOTS; slot++)
        give(s, "bread");
    give(s, "healing");
    assert_true(bot_play(&s->game, &s->dungeon, STYLE_CAREFUL, (Spectator){0}));
    assert_true(s->game.turn > 5 * LENGTH);
}

TEST(a_lair_is_entered_by_its_bridge_and_not_by_the_chasm)
{
    Scene *s = scene("@.:::.\n"
                     "...G..\n"
                     "..:::>");
    species(s, 'G')->hp = monster(s, 'G')->hp = monster(s, 'G')->max_hp = 1;
    refresh(s);
    assert_true(bot_play(&s->game, &s->dungeon, STYLE_CAREFUL, (Spectator){0}));
    assert_int_equal(s->game.hero.kills, 1);
}

static void put_on_show(Scene *s, const char *id, int x, int price)
{
    s->game.loot[s->game.loot_count++] =
        (Loot){{kind_id(s, id), .count = 1}, at(s, x, 0), .offer = price == 0, .price = price};
    refresh(s);
}

TEST(each_offer_of_a_shrine_is_as_likely_to_be_taken)
{
    enum { VISITS = 300 };
    static const char *const OFFERS[] = {"dagger", "dart", "bread"};
    int taken[MAX_KINDS] = {0};
    for (int visit = 0; visit < VISITS; visit++) {
        Scene *s = scene("@...>");
        s->game.turn = s->game.arrival_turn = visit;
        for (int i = 0; i < COUNT_OF(OFFERS); i++) {
            kind(s, OFFERS[i])->class = CLASS_RELIC;
            put_on_show(s, OFFERS[i], 1 + i, 0);
        }
        assert_true(bot_play(&s->game, &s->dungeon, (BotStyle)(visit % 3), (Spectator){0}));
        taken[s->game.hero.relics[0]]++;
    }
    for (int i = 0; i < COUNT_OF(OFFERS); i++)
        assert_between(taken[kind_id(scene("@>"), OFFERS[i])], 75, 125);
}

TEST(the_best_ware_that_the_gold_will_buy_is_bought_even_with_a_full_pack)
{
    Scene *s = scene("@....>");
    give(s, "dart");
    for (int slot = 1; slot < PACK_SLOTS; slot++)
        give(s, "bread");
    s->game.hero.gold = 50;
    s->game.lore[kind_id(s, "healing")].known = true;
    put_on_show(s, "bread", 1, 20);
    put_on_show(s, "dagger", 2, 51);
    put_on_show(s, "healing", 3, 40);
    assert_true(bot_play(&s->game, &s->dungeon, STYLE_CAREFUL, (Spectator){0}));
    assert_int_equal(s->game.hero.pack[0].kind, kind_id(s, "healing"));
    assert_int_equal(s->game.hero.gold, 10);
}

static Command choice_of(const Scene *s, BotStyle style)
{
    return bot_choose(&(Bot){.style = style}, &s->view);
}

TEST(only_the_careful_bot_steps_off_a_marked_cell)
{
    Scene *s = scene("..@O");
    play(s, "wait");
    assert_true(view_is_danger(&s->view, s->hero->at));
    assert_same_command(choice_of(s, STYLE_CAREFUL), (Command){COMMAND_MOVE, .direction = WEST});
    assert_same_command(choice_of(s, STYLE_RECKLESS), (Command){COMMAND_MOVE, .direction = EAST});
}

/* Else it would turn back whenever a step hid the sleeper, and so go to and fro. */
TEST(a_sleeper_across_the_dark_is_left_until_the_way_is_known)
{
    Scene *s = scene("%@........x");
    Creature *sleeper = monster(s, 'x');
    sleeper->mood = MOOD_ASLEEP;
    darken(s);
    const Map map = game_map(&s->game);
    *map_cell(&map, sleeper->at) |= CELL_LIT;
    refresh(s);
    assert_int_equal(s->view.monsters[0].mood, MOOD_ASLEEP);
    assert_int_equal(s->view.monster_count, 1);
    assert_same_command(choice_of(s, STYLE_CAREFUL), (Command){COMMAND_MOVE, .direction = WEST});
}

TEST(a_glimpse_of_new_floor_does_not_restart_a_long_stalemate)
{
    static Memory memory;
    Scene *s = scene("@.........>");
    darken(s);
    memory_update(&memory, &s->view);
    memory.stance.manoeuvres = 60;
    play(s, "e");
    memory_update(&memory, &s->view);
    assert_between(memory.stance.manoeuvres, 40, 59);
    for (int step = 0; step < 3; step++) {
        play(s, "e");
        memory_update(&memory, &s->view);
    }
    assert_int_equal(memory.stance.manoeuvres, 0);
}

TEST(only_the_careful_bot_rests)
{
    Scene *s = scene("@..>");
    s->hero->hp = s->hero->max_hp / 3;
    refresh(s);
    assert_int_equal(choice_of(s, STYLE_CAREFUL).kind, COMMAND_WAIT);
    assert_int_equal(choice_of(s, STYLE_RECKLESS).kind, COMMAND_MOVE);
}

RUN_TESTS(cmocka_unit_test(whole_runs_end_and_care_gets_further_than_haste),
          cmocka_unit_test(the_expert_ends_its_runs_and_gets_further_than_habit_alone),
          cmocka_unit_test(practice_runs_end_from_every_floor),
          cmocka_unit_test(runs_end_on_every_layout),
          cmocka_unit_test(runs_end_on_the_largest_floors),
          cmocka_unit_test(floors_of_ten_times_the_area_hold_ten_times_the_food),
          cmocka_unit_test(runs_end_on_a_drawn_floor),
          cmocka_unit_test(a_bot_with_no_way_on_is_called_stuck_before_it_starves),
          cmocka_unit_test(a_long_way_back_for_a_thing_left_behind_is_not_idle),
          cmocka_unit_test(a_lair_is_entered_by_its_bridge_and_not_by_the_chasm),
          cmocka_unit_test(each_offer_of_a_shrine_is_as_likely_to_be_taken),
          cmocka_unit_test(the_best_ware_that_the_gold_will_buy_is_bought_even_with_a_full_pack),
          cmocka_unit_test(only_the_careful_bot_steps_off_a_marked_cell),
          cmocka_unit_test(a_sleeper_across_the_dark_is_left_until_the_way_is_known),
          cmocka_unit_test(a_glimpse_of_new_floor_does_not_restart_a_long_stalemate),
          cmocka_unit_test(only_the_careful_bot_rests))
