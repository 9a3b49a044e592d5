/* What the player knows: all that was seen, nothing else, and odds that are true. */
#include "support/scene.h"
#include "view/imagine.h"

TEST(in_the_dark_the_torch_shows_three_cells)
{
    Scene *s = scene("x...@..x%");
    darken(s);
    assert_view(s, " ...@..x ");
}

TEST(a_lit_cell_is_seen_across_the_dark)
{
    Scene *s = scene("@......x");
    darken(s);
    const Map map = game_map(&s->game);
    map_add(&map, rect_spanning(at(s, 6, 0), at(s, 7, 0)), CELL_LIT);
    refresh(s);
    assert_view(s, "@...  .x");
}

TEST(terrain_and_items_are_remembered_but_monsters_are_not)
{
    Scene *s = scene("x%@.......");
    darken(s);
    play(s, "e e e");
    assert_view(s, ".%...@... ");
    assert_false(view_sees(&s->view, at(s, 1, 0)));
    assert_false(view_has(&s->view, at(s, 0, 0), CELL_TAKEN));
}

TEST(the_stairs_are_known_once_seen)
{
    Scene *s = scene("@...>");
    darken(s);
    assert_false(s->view.knows_stairs);
    assert_point(s->view.stairs, 0, 0);
    play(s, "e");
    assert_true(s->view.knows_stairs && point_equal(s->view.stairs, at(s, 4, 0)));
}

TEST(monsters_are_listed_nearest_first)
{
    Scene *s = scene("w..@r.x");
    assert_int_equal(s->view.monster_count, 3);
    assert_int_equal(view_species(&s->view, &s->view.monsters[0])->glyph, 'r');
}

TEST(a_revealed_view_has_every_item_and_only_the_lairs_that_still_sleep)
{
    Scene *s = scene(".@G#G#!");
    play(s, "e");
    view_update(&s->view, &s->game, &s->content, true);
    assert_view(s, ".@G#G#!");
    assert_int_equal(s->view.lair_count, 1);
    assert_int_not_equal(s->view.loot[0].item.kind, NO_KIND);
}

TEST(an_unknown_potion_shows_only_its_look_wherever_it_is)
{
    Scene *s = scene("@m!.");
    const Item potion = s->game.hero.pack[give(s, "fire")];
    s->game.loot[0].item = monster(s, 'm')->carried = potion;
    refresh(s);
    const View *view = &s->view;
    const SeenItem seen[] = {view->pack[0], view->loot[0].item, view->monsters[0].carried};
    for (int i = 0; i < COUNT_OF(seen); i++) {
        assert_int_equal(seen[i].kind, NO_KIND);
        assert_int_equal(seen[i].look, s->game.lore[potion.kind].look);
    }
    assert_int_equal(imagine_hero(view).pack[0].kind, NO_KIND);
}

TEST(what_befalls_an_unseen_monster_is_not_told)
{
    Scene *s = scene("@.#px");
    monster(s, 'p')->hp = 1;
    set_condition(s, monster(s, 'p'), CONDITION_POISONED, 3);
    play(s, "wait");
    assert_scene(s, "@.#.x");
    assert_int_equal(s->events.count, 0);
}

static const char RANGE[] = "...#.....x.\n"
                            ".x....#....\n"
                            "....@...x..\n"
                            ".#....x....\n"
                            "...x....#..";

static Scene *mapped_range(void)
{
    Scene *s = scene(RANGE);
    const Map map = game_map(&s->game);
    map_cover(&map, s->game.sight, SIGHT_SEEN);
    return s;
}

/* Aims at a cell. The path shown must end where the real one does, and hold just those who are
 * hit. */
static void assert_path_is_true(const char *id, CommandKind command, Point target)
{
    Scene *s = mapped_range();
    const int slot = give(s, id);
    Line path;
    view_missile_path(&s->view, slot, target, &path);
    const Outcome outcome = attempt(s, (Command){.kind = command, .slot = slot, .target = target});
    assert_int_equal(outcome, path.count > 0 ? ACCEPTED : REFUSED_NO_PATH);
    if (path.count == 0)
        return;
    assert_int_equal(s->events.at[1].kind, EVENT_MISSILE);
    assert_true(point_equal(s->events.at[1].to, path.at[path.count - 1]));
    for (const Creature *c = s->hero; c < s->hero + s->game.creature_count; c++) {
        bool on_path = false;
        for (int i = 0; i < path.count; i++)
            on_path |= point_equal(path.at[i], c->at);
        assert_int_equal(c->hp < c->max_hp, on_path);
    }
}

TEST(the_path_shown_is_the_path_flown)
{
    const Rect frame = mapped_range()->frame;
    FOR_EACH_POINT (target, frame) {
        assert_path_is_true("dart", COMMAND_THROW, target);
        assert_path_is_true("lightning", COMMAND_ZAP, target);
    }
}

enum { BLOWS = 2000, MOST_DAMAGE = 64 };

typedef struct {
    int by_damage[MOST_DAMAGE]; /* Misses are 0. */
} Tally;

/* Within four standard deviations of `parts` in `whole`. */
static void assert_share(int count, int parts, int whole)
{
    const int64_t off = (int64_t)count * whole - (int64_t)BLOWS * parts;
    if (off * off > INT64_C(16) * BLOWS * parts * (whole - parts))
        fail_msg("%d of %d, where the odds say %d in %d", count, BLOWS, parts, whole);
}

static void assert_tally(const Tally *tally, Odds odds)
{
    const int spread = odds.damage.max - odds.damage.min + 1;
    assert_share(tally->by_damage[0], 100 - odds.chance, 100);
    for (int damage = 1; damage < MOST_DAMAGE; damage++)
        assert_share(tally->by_damage[damage], range_holds(odds.damage, damage) ? odds.chance : 0,
                     100 * spread);
}

/* Plays one turn under many seeds, and compares the health lost with the odds in the view. */
static void assert_odds_are_true(Scene *s, Command command)
{
    refresh(s);
    const Fighter *hero = &s->view.hero.fighter;
    const Fighter *foe = &s->view.monsters[0].fighter;
    const Hero known = imagine_hero(&s->view);
    const Fighter thrower = fighter_throwing(&known, &s->content, &known.pack[command.slot]);
    const Fighter *striker = command.kind == COMMAND_THROW ? &thrower : hero;
    static Game start;
    start = s->game;
    Tally done = {0};
    Tally taken = {0};
    for (s->dungeon.seed = 0; s->dungeon.seed < BLOWS; s->dungeon.seed++) {
        s->game = start;
        assert_int_equal(game_apply(&s->game, &s->dungeon, command, &s->events), ACCEPTED);
        done.by_damage[start.creatures[1].hp - s->game.creatures[1].hp]++;
        taken.by_damage[start.creatures[HERO].hp - s->hero->hp]++;
    }
    s->game = start;
    assert_tally(&done, odds_of(striker, foe));
    assert_tally(&taken, odds_of(foe, hero));
}

TEST(the_odds_shown_are_those_of_real_fights)
{
    Scene *s = scene("@r.");
    const Command strike = {.kind = COMMAND_MOVE, .direction = EAST};
    Creature *rat = monster(s, 'r');
    rat->hp = rat->max_hp = MOST_DAMAGE;
    s->content.hero.accuracy = 80;
    s->content.hero.damage = (Range){1, 3};
    species(s, 'r')->accuracy = 70;
    species(s, 'r')->evasion = 15;
    species(s, 'r')->armour = 30;
    species(s, 'r')->damage = (Range){3, 9};
    assert_odds_are_true(s, strike);

    kind(s, "dagger")->damage = (Range){2, 7};
    kind(s, "mail")->evasion = 10;
    wear(s, "dagger")->bonus = 2;
    wear(s, "mail")->bonus = -1;
    assert_odds_are_true(s, strike);

    kind(s, "dart")->damage = (Range){2, 6};
    const int slot = give(s, "dart");
    assert_odds_are_true(s, (Command){.kind = COMMAND_THROW, .slot = slot, .target = rat->at});

    rat->mood = MOOD_ASLEEP;
    assert_odds_are_true(s, strike);

    rat->mood = MOOD_HUNTING;
    set_condition(s, s->hero, CONDITION_MIGHTY, 5);
    set_condition(s, s->hero, CONDITION_VEILED, 5);
    set_condition(s, rat, CONDITION_SHIELDED, 5);
    assert_odds_are_true(s, strike);
}

RUN_TESTS(cmocka_unit_test(in_the_dark_the_torch_shows_three_cells),
          cmocka_unit_test(a_lit_cell_is_seen_across_the_dark),
          cmocka_unit_test(terrain_and_items_are_remembered_but_monsters_are_not),
          cmocka_unit_test(the_stairs_are_known_once_seen),
          cmocka_unit_test(monsters_are_listed_nearest_first),
          cmocka_unit_test(a_revealed_view_has_every_item_and_only_the_lairs_that_still_sleep),
          cmocka_unit_test(an_unknown_potion_shows_only_its_look_wherever_it_is),
          cmocka_unit_test(what_befalls_an_unseen_monster_is_not_told),
          cmocka_unit_test(the_path_shown_is_the_path_flown),
          cmocka_unit_test(the_odds_shown_are_those_of_real_fights))
