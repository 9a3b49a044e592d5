/* No errand does harm, and none dithers. */
#include "pilot/target.h"
#include "support/builtin.h"
#include "support/flight.h"
#include "support/soak.h"
#include "support/start.h"
#include "view/gear.h"

#include <stdio.h>

static const Errand RUN_EAST = {.kind = ERRAND_RUN, .direction = EAST};

static Errand to_stairs(const Scene *s)
{
    return (Errand){.kind = ERRAND_TRAVEL, .destination = s->game.stairs};
}

static void add_lair(Scene *s, Point from, Point to)
{
    s->game.lairs[s->game.lair_count++] = (Lair){rect_spanning(from, to), true, true};
}

TEST(no_errand_enters_a_lair_even_on_the_only_way)
{
    for (int i = 0; i < 3; i++) {
        Scene *s = scene(i == 2 ? "@....x>" : "@.....>");
        add_lair(s, at(s, 1, 0), at(s, 2, 0));
        assert_int_equal(fly(s, i == 0 ? to_stairs(s) : i == 1 ? RUN_EAST : FIGHT), STOP_LAIR);
        assert_int_equal(s->game.turn, 0);
    }
}

TEST(explore_stops_once_at_a_shrine_and_once_at_a_shop_and_takes_nothing)
{
    Scene *s = scene("@..%%...%%.>");
    s->game.hero.gold = 99;
    for (int i = 0; i < 4; i++) {
        s->game.loot[i].offer = i < 2;
        s->game.loot[i].price = i < 2 ? 0 : 10;
    }
    Pilot pilot = {0};
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_SHRINE);
    assert_true(point_equal(s->hero->at, at(s, 3, 0)));
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_SHOP);
    assert_true(point_equal(s->hero->at, at(s, 8, 0)));
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_EXPLORED);
    assert_true(s->view.loot_count == 4 && s->view.gold == 99);
}

TEST(fight_picks_no_blow_that_reaches_into_a_lair)
{
    for (int i = 0; i < 3; i++) {
        Scene *s = scene(i == 0 ? ".@xr" : ".@x.\n..r.");
        monster(s, 'r')->mood = MOOD_ASLEEP;
        add_lair(s, monster(s, 'r')->at, monster(s, 'r')->at);
        wear(s, i == 0 ? "spear" : i == 1 ? "axe" : "sword");
        assert_int_equal(fly(s, FIGHT), i < 2 ? STOP_LAIR : STOP_DONE);
    }
}

TEST(fight_picks_no_blow_that_can_hurt_the_hero)
{
    Scene *s = scene("p.\n@.");
    s->content.hero.damage = (Range){1, 19};
    monster(s, 'p')->hp = 19;
    assert_int_equal(fly(s, FIGHT), STOP_BACKLASH);
    monster(s, 'p')->hp = 20;
    assert_int_equal(fly(s, FIGHT), STOP_DONE);

    s = scene("@x.");
    species(s, 'x')->tricks = (Talents){{{ability_find(ABILITIES, "thorns"), .power = 2}}, 1};
    assert_int_equal(fly(s, FIGHT), STOP_BACKLASH);
    monster(s, 'x')->hp = 5;
    assert_int_equal(fly(s, FIGHT), STOP_DONE);
}

TEST(fight_strikes_the_monster_that_is_the_target)
{
    Scene *s = scene("p....\nr@..>");
    monster(s, 'p')->hp = 2;
    refresh(s);
    assert_int_equal(target_of(&s->view).monster->species, monster(s, 'r')->species);
    assert_int_equal(fly(s, FIGHT), STOP_DONE);
    assert_int_equal(monster(s, 'r')->hp, 15);

    s = scene("@r.x.");
    monster(s, 'r')->mood = MOOD_ASLEEP;
    refresh(s);
    assert_int_equal(target_of(&s->view).monster->species, monster(s, 'r')->species);
}

TEST(a_confused_hero_is_not_sent_stumbling_beside_harm)
{
    Scene *s = scene("._.\n.@x");
    set_condition(s, s->hero, CONDITION_CONFUSED, 5);
    assert_int_equal(fly(s, FIGHT), STOP_UNWELL);
    s = scene("...\n.@x");
    set_condition(s, s->hero, CONDITION_CONFUSED, 5);
    assert_int_equal(fly(s, FIGHT), STOP_DONE);
}

TEST(no_errand_goes_on_to_a_sure_death_and_the_cure_is_found)
{
    for (int i = 0; i < 8; i++) {
        const bool poisoned = i % 2 == 0;
        Scene *s = scene("@....%>");
        const int bread = give(s, "bread");
        const int potion = give(s, "healing");
        s->game.lore[kind_id(s, "healing")].known = true;
        s->hero->hp = 1;
        if (poisoned)
            set_condition(s, s->hero, CONDITION_POISONED, 3);
        else
            s->game.hero.fed_until = 0;
        const Errand errands[] = {REST, EXPLORE, to_stairs(s), RUN_EAST};
        assert_int_equal(fly(s, errands[i / 2]), STOP_DYING);
        assert_int_equal(s->game.turn, 0);
        assert_ptr_equal(foresee_cure(&s->view), &s->view.pack[poisoned ? potion : bread]);

        s->game.hero.pack[bread] = (Item){0};
        s->game.lore[kind_id(s, "healing")] = (Lore){.look = 1};
        refresh(s);
        assert_null(foresee_cure(&s->view));
    }
}

TEST(a_monster_that_cannot_get_at_the_hero_stops_no_errand_until_it_could)
{
    Scene *s = scene("r#####\n#@..%#\n####>#");
    assert_int_equal(s->view.monster_count, 1);
    assert_int_equal(fly(s, EXPLORE), STOP_EXPLORED);

    s = scene("#####...\n@.....B%\n#####..>");
    s->content.hero.heal_turns = 60;
    s->hero->hp = 50;
    assert_int_equal(fly(s, REST), STOP_RESTED);
    assert_int_equal(fly(s, EXPLORE), STOP_MONSTER);
    assert_true(s->hero->at.x > at(s, 0, 1).x);
    wait_turns(s, 3);
    assert_int_equal(s->hero->hp, s->hero->max_hp);
}

TEST(explore_stops_once_for_a_thing_that_does_not_fit)
{
    Scene *s = scene("@..%..$>");
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        give(s, "mail");
    Pilot pilot = {0};
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_NO_ROOM);
    assert_scene(s, "...@..$>");
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_EXPLORED);
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_EXPLORED);
    assert_scene(s, "...%..@>");
}

TEST(explore_fetches_what_did_not_fit_once_there_is_room)
{
    for (int underfoot = 0; underfoot < 2; underfoot++) {
        Scene *s = scene("@..%..$>");
        for (int slot = 0; slot < PACK_SLOTS; slot++)
            give(s, "mail");
        Pilot pilot = {0};
        assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_NO_ROOM);
        if (underfoot)
            s->game.loot[1] = (Loot){0};
        else
            assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_EXPLORED);
        s->game.hero.pack[0] = (Item){0};
        assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_EXPLORED);
        assert_true(view_carries(&s->view, CLASS_FOOD));
    }
}

TEST(explore_goes_back_for_the_thing_underfoot_when_a_drop_made_room)
{
    Scene *s = scene("@..%..>");
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        give(s, "mail");
    Pilot pilot = {0};
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_NO_ROOM);
    play(s, "drop");
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_EXPLORED);
    assert_true(view_carries(&s->view, CLASS_FOOD));
}

TEST(an_eel_stops_only_the_errand_that_comes_to_its_pool)
{
    for (int near = 0; near < 2; near++) {
        Scene *s = scene(near ? "@.....>\n#..~E~%" : "@.....%\n>......\n...~E~.");
        s->game.ground[game_index(&s->game, monster(s, 'E')->at)] =
            s->game.ground[game_index(&s->game, at(s, 3, 2 - near))];
        assert_int_equal(fly(s, EXPLORE), near ? STOP_MONSTER : STOP_EXPLORED);
        assert_true(s->game.turn > 0 && s->hero->hp == s->hero->max_hp);
    }
}

TEST(with_the_prize_explore_ends_when_the_way_out_is_found)
{
    Scene *s = scene("@.....>.......%");
    s->game.hero.has_prize = true;
    darken(s);
    Pilot pilot = {0};
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_DONE);
    assert_int_equal(point_distance(s->hero->at, s->game.stairs), TORCH_RANGE);
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_EXPLORED);
}

TEST(explore_leaves_spare_gear_and_fetches_better)
{
    static const char *const FLOORS[] = {"@.).$>", "@.).$>\n......", ").@.$>"};
    static const int TURNS[] = {5, 4, 2};
    for (int i = 0; i < 2 * COUNT_OF(FLOORS); i++) {
        const bool better = i % 2 == 1;
        Scene *s = scene(FLOORS[i / 2]);
        wear(s, "dagger");
        s->game.loot[0].item = (Item){kind_id(s, "dagger"), 1, .bonus = better};
        assert_int_equal(fly(s, EXPLORE), STOP_EXPLORED);
        assert_int_equal(s->view.pack[1].count, better);
        assert_int_equal(gear_is_better(&s->view, &s->view.pack[1]), better);
        if (!better)
            assert_int_equal(s->game.turn, TURNS[i / 2]);
    }
}

TEST(errands_go_round_a_plate_or_stop_before_it)
{
    Scene *s = scene("@._.>\n.....");
    assert_int_equal(fly(s, to_stairs(s)), STOP_DONE);
    assert_scene(s, ".._.@\n.....");

    s = scene("@._.%>");
    assert_int_equal(fly(s, EXPLORE), STOP_ONLY_HAZARD_LEFT);
    assert_int_equal(fly(s, to_stairs(s)), STOP_HAZARD);
    assert_int_equal(fly(s, RUN_EAST), STOP_HAZARD);
    assert_scene(s, ".@_.%>");
}

TEST(no_errand_steps_or_stays_where_fire_is_coming)
{
    Scene *s = scene("@'^.>");
    assert_int_equal(fly(s, RUN_EAST), STOP_HAZARD);
    assert_int_equal(fly(s, to_stairs(s)), STOP_HAZARD);
    s->game.ground[game_index(&s->game, s->hero->at)] = s->content.fire;
    s->hero->hp = 50;
    assert_int_equal(fly(s, REST), STOP_HAZARD);
    assert_int_equal(s->game.turn, 0);

    s->view.hero.fighter.fireproof = true;
    assert_false(foresee_hazard(&s->view, s->hero->at));
}

TEST(a_fire_that_is_only_remembered_bars_no_way)
{
    Scene *s = scene("@.....^.%>");
    const Map map = game_map(&s->game);
    map_clear(&map, CELL_LIT);
    refresh(s);
    wait_turns(s, 1);
    s->game.ground[game_index(&s->game, at(s, 6, 0))] = PLAIN_GROUND;
    assert_int_equal(fly(s, EXPLORE), STOP_EXPLORED);
    assert_scene(s, "........@>");
}

TEST(explore_crosses_a_meadow_in_swaths_and_finds_the_way_on)
{
    enum { SIDE = 15 };
    char picture[(SIDE + 5) * SIDE + 1] = "";
    for (int y = 0; y < SIDE; y++) {
        char *row = picture + y * (SIDE + 5);
        memset(row, '"', SIDE + 1);
        row[0] = y == 0 ? '@' : '#';
        snprintf(row + SIDE + 1, 5, "%s\n", y == 9 ? "+.>" : "###");
    }
    Scene *s = scene(picture);
    darken(s);
    assert_int_equal(fly(s, EXPLORE), STOP_EXPLORED);
    assert_true(s->view.knows_stairs);
    int standing = 0;
    for (const char *glyph = scene_picture(s); *glyph != '\0'; glyph++)
        standing += *glyph == '"';
    assert_between(standing, SIDE * SIDE / 2, SIDE * SIDE);
    assert_between(s->game.turn, 1, SIDE * SIDE * 2 / 3);
}

TEST(explore_does_not_chase_what_lies_beyond_a_chasm)
{
    Scene *s = scene(">@.:::::::%");
    darken(s);
    assert_int_equal(fly(s, EXPLORE), STOP_EXPLORED);
    assert_between(s->game.turn, 0, 1);
}

TEST(explore_finds_a_way_that_leads_corner_to_corner_between_chasms)
{
    Scene *s = scene("@...:#####\n"
                     "###:.....>");
    darken(s);
    assert_int_equal(fly(s, EXPLORE), STOP_EXPLORED);
    assert_true(s->view.knows_stairs);
}

/* With the monsters out of it, so that whatever happens is the command's doing. */
static void assert_harmless(const Scene *s, Command command)
{
    static Game game;
    static Game idle; /* Shows what a spreading fire would wake in any case. */
    Events events;
    game = s->game;
    for (int i = HERO + 1; i < game.creature_count; i++)
        if (game.creatures[i].hp > 0)
            game.creatures[i].ready_turn = game.turn + 1;
    idle = game;
    assert_int_equal(game_apply(&idle, &s->dungeon, (Command){.kind = COMMAND_WAIT}, &events),
                     ACCEPTED);
    assert_int_equal(game_apply(&game, &s->dungeon, command, &events), ACCEPTED);
    assert_int_not_equal(game.ending, ENDING_DIED);
    for (int i = 0; i < s->game.lair_count; i++)
        assert_true(!s->game.lairs[i].seen || game.lairs[i].box.w > 0 || idle.lairs[i].box.w == 0);
    for (const Event *event = events.at; event < events.at + events.count; event++)
        assert_false(event->whom == THE_HERO &&
                     (event->kind == EVENT_SPRINGS || event->kind == EVENT_HURT));
}

static void ail(Scene *s, Rng *rng, int ailment)
{
    s->hero->hp = ailment == 0 ? s->hero->max_hp : rng_between(rng, 1, 4);
    s->game.hero.fed_until = s->game.turn + (ailment == 2 ? 0 : 500);
    s->hero->until[CONDITION_POISONED] = ailment == 3 ? s->game.turn + rng_between(rng, 1, 3) : 0;
    refresh(s);
}

static void recall_way(Scene *s, Point from, Point to)
{
    const Map map = game_map(&s->game);
    while (flood_path(&map, from, (FloodRules){.goal = to}, &from) > 0) {
        const Rect near = rect_around(from, 1);
        FOR_EACH_POINT (p, near) {
            s->game.sight[map_index(&map, p)] |= SIGHT_SEEN;
            s->game.recalled[map_index(&map, p)] = s->game.ground[map_index(&map, p)];
        }
    }
}

/* Has the hero stand before a lair, and know the way to the stairs that leads through it. */
static void tempt(Scene *s, Lair *lair)
{
    const Map map = game_map(&s->game);
    const Point heart = rect_centre(lair->box);
    Point next = s->hero->at;
    while (flood_path(&map, next, (FloodRules){.goal = heart}, &next) > 0 &&
           !rect_holds(lair->box, next))
        if (!map_has(&map, next, CELL_TAKEN | CELL_HAZARD | CELL_NO_FOOTING))
            s->hero->at = next;
    recall_way(s, s->hero->at, heart);
    recall_way(s, heart, s->game.stairs);
    lair->seen = true;
}

TEST(the_four_convenience_keys_wake_no_lair_and_take_no_fatal_turn)
{
    Content *content = content_with_monsters(NULL);
    Rng rng = {11};
    int stops[STOP_COUNT] = {0};
    for (int trial = 0; trial < soak(8 * LAST_DEPTH); trial++) {
        Scene *s = scene("@.");
        s->content = *content;
        s->dungeon = (Dungeon){.seed = (uint64_t)trial, .content = &s->content};
        game_start(&s->game, &s->dungeon, 1 + trial % LAST_DEPTH, &s->events);
        if (s->game.lair_count > 0 && rng_percent(&rng, 70))
            tempt(s, &s->game.lairs[0]);
        Pilot pilot = {0};
        for (int press = 0; press < 150 && s->game.ending == ENDING_NONE; press++) {
            ail(s, &rng,
                view_nearest_threat(&s->view) == NULL && press > 0 ? rng_below(&rng, 4) : 0);
            const Errand keys[] = {EXPLORE, FIGHT, FIGHT, REST,
                                   s->view.knows_stairs ? to_stairs(s) : EXPLORE};
            pilot_begin(&pilot, &s->view, keys[rng_below(&rng, COUNT_OF(keys))]);
            Command command;
            Stop stop = STOP_NONE;
            for (int steps = 0;
                 steps < 20 && (stop = pilot_next(&pilot, &s->view, &command)) == STOP_NONE;
                 steps++) {
                assert_harmless(s, command);
                assert_int_equal(attempt(s, command), ACCEPTED);
            }
            stops[stop]++;
        }
    }
    assert_true(stops[STOP_DYING] > 0 && stops[STOP_LAIR] > 0 && stops[STOP_ONLY_LAIR_LEFT] > 0);
    free(content);
}

RUN_TESTS(cmocka_unit_test(explore_fetches_what_did_not_fit_once_there_is_room),
          cmocka_unit_test(explore_goes_back_for_the_thing_underfoot_when_a_drop_made_room),
          cmocka_unit_test(an_eel_stops_only_the_errand_that_comes_to_its_pool),
          cmocka_unit_test(with_the_prize_explore_ends_when_the_way_out_is_found),
          cmocka_unit_test(explore_stops_once_at_a_shrine_and_once_at_a_shop_and_takes_nothing),
          cmocka_unit_test(no_errand_enters_a_lair_even_on_the_only_way),
          cmocka_unit_test(fight_picks_no_blow_that_reaches_into_a_lair),
          cmocka_unit_test(fight_picks_no_blow_that_can_hurt_the_hero),
          cmocka_unit_test(fight_strikes_the_monster_that_is_the_target),
          cmocka_unit_test(a_confused_hero_is_not_sent_stumbling_beside_harm),
          cmocka_unit_test(no_errand_goes_on_to_a_sure_death_and_the_cure_is_found),
          cmocka_unit_test(a_monster_that_cannot_get_at_the_hero_stops_no_errand_until_it_could),
          cmocka_unit_test(explore_stops_once_for_a_thing_that_does_not_fit),
          cmocka_unit_test(explore_leaves_spare_gear_and_fetches_better),
          cmocka_unit_test(errands_go_round_a_plate_or_stop_before_it),
          cmocka_unit_test(no_errand_steps_or_stays_where_fire_is_coming),
          cmocka_unit_test(a_fire_that_is_only_remembered_bars_no_way),
          cmocka_unit_test(explore_crosses_a_meadow_in_swaths_and_finds_the_way_on),
          cmocka_unit_test(explore_does_not_chase_what_lies_beyond_a_chasm),
          cmocka_unit_test(explore_finds_a_way_that_leads_corner_to_corner_between_chasms),
          cmocka_unit_test(the_four_convenience_keys_wake_no_lair_and_take_no_fatal_turn))
