/* pieces.ini, and set pieces on floors. */
#include "dungeon/query.h"
#include "map/sight.h"
#include "support/builtin.h"

#include <stdio.h>

static Content *load(DataFile file, const char *text)
{
    Error error;
    Content *content = content_with(file, text, &error);
    if (content == NULL)
        fail_msg("%s", error.text);
    return content;
}

static void build(const Content *content, uint64_t seed, int depth, Floor *floor)
{
    dungeon_build(&(Dungeon){.seed = seed, .content = content}, depth, STAGE_WHOLE, (Observer){0},
                  floor);
}

TEST(a_wrong_piece_names_its_line)
{
    static const char *const CASES[][2] = {
        {"row1 = |.`.|", ":2: cell 2 of the row: unknown glyph"},
        {"row1 = |.&.|", ":2: cell 2 of the row: unknown glyph"},
        {"row1 = ...", ":2: a row stands between bars"},
        {"row1 = |...|\nrow2 = |..|", ":3: this row has 2 cells, but row1 has 3"},
        {"row1 = |...|\nrow3 = |...|", ":3: there is no row2"},
        {"floors = 3", ":1: this section lacks the key 'row1'"},
        {"row1 = |................|", ":2: the row is too long"},
        {"row1 = |.|\nrow10 = |.|", ":3: unknown key 'row10'"},
        {"row1 = |*|\nrow2 = |:|\nrow3 = |.|", ":2: cell 1 of the row: it cannot be reached"},
        {"row1 = |:|\nrow2 = |#|\nrow3 = |.|", ":2: cell 1 of the row: it cannot be reached"},
        {"row1 = |.|\nrow2 = |~|", ":3: the last open row is the way in"},
        {"row1 = |##|", ":2: the last open row is the way in"},
        {"row1 = |.a|", ":2: cell 2 of the row: no key says"},
        {"row1 = |..|\nb = monster", ":3: 'b' would do nothing"},
        {"row1 = |..|\nlair = yes", ":3: 'lair' would do nothing"},
        {"row1 = |.a|\na = rat", ":3: unknown role 'rat'"},
        {"row1 = |.a|\na = or", ":3: name a role"},
        {"row1 = |.a|\na = monster or flier", ":3: 'flier' would never be needed"},
        {"row1 = |.a|\na = flier on tar", ":3: unknown ground 'tar'"},
        {"row1 = |$$$$$$$$$|\nrow2 = |$$$$$$$$.|", ":3: cell 8 of the row: too many"},
        {"row1 = |.|\n[x]\nrow1 = |.|", ":3: duplicate piece"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[128];
        Error error;
        snprintf(text, sizeof text, "[x]\n%s\n", CASES[i][0]);
        assert_null(content_with(DATA_PIECES, text, &error));
        assert_contains(error.text, "mod/pieces.ini:");
        assert_contains(error.text, CASES[i][1]);
    }
}

/* A fault in one would only leave it out. */
TEST(every_built_in_piece_is_sound)
{
    Content *strict = load(DATA_PIECES, data_text(&(DataTexts){0}, DATA_PIECES));
    assert_true(strict->piece_end > 24);
    free(strict);
}

TEST(a_patch_changes_one_row)
{
    char patch[] = "[ring]\nrow1 = |\"='#\"| ; A comment\n";
    Error error;
    Content *content =
        content_load(&(DataTexts){.patches[DATA_PIECES] = patch}, ABILITIES, "mod", &error);
    assert_non_null(content);
    const Piece *ring = &content->pieces[content_find_piece(content, "ring")];
    assert_int_equal(ring->cells[0][1].ground, content_find_ground(content, "lava"));
    assert_false(ring->cells[0][3].open);
    assert_int_equal(ring->cells[2][2].holds, GLYPH_TREASURE);
    free(content);
}

TEST(a_piece_whose_ground_a_mod_lacks_is_left_out)
{
    Content *content = load(DATA_GROUND, "[plate]\nglyph = _\neffect = alarm\n");
    assert_int_not_equal(content_find_piece(content, "ring"), NO_PIECE);
    assert_int_equal(content_find_piece(content, "island"), NO_PIECE);
    assert_int_equal(content_find_piece(content, "minefield"), NO_PIECE);
    free(content);
}

/* It is lit, and each thing in it, which has CELL_TAKEN, is in view of a bare cell at its edge. */
static void assert_shown(const Floor *floor, Rect box)
{
    uint8_t seen[PLAY_MAX_CELLS] = {0};
    FOR_EACH_POINT (p, box)
        if (!rect_holds(rect_grown(box, -1), p) && (*map_cell(&floor->map, p) & CELL_OPEN) != 0 &&
            floor->ground[map_index(&floor->map, p)] == PLAIN_GROUND &&
            !map_has(&floor->map, p, CELL_TAKEN))
            sight_cast(&floor->map, p, SIGHT_UNLIMITED, seen, 1);
    FOR_EACH_POINT (p, box)
        assert_true(map_has(&floor->map, p, CELL_LIT) &&
                    (!map_has(&floor->map, p, CELL_TAKEN) || seen[map_index(&floor->map, p)]));
}

/* Just the footholds are in the floor's flood, the border is wall, and no fall ends a stretch. */
static void assert_cells_sound(const Content *content, const Floor *floor)
{
    const int width = floor->map.width;
    const int height = floor->map.height;
    const bool ends_stretch = floor->depth % STRETCH_FLOORS == 0;
    for (int y = 0, i = 0; y < height; y++) {
        for (int x = 0; x < width; x++, i++) {
            const Cell footing = floor->map.cells[i] & (CELL_OPEN | CELL_NO_FOOTING);
            if ((footing == CELL_OPEN) != (floor->flood.steps[i] != UNREACHED) ||
                ((footing & CELL_OPEN) != 0 &&
                 (x == 0 || y == 0 || x == width - 1 || y == height - 1)) ||
                (ends_stretch && content->grounds[floor->ground[i]].swallows))
                fail_msg("floor %d is wrong at %d,%d", floor->depth, x, y);
        }
    }
}

static void assert_guarantees(const Content *content, Floor *floor)
{
    const Map *map = &floor->map;
    flood_from(&floor->flood, map, floor->start, (FloodRules){0});
    assert_int_equal(floor->walk, floor->flood.steps[map_index(map, floor->stairs)]);
    assert_cells_sound(content, floor);
    for (int i = 0; i < floor->items.count; i++) {
        assert_int_not_equal(floor->flood.steps[map_index(map, floor->items.at[i].at)], UNREACHED);
        *map_cell(map, floor->items.at[i].at) |= CELL_TAKEN;
    }
    for (int i = 0; i < floor->monsters.count; i++) {
        const FloorMonster *monster = &floor->monsters.at[i];
        assert_true(point_distance(monster->at, floor->start) >= 4);
        assert_true(!map_has(map, monster->at, CELL_NO_FOOTING) ||
                    talents_play(&content->species[monster->species].tricks, ROLE_FLIER));
        *map_cell(map, monster->at) |= CELL_TAKEN;
    }
    for (int i = 0; i < floor->pieces.count; i++)
        assert_shown(floor, floor->pieces.at[i].box);
    for (int i = 0; i < floor->lairs.count; i++)
        map_add(map, floor->lairs.at[i].box, CELL_HAZARD);
    assert_int_not_equal(flood_from(&floor->flood, map, floor->start,
                                    (FloodRules){.avoid = CELL_HAZARD, .goal = floor->stairs}),
                         UNREACHED);
}

TEST(most_floors_have_one_or_a_house_and_each_turns_up_every_way)
{
    enum { SEEDS = 200 };
    Content *content = load(DATA_PIECES, NULL);
    Floor floor = {0};
    unsigned turnings[MAX_PIECES] = {0};
    int placed = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int depth = 1; depth <= LAST_DEPTH; depth++) {
            build(content, seed, depth, &floor);
            assert_guarantees(content, &floor);
            placed += floor_has_house(&floor);
            for (int i = 0; i < floor.pieces.count; i++, placed++)
                turnings[floor.pieces.at[i].id] |= 1U << floor.pieces.at[i].turning;
        }
    }
    assert_true(placed > SEEDS * LAST_DEPTH * 9 / 10);
    for (PieceId id = 1; id < content->piece_end; id++)
        if (turnings[id] != 0xff)
            fail_msg("%s was turned in the ways %x", content->pieces[id].id, turnings[id]);
    floor_free(&floor);
    free(content);
}

TEST(the_first_three_floors_have_a_prize_in_the_lair_of_a_champion)
{
    enum { SEEDS = 200 };
    Content *content = load(DATA_PIECES, NULL);
    Floor floor = {0};
    int guarded = 0;
    for (int i = 0; i < 3 * SEEDS; i++) {
        const int depth = 1 + i % 3;
        build(content, (uint64_t)i, depth, &floor);
        if (floor.pieces.count == 0)
            continue;
        guarded++;
        const Rect lair = floor.lairs.at[0].box;
        const FloorMonster *champion = &floor.monsters.at[0];
        const Species *species = &content->species[champion->species];
        assert_true(rect_holds(lair, champion->at) && range_holds(species->floors, depth + 2));
        int prizes = 0;
        for (int item = 0; item < floor.items.count; item++)
            prizes += rect_holds(lair, floor.items.at[item].at);
        assert_true(prizes >= 2);
    }
    assert_true(guarded > 3 * SEEDS * 95 / 100);
    floor_free(&floor);
    free(content);
}

TEST(a_crowd_of_pieces_keeps_the_guarantees)
{
    Content *content = load(DATA_PIECES, NULL);
    Floor floor = {0};
    for (int depth = 1; depth < LAST_DEPTH; depth++) {
        content->plans[depth].pieces = (Range){MAX_PIECES_A_FLOOR, MAX_PIECES_A_FLOOR};
        for (uint64_t seed = 0; seed < 30; seed++) {
            build(content, seed, depth, &floor);
            assert_guarantees(content, &floor);
        }
    }
    floor_free(&floor);
    free(content);
}

TEST(other_monsters_move_no_wall_and_leave_roles_empty)
{
    Content *usual = load(DATA_PIECES, NULL);
    Content *modded = load(DATA_MONSTERS, "[rat]\nglyph = r\nhp = 1\ndamage = 1\nfloors = 1-20\n");
    const PieceId archers = content_find_piece(modded, "archers");
    Floor a = {0};
    Floor b = {0};
    int empty = 0;
    for (int i = 0; i < 30 * LAST_DEPTH; i++) {
        build(usual, (uint64_t)i, 1 + i % LAST_DEPTH, &a);
        build(modded, (uint64_t)i, 1 + i % LAST_DEPTH, &b);
        assert_int_equal(a.pieces.count, b.pieces.count);
        assert_true(a.map.width == b.map.width && a.map.height == b.map.height);
        for (int cell = map_area(&a.map) - 1; cell >= 0; cell--)
            if (((a.map.cells[cell] ^ b.map.cells[cell]) & CELL_OPEN) != 0)
                fail_msg("seed %d moved the wall at cell %d", i, cell);
        if (b.pieces.count == 0 || b.pieces.at[0].id != archers)
            continue;
        empty++;
        for (int m = 0; m < b.monsters.count; m++)
            assert_false(rect_holds(b.pieces.at[0].box, b.monsters.at[m].at));
    }
    assert_true(empty > 0);
    floor_free(&a);
    floor_free(&b);
    free(usual);
    free(modded);
}

TEST(a_floor_that_leaves_the_plan_has_none)
{
    Content *content = load(DATA_PIECES, NULL);
    Floor floor = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        dungeon_build(&(Dungeon){seed, content, {.layout = layout_at(0)}}, 3, STAGE_WHOLE,
                      (Observer){0}, &floor);
        assert_int_equal(floor.pieces.count, 0);
    }
    floor_free(&floor);
    free(content);
}

static bool search_finds(const Content *content, const char *term, const char *id, uint64_t seed,
                         int depth)
{
    static Query query;
    char clause[96];
    Error error;
    Match match;
    Floor floor = {0};
    query = (Query){.content = content};
    snprintf(clause, sizeof clause, "floor=%d %s=%s", depth, term, id);
    assert_true(query_add(&query, clause, &error));
    const bool found = query_test(&query, seed, &floor, &match);
    floor_free(&floor);
    return found;
}

TEST(search_finds_what_a_floor_holds)
{
    Content *content = load(DATA_PIECES, NULL);
    Floor floor = {0};
    int borrowed = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        const int depth = 1 + (int)(seed % LAST_DEPTH);
        build(content, seed, depth, &floor);
        for (int i = 0; i < floor.monsters.count; i++) {
            const Species *species = &content->species[floor.monsters.at[i].species];
            borrowed += !range_holds(species->floors, depth);
            assert_true(search_finds(content, "monster", species->id, seed, depth));
        }
        const PieceId piece = floor.pieces.count > 0 ? floor.pieces.at[0].id : NO_PIECE;
        if (piece != NO_PIECE)
            assert_true(search_finds(content, "piece", content->pieces[piece].id, seed, depth));
        assert_int_equal(search_finds(content, "piece", content->pieces[1].id, seed, depth),
                         piece == 1);
        assert_int_equal(search_finds(content, "ground", "plate", seed, depth),
                         map_count(&floor.map, map_as_row(&floor.map), CELL_HAZARD) > 0);
        for (TwistId twist = 1; twist < content->twist_end; twist++)
            assert_int_equal(search_finds(content, "twist", content->twists[twist].id, seed, depth),
                             floor.twist == twist);
    }
    assert_true(borrowed > 0);
    floor_free(&floor);
    free(content);
}

RUN_TESTS(cmocka_unit_test(a_wrong_piece_names_its_line),
          cmocka_unit_test(every_built_in_piece_is_sound),
          cmocka_unit_test(a_patch_changes_one_row),
          cmocka_unit_test(a_piece_whose_ground_a_mod_lacks_is_left_out),
          cmocka_unit_test(most_floors_have_one_or_a_house_and_each_turns_up_every_way),
          cmocka_unit_test(the_first_three_floors_have_a_prize_in_the_lair_of_a_champion),
          cmocka_unit_test(a_crowd_of_pieces_keeps_the_guarantees),
          cmocka_unit_test(other_monsters_move_no_wall_and_leave_roles_empty),
          cmocka_unit_test(a_floor_that_leaves_the_plan_has_none),
          cmocka_unit_test(search_finds_what_a_floor_holds))
