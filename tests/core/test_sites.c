/* Shrines, shops and bosses on floors. */
#include "dungeon/offers.h"
#include "dungeon/query.h"
#include "map/sight.h"
#include "rules/hero_text.h"
#include "support/builtin.h"
#include "support/soak.h"
#include "support/start.h"
#include "view/describe.h"

#include <stdio.h>

typedef struct {
    const Content *content;
    uint64_t seed;
    Floor floor;
} Sample;

#define CHECK(sample, holds)                                                                       \
    do {                                                                                           \
        if (!(holds))                                                                              \
            fail_msg("seed %d, floor %d: %s", (int)(sample)->seed, (sample)->floor.depth, #holds); \
    } while (0)

static Content *patched(DataFile file, const char *patch, Error *error)
{
    DataTexts data = {0};
    data.patches[file] = strdup(patch);
    Content *content = content_load(&data, ABILITIES, "mod", error);
    data_free(&data);
    return content;
}

static void build(Sample *s, int depth, FloorOptions options)
{
    dungeon_build(&(Dungeon){s->seed, s->content, options}, depth, STAGE_WHOLE, (Observer){0},
                  &s->floor);
}

static GroundId ground_at(const Sample *s, Point p)
{
    return s->content->grounds[s->floor.ground[map_index(&s->floor.map, p)]].first;
}

static int steps_between(Floor *floor, Point from, Point to)
{
    const int goal = flood_from(&floor->flood, &floor->map, from, (FloodRules){.goal = to});
    return goal != UNREACHED ? floor->flood.steps[goal] : UNREACHED;
}

/* Lists the offers or the wares, and checks that they lie side by side where all is quiet. */
static int list_stand(const Sample *s, bool offers, FloorItem things[SHOP_WARES])
{
    const Floor *floor = &s->floor;
    int count = 0;
    for (const FloorItem *it = floor->items.at; it < floor->items.at + floor->items.count; it++) {
        const bool is_relic = s->content->kinds[it->item.kind].class == CLASS_RELIC;
        CHECK(s, it->offer == is_relic && !(is_relic && it->price != 0));
        if (offers ? !it->offer : it->price == 0)
            continue;
        CHECK(s, count < SHOP_WARES && ground_at(s, it->at) == PLAIN_GROUND);
        CHECK(s, count == 0 || map_can_step(&floor->map, things[count - 1].at, it->at));
        CHECK(s,
              map_count(&floor->map, rect_around(it->at, 1), CELL_HAZARD | CELL_NO_FOOTING) == 0);
        for (int i = 0; i < floor->monsters.count; i++)
            CHECK(s, point_distance(floor->monsters.at[i].at, it->at) > 2);
        for (int i = 0; i < floor->lairs.count; i++)
            CHECK(s, !rect_holds(floor->lairs.at[i].box, it->at));
        things[count++] = *it;
    }
    return count;
}

static void check_in_view(Sample *s, Point p)
{
    Floor *floor = &s->floor;
    uint8_t seen[PLAY_MAX_CELLS] = {0};
    sight_cast(&floor->map, floor->start, SIGHT_UNLIMITED, seen, 1);
    CHECK(s, seen[map_index(&floor->map, p)] && map_has(&floor->map, p, CELL_LIT));
    CHECK(s, range_holds((Range){1, 5}, steps_between(floor, floor->start, p)));
}

static void check_shrine(Sample *s, bool offered[MAX_KINDS])
{
    const int depth = s->floor.depth;
    FloorItem offers[SHOP_WARES];
    const int count = list_stand(s, true, offers);
    CHECK(s, count == (depth == 1 || (depth % 4 == 0 && depth < LAST_DEPTH) ? SHRINE_RELICS : 0));
    for (int i = 0; i < count; i++) {
        const KindId id = offers[i].item.kind;
        CHECK(s, !offered[id] && range_holds(s->content->kinds[id].floors, depth));
        offered[id] = true;
        if (depth == 1)
            check_in_view(s, offers[i].at);
    }
}

/* Returns what all its wares cost, or 0 if the floor has no shop. */
static int check_shop(const Sample *s)
{
    FloorItem wares[SHOP_WARES];
    const int count = list_stand(s, false, wares);
    int cures = 0, fine = 0, cost = 0;
    for (int i = 0; i < count; i++) {
        const Item *item = &wares[i].item;
        const ItemKind *kind = &s->content->kinds[item->kind];
        for (int before = 0; before < i; before++)
            CHECK(s, wares[before].item.kind != item->kind);
        cures += class_is_usable(kind->class) &&
                 (kind_gist(kind) == GIST_HEALS || kind_gist(kind) == GIST_MOVES);
        fine += item->bonus > s->content->plans[s->floor.depth].bonus.max ||
                item->charges > kind->count.max;
        cost += wares[i].price;
    }
    CHECK(s, count == 0 || (count == SHOP_WARES && cures > 0 && fine > 0));
    return cost;
}

static const FloorMonster *find_boss(const Sample *s)
{
    const FloorMonster *boss = NULL;
    for (int i = 0; i < s->floor.monsters.count; i++) {
        if (s->content->species[s->floor.monsters.at[i].species].boss) {
            CHECK(s, boss == NULL);
            boss = &s->floor.monsters.at[i];
        }
    }
    CHECK(s, (boss != NULL) == (s->floor.depth % STRETCH_FLOORS == 0));
    return boss;
}

/* Spoils the floor, whose lairs become hazards. */
static void check_lair(Sample *s, const FloorMonster *boss)
{
    Floor *floor = &s->floor;
    int lairs = 0;
    for (int i = 0; i < floor->lairs.count; i++) {
        lairs += rect_holds(floor->lairs.at[i].box, boss->at);
        CHECK(s, !rect_holds(floor->lairs.at[i].box, floor->stairs));
        map_add(&floor->map, floor->lairs.at[i].box, CELL_HAZARD);
    }
    CHECK(s, boss->asleep && lairs == 1);
    for (int i = 0; i < floor->pieces.count; i++)
        CHECK(s, !rect_holds(floor->pieces.at[i].box, boss->at));
    CHECK(s, flood_from(&floor->flood, &floor->map, floor->start,
                        (FloodRules){.avoid = CELL_HAZARD, .goal = floor->stairs}) != UNREACHED);
}

static bool has_its_ground(const Sample *s, const FloorMonster *boss)
{
    const GroundId ground =
        content_find_ground(s->content, s->content->species[boss->species].ground);
    CHECK(s, !s->content->grounds[ground].conducts || ground_at(s, boss->at) == ground);
    FOR_EACH_POINT (p, rect_around(boss->at, 5))
        if (map_has(&s->floor.map, p, CELL_OPEN) && ground_at(s, p) == ground)
            return true;
    return false;
}

typedef struct {
    int gold[STRETCH_COUNT], prices[STRETCH_COUNT];
    int met[MAX_SPECIES], at_home[MAX_SPECIES], by_stairs[MAX_SPECIES];
} Tally;

static void check_boss(Sample *s, Tally *tally)
{
    Floor *floor = &s->floor;
    const FloorMonster *boss = find_boss(s);
    if (boss == NULL)
        return;
    const int steps = steps_between(floor, boss->at, floor->stairs);
    CHECK(s, range_holds(s->content->species[boss->species].floors, floor->depth));
    if (floor->depth == LAST_DEPTH) {
        CHECK(s, boss->carried.kind == s->content->prize && steps >= 12);
        for (int i = 0; i < floor->items.count; i++)
            CHECK(s, floor->items.at[i].item.kind != s->content->prize);
    } else {
        CHECK(s, boss->carried.bonus > s->content->plans[floor->depth].bonus.max + 2);
        tally->met[boss->species]++;
        tally->at_home[boss->species] += has_its_ground(s, boss);
        tally->by_stairs[boss->species] += steps <= 8;
    }
    check_lair(s, boss);
}

static void check_run(Sample *s, Tally *tally)
{
    bool offered[MAX_KINDS] = {false};
    int shops = 0;
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        const int stretch = (depth - 1) / STRETCH_FLOORS;
        build(s, depth, (FloorOptions){0});
        check_shrine(s, offered);
        const int cost = check_shop(s);
        shops += cost > 0;
        CHECK(s, depth % STRETCH_FLOORS != 0 || shops == stretch + 1);
        tally->prices[stretch] += cost;
        for (int i = 0; i < s->floor.items.count; i++)
            if (s->floor.items.at[i].item.kind == s->content->gold)
                tally->gold[stretch] += s->floor.items.at[i].item.count;
        check_boss(s, tally);
    }
}

TEST(every_run_has_its_shrines_shops_and_bosses)
{
    Content *content = content_with_monsters(NULL);
    Sample s = {.content = content};
    Tally tally = {0};
    const int runs = soak(250);
    for (s.seed = 0; s.seed < (uint64_t)runs; s.seed++)
        check_run(&s, &tally);
    for (int i = 0; i < STRETCH_COUNT; i++) {
        const int64_t tenths_bought =
            INT64_C(10) * SHOP_WARES * tally.gold[i] / max_int(1, tally.prices[i]);
        assert_in_range(tenths_bought, 17, 26);
    }
    for (SpeciesId id = 1; id < content->species_end; id++) {
        if (!content->species[id].boss || id == content->guardian)
            continue;
        assert_in_range(100 * tally.met[id] / runs, 40, 60);
        assert_in_range(100 * tally.at_home[id] / tally.met[id], 95, 100);
        assert_in_range(100 * tally.by_stairs[id] / tally.met[id], 95, 100);
    }
    floor_free(&s.floor);
    free(content);
}

TEST(floors_that_leave_the_plan_have_them_too)
{
    Content *content = content_with_monsters(NULL);
    Sample s = {.content = content};
    FloorItem things[SHOP_WARES];
    for (s.seed = 0; s.seed < (uint64_t)soak(160); s.seed++) {
        const FloorOptions options = {.layout = layout_at((int)s.seed % layout_count())};
        build(&s, 1, options);
        CHECK(&s, list_stand(&s, true, things) == SHRINE_RELICS);
        int shops = 0;
        for (int depth = 3; depth <= 5; depth++) {
            build(&s, depth, options);
            shops += check_shop(&s) > 0;
        }
        CHECK(&s, shops == 1);
        check_lair(&s, find_boss(&s));
        build(&s, LAST_DEPTH, options);
        check_lair(&s, find_boss(&s));
    }
    floor_free(&s.floor);
    free(content);
}

TEST(without_a_boss_the_ground_stays_and_a_plain_guardian_sleeps_by_the_prize)
{
    Content *builtin = content_with_monsters(NULL);
    Content *mod =
        content_with_monsters("[a]\nglyph = a\nhp = 1\ndamage = 1\nguardian = yes\n"
                              "[b]\nglyph = b\nhp = 1\ndamage = 1\nboss = yes\nfloors = 6-9\n");
    Sample with = {.content = builtin};
    Sample s = {.content = mod};
    for (; s.seed < 60; with.seed = ++s.seed) {
        const int depth = 5 + 5 * (int)(s.seed % 3);
        build(&with, depth, (FloorOptions){0});
        build(&s, depth, (FloorOptions){0});
        assert_memory_equal(s.floor.ground, with.floor.ground, (size_t)map_area(&s.floor.map));
        CHECK(&s, s.floor.monsters.count == 0);
        build(&s, 7, (FloorOptions){0});
        CHECK(&s, s.floor.monsters.count == 0);
        build(&s, LAST_DEPTH, (FloorOptions){0});
        CHECK(&s, s.floor.items.at[0].item.kind == mod->prize);
        CHECK(&s, s.floor.monsters.at[0].asleep && s.floor.monsters.at[0].carried.count == 0);
    }
    floor_free(&with.floor);
    floor_free(&s.floor);
    free(builtin);
    free(mod);
}

TEST(weight_and_price_decide_what_is_offered_and_sold)
{
    Error error;
    Content *content =
        patched(DATA_ITEMS,
                "[spur]\nweight = 0\n[sash]\nweight = 9999\n"
                "[healing]\nprice = 0\n[descent]\nprice = 0\n[teleport]\nprice = 200\n",
                &error);
    assert_non_null(content);
    Sample s = {.content = content};
    FloorItem things[SHOP_WARES];
    for (; s.seed < 50; s.seed++) {
        const Dungeon dungeon = {.seed = s.seed, .content = content};
        int sashes = 0;
        for (int depth = 1; depth <= LAST_DEPTH; depth++) {
            KindId relics[SHRINE_RELICS];
            for (int i = dungeon_shrine_relics(&dungeon, depth, relics) - 1; i >= 0; i--) {
                assert_string_not_equal(content->kinds[relics[i]].id, "spur");
                sashes += depth == 1 && relics[i] == content_find_kind(content, "sash");
            }
        }
        assert_int_equal(sashes, 1);
        build(&s, 3, (FloorOptions){0});
        assert_int_equal(list_stand(&s, false, things), SHOP_WARES);
        assert_string_equal(content->kinds[things[0].item.kind].id, "teleport");
        assert_int_equal(things[0].price, 220);
    }
    floor_free(&s.floor);
    free(content);
}

TEST(a_key_that_would_do_nothing_is_refused)
{
    static const struct {
        DataFile file;
        const char *patch, *error;
    } CASES[] = {
        {DATA_MONSTERS, "[zephyr]\nground = tar\n", "[zephyr] has ground = tar"},
        {DATA_MONSTERS, "[rat]\nground = grass\n", "'ground' would do nothing"},
        {DATA_ITEMS, "[spur]\nprice = 5\n", "'price' would do nothing"},
        {DATA_FLOORS, "[floor 5]\nlair = tar\n", "ground.ini has no 'tar'"},
        {DATA_FLOORS, "[floor 5]\nhouse = yes\n", "'house' would do nothing"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(patched(CASES[i].file, CASES[i].patch, &error));
        assert_contains(error.text, CASES[i].error);
    }
}

static bool search_finds(Sample *s, const char *term, const char *id)
{
    static Query query;
    char clause[96];
    Error error;
    Match match;
    Floor floor = {0};
    query = (Query){.content = s->content};
    snprintf(clause, sizeof clause, "floor=%d %s=%s", s->floor.depth, term, id);
    const bool found =
        query_add(&query, clause, &error) && query_test(&query, s->seed, &floor, &match);
    floor_free(&floor);
    return found;
}

TEST(search_finds_relics_wares_bosses_and_what_they_carry)
{
    Content *content = content_with_monsters(NULL);
    Sample s = {.content = content};
    for (; s.seed < 100; s.seed++) {
        build(&s, 1 + (int)(s.seed % LAST_DEPTH), (FloorOptions){0});
        for (int i = 0; i < s.floor.items.count; i++)
            if (s.floor.items.at[i].offer || s.floor.items.at[i].price > 0)
                CHECK(&s,
                      search_finds(&s, "item", content->kinds[s.floor.items.at[i].item.kind].id));
        const FloorMonster *boss = find_boss(&s);
        if (boss == NULL)
            continue;
        CHECK(&s, search_finds(&s, "item", content->kinds[boss->carried.kind].id));
        for (SpeciesId id = 1; id < content->species_end; id++)
            if (content->species[id].boss)
                CHECK(&s, search_finds(&s, "monster", content->species[id].id) ==
                              (id == boss->species));
    }
    floor_free(&s.floor);
    free(content);
}

TEST(a_practice_kit_has_a_relic_from_each_shrine_above_and_gold_for_the_next_shop)
{
    static Game game;
    Content *content = content_with_monsters(NULL);
    for (uint64_t seed = 0; seed < 60; seed++) {
        const Dungeon dungeon = {.seed = seed, .content = content};
        const int depth = 1 + (int)(seed % LAST_DEPTH);
        Events events;
        game_start(&game, &dungeon, depth, &events);
        const KindId *held = game.hero.relics;
        for (int above = 1; above < depth; above++) {
            KindId relics[SHRINE_RELICS];
            if (dungeon_shrine_relics(&dungeon, above, relics) == 0)
                continue;
            assert_true(*held == relics[0] || *held == relics[1] || *held == relics[2]);
            held++;
        }
        assert_int_equal(*held, NO_KIND);
        if (depth == 1 || dungeon_has_shop(&dungeon, depth - 1))
            assert_int_equal(game.hero.gold, 0);
        else if (dungeon_has_shop(&dungeon, depth))
            assert_in_range(game.hero.gold, 20 * depth, 100 * depth);
    }
    free(content);
}

TEST(the_lines_to_share_tell_what_the_hero_was)
{
    static Game game;
    static View view;
    Content *content = content_with_monsters(NULL);
    Events events;
    Error error;
    Page page = {0};
    assert_true(game_start_as(&game, &(Dungeon){.content = content}, 1,
                              "level=3 axe+1 leather spur drum", &events, &error));
    view_update(&view, &game, content, false);
    describe_daily(&view, "2027-01-02", 0, false, &page);
    assert_string_equal(page.at[3].text.at, "Level 3, axe +1, leather coat");
    assert_string_equal(page.at[4].text.at, "Relics: Lancer's Spur, War Drum");
    free(page.at);
    free(content);
}

RUN_TESTS(
    cmocka_unit_test(a_practice_kit_has_a_relic_from_each_shrine_above_and_gold_for_the_next_shop),
    cmocka_unit_test(the_lines_to_share_tell_what_the_hero_was),

    cmocka_unit_test(every_run_has_its_shrines_shops_and_bosses),
    cmocka_unit_test(floors_that_leave_the_plan_have_them_too),
    cmocka_unit_test(without_a_boss_the_ground_stays_and_a_plain_guardian_sleeps_by_the_prize),
    cmocka_unit_test(weight_and_price_decide_what_is_offered_and_sold),
    cmocka_unit_test(a_key_that_would_do_nothing_is_refused),
    cmocka_unit_test(search_finds_relics_wares_bosses_and_what_they_carry))
