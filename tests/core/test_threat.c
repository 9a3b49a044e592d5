/* The figures of the worst case hold against the real rules. */
#include "rules/threat.h"
#include "support/builtin.h"
#include "support/scene.h"
#include "support/soak.h"
#include "support/wild_content.h"
#include "view/describe.h"
#include "view/imagine.h"

/* The figure on the bottom line; 0 for a monster that cannot hurt. */
static int figure_shown(const Scene *s)
{
    static const char WORDS[] = "kills you in ";
    const Text line = describe_odds(&s->view, &s->view.monsters[0], false);
    const char *words = strstr(line.at, WORDS);
    return words != NULL ? (int)strtol(words + strlen(WORDS), NULL, 10) : 0;
}

static int figure_at(const char *picture, int hp)
{
    Scene *s = scene(picture);
    s->hero->hp = hp;
    refresh(s);
    return figure_shown(s);
}

TEST(the_figure_counts_turns_and_all_that_a_monster_can_do)
{
    assert_int_equal(figure_at("@r.", 24), 6);
    assert_int_equal(figure_at("@w.", 24), 3);
    assert_int_equal(figure_at("@M.", 24), 4); /* With a slam of 2. */
    assert_int_equal(figure_at("@v.", 24), 4); /* With poison of 2. */
    assert_int_equal(figure_at("@J.", 24), 3); /* With its halves. */
    assert_int_equal(figure_at("@O.", 8), 2);  /* A great blow takes two turns. */
    assert_int_equal(figure_at("@p.", 4), 1);

    Scene *s = scene("@r.");
    s->hero->hp = 24;
    set_condition(s, s->hero, CONDITION_POISONED, 2);
    assert_int_equal(figure_shown(s), 5);
    set_condition(s, s->hero, CONDITION_SHIELDED, 2);
    assert_int_equal(figure_shown(s), 6);
}

TEST(a_monster_that_winds_up_and_also_shoots_can_kill_at_once)
{
    Scene *s = scene("@..p.k");
    Talents *tricks = &s->content.species[s->hero[1].species].tricks;
    s->hero->hp = 5; /* More than its burst takes. */
    refresh(s);
    assert_int_equal(figure_shown(s), 2);
    tricks->at[tricks->count++] = s->content.species[s->hero[2].species].tricks.at[0];
    refresh(s);
    assert_int_equal(figure_shown(s), 1);
}

/* With every plate of the picture made one of this sort. */
static int figure_by_plates(const char *picture, const char *plate, int hp)
{
    Scene *s = scene(picture);
    GroundId id = 0;
    while (strcmp(s->content.grounds[id].state_id, plate) != 0)
        id++;
    for (int i = 0; i < PLAY_MAX_CELLS; i++)
        if (s->content.grounds[s->game.ground[i]].trap.ability != NULL)
            s->game.ground[i] = id;
    s->hero->hp = hp;
    refresh(s);
    return figure_shown(s);
}

/* A blow takes 4, a slam 2, lava 12 and a blast 8. */
TEST(the_figure_counts_only_the_ground_that_a_monster_can_bring_to_bear)
{
    assert_int_equal(figure_at("=@l~~.", 48), 12);
    assert_int_equal(figure_at("=@n..", 48), 12);
    assert_int_equal(figure_at(".@=.t", 48), 4); /* A pull comes in place of a blow, */
    assert_int_equal(figure_at("=@M..", 48), 3); /* and a push with one. */
    assert_int_equal(figure_at("=#.@.t\n.#....\n.#....\n.#....\n......", 48), 12);
    assert_int_equal(figure_at("=@t..", 48), 12); /* It pulls only from afar. */
    assert_int_equal(figure_at(":@M..", 48), 8);

    assert_int_equal(figure_by_plates("_@l~~.", "plate:blast", 48), 12);
    assert_int_equal(figure_by_plates("_@n..", "plate:net", 48), 12);
    assert_int_equal(figure_by_plates("_@n..", "plate:blast", 48), 11);
    assert_int_equal(figure_by_plates("@_r..", "plate:blast", 48), 11);
    assert_int_equal(figure_by_plates("_@r..", "plate:blast", 48), 12);
    assert_int_equal(figure_by_plates("_@M..", "plate:blast", 48), 7);
}

static int worst_this_turn(const Scene *s)
{
    static Game known;
    imagine(&s->view, &(Rng){0}, &known);
    return threat_this_turn(&known, &s->content);
}

TEST(the_worst_of_a_turn_counts_only_those_who_can_strike_in_it)
{
    assert_int_equal(worst_this_turn(scene("r@r.r")), 8);
    assert_int_equal(worst_this_turn(scene(".@.w")), 4);
    assert_int_equal(worst_this_turn(scene(".@...k")), 4);
    assert_int_equal(worst_this_turn(scene(".@G")), 0);
    assert_int_equal(worst_this_turn(scene("r#.\nr@.\nr#.")), 4);
}

TEST(a_monster_gets_at_the_hero_by_a_way_or_from_afar)
{
    static const struct {
        const char *picture;
        bool can;
    } CASES[] = {
        {"r.@.", true}, {"r##\n#@.", false}, {"###..\n@...B", false}, {"###..\n..@.B", true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Scene *s = scene(CASES[i].picture);
        assert_int_equal(threat_can_get_at(&s->game, &s->content, s->hero + 1, s->hero->at),
                         CASES[i].can);
    }
}

static void give_any(Scene *s, ItemClass class, Rng *rng)
{
    int weights[MAX_KINDS] = {1};
    for (KindId id = 1; id < s->content.kind_end; id++)
        weights[id] = s->content.kinds[id].class == class;
    const KindId id = rng_weighted(rng, weights, s->content.kind_end);
    if (id != NO_KIND)
        s->game.hero.pack[class] = (Item){id, 1, rng_below(rng, 4), .worn = true};
}

static void afflict_at_random(Scene *s, Creature *creature, Rng *rng)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        if (rng_percent(rng, 8))
            creature->until[condition] = s->game.turn + rng_between(rng, 1, 5);
}

/* Any ground at all, on a third of the free cells. */
static void strew_ground(Scene *s, Rng *rng)
{
    FOR_EACH_POINT (p, s->frame)
        if (game_cell_has(&s->game, p, CELL_OPEN) && !game_cell_has(&s->game, p, CELL_TAKEN) &&
            !point_equal(p, s->game.stairs) && rng_percent(rng, 33)) {
            const GroundId id = (GroundId)rng_below(rng, s->content.ground_end);
            const Talent *trap = &s->content.grounds[id].trap;
            /* A hero who is sent far away is out of the fight. */
            if (trap->ability == NULL || trap->ability->gist != GIST_MOVES)
                s->game.ground[game_index(&s->game, p)] = id;
        }
    refresh(s);
}

/* The picture's monsters become these kinds of the content, and the hero any hero at all. */
static Scene *any_fight(const char *picture, const Content *content, SpeciesId first, Rng *rng)
{
    Scene *s = scene(picture);
    s->content = *content;
    s->dungeon.seed = rng_next(rng);
    memset(s->game.lore, 0, sizeof s->game.lore);
    s->game.turn = rng_below(rng, 100);
    s->game.hero.fed_until = s->game.turn + rng_below(rng, 400);
    s->hero->max_hp = rng_between(rng, 24, 90);
    s->hero->hp = rng_between(rng, 1, s->hero->max_hp);
    give_any(s, CLASS_WEAPON, rng);
    give_any(s, CLASS_ARMOUR, rng);
    for (KindId id = 1, held = 0; id < content->kind_end; id++)
        if (content->kinds[id].class == CLASS_RELIC && rng_percent(rng, 5))
            s->game.hero.relics[held++] = id;
    afflict_at_random(s, s->hero, rng);
    for (Creature *foe = s->hero + 1; foe < s->hero + s->game.creature_count; foe++) {
        foe->species = foe == s->hero + 1 ? first : rng_between(rng, 1, content->species_end - 1);
        foe->hp = foe->max_hp = content->species[foe->species].hp;
        afflict_at_random(s, foe, rng);
    }
    refresh(s);
    return s;
}

/* Waits, strikes or, if `roams`, steps until someone is dead. Each figure shown while the monster
 * was alone must outlast the hero. Returns whether the hero died. */
static bool duel(Scene *s, bool roams, Rng *rng)
{
    const int boldness = rng_below(rng, 3) * 50;
    char tricks[128] = "";
    const Talents *talents = &s->content.species[s->hero[1].species].tricks;
    for (const Talent *trick = talents->at; trick < talents_end(talents); trick++)
        text_list_add(tricks, sizeof tricks, trick->ability->name);
    int safe_until = 0;
    for (int turns = 0; turns < 25 && s->game.ending == ENDING_NONE && count_monsters(s) > 0;
         turns++) {
        if (count_monsters(s) == 1 && s->view.monster_count == 1)
            safe_until = max_int(safe_until, s->game.turn + figure_shown(s));
        const Point foe = s->view.monster_count > 0 ? s->view.monsters[0].at : s->game.stairs;
        const Point step = point_toward(s->hero->at, foe);
        const bool may_stray = !point_equal(step, foe) || creature_is(s->hero, CONDITION_CONFUSED);
        if (!rng_percent(rng, boldness) || point_equal(step, s->hero->at) ||
            view_has(&s->view, step, CELL_HAZARD) || (!roams && may_stray) ||
            attempt(s, command_step(s->hero->at, step)) != ACCEPTED)
            play(s, "wait");
    }
    const bool killed = s->game.ending == ENDING_DIED && count_monsters(s) > 0;
    if (killed && s->game.turn < safe_until)
        fail_msg("%s killed on turn %d of a fight with one who %s, and the figure promised %d",
                 blame_id(s->game.death, &s->content), s->game.turn, tricks, safe_until);
    return killed;
}

static const char *const ARENAS[] = {"@r....", ".......\n.......\n...@r..\n.......\n.......",
                                     "@...r.\n......"};

static int duel_every_kind(const Content *content, int rounds, Rng *rng)
{
    int deaths = 0;
    for (SpeciesId id = 1; id < content->species_end; id++)
        for (int round = 0; round < rounds; round++)
            deaths +=
                duel(any_fight(ARENAS[round % COUNT_OF(ARENAS)], content, id, rng), true, rng);
    return deaths;
}

TEST(no_monster_kills_sooner_than_the_line_says)
{
    Rng rng = {1};
    Content *content = content_with_monsters(NULL);
    assert_true(duel_every_kind(content, soak(45), &rng) > 15 * content->species_end);
    free(content);
    for (int round = 0; round < soak(10); round++) {
        content = wild_content(&rng);
        duel_every_kind(content, 3, &rng);
        free(content);
    }
}

TEST(no_monster_kills_sooner_with_the_help_of_the_ground)
{
    Rng rng = {3};
    Content *content = content_with_monsters(NULL);
    int deaths = 0;
    for (SpeciesId id = 1; id < content->species_end; id++) {
        for (int round = 0; round < soak(40); round++) {
            Scene *s = any_fight(".......\n.......\n..@..r.\n.......\n.......", content, id, &rng);
            strew_ground(s, &rng);
            deaths += duel(s, false, &rng);
        }
    }
    assert_true(deaths > 10 * content->species_end);
    free(content);
}

TEST(no_crowd_takes_more_in_a_turn_than_its_worst)
{
    Rng rng = {2};
    Content *content = content_with_monsters(NULL);
    int losses = 0;
    for (int round = 0; round < soak(400); round++) {
        Scene *s = any_fight("r...r.\n.r@...\n...r.r", content,
                             1 + round % (content->species_end - 1), &rng);
        if (round % 2 == 1)
            strew_ground(s, &rng);
        for (int turns = 0; turns < 6 && s->game.ending == ENDING_NONE; turns++) {
            const int least = s->hero->hp - worst_this_turn(s);
            losses += least < s->hero->hp;
            const bool all_in_view = s->view.monster_count == count_monsters(s);
            play(s, "wait");
            if (all_in_view && s->hero->hp < least)
                fail_msg("round %d: %d health is left, not %d:\n%s", round, s->hero->hp, least,
                         scene_picture(s));
        }
    }
    assert_true(losses > 400);
    free(content);
}

RUN_TESTS(cmocka_unit_test(the_figure_counts_turns_and_all_that_a_monster_can_do),
          cmocka_unit_test(a_monster_that_winds_up_and_also_shoots_can_kill_at_once),
          cmocka_unit_test(the_figure_counts_only_the_ground_that_a_monster_can_bring_to_bear),
          cmocka_unit_test(the_worst_of_a_turn_counts_only_those_who_can_strike_in_it),
          cmocka_unit_test(a_monster_gets_at_the_hero_by_a_way_or_from_afar),
          cmocka_unit_test(no_monster_kills_sooner_than_the_line_says),
          cmocka_unit_test(no_monster_kills_sooner_with_the_help_of_the_ground),
          cmocka_unit_test(no_crowd_takes_more_in_a_turn_than_its_worst))
