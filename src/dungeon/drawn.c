/* From a Drawing to a Floor. */
#include "drawn.h"

#include "builder.h"
#include "dungeon/loot.h"

#include <string.h>

void glyph_meanings(const Content *content, Meaning meanings[UCHAR_MAX + 1])
{
    for (int glyph = 0; glyph <= UCHAR_MAX; glyph++)
        meanings[glyph] = MEANS_NOTHING;
    meanings[' '] = meanings[GLYPH_WALL] = MEANS_WALL;
    meanings[GLYPH_FLOOR] = MEANS_FLOOR;
    meanings[GLYPH_HERO] = MEANS_START;
    meanings[GLYPH_STAIRS] = MEANS_STAIRS;
    for (int id = 1; id < content->ground_end; id++)
        meanings[(unsigned char)content->grounds[id].glyph] = MEANS_GROUND;
    for (SpeciesId id = 1; id < content->species_end; id++)
        meanings[(unsigned char)content->species[id].glyph] = MEANS_MONSTER;
    for (KindId id = 1; id < content->kind_end; id++)
        meanings[(unsigned char)class_glyph(content->kinds[id].class)] = MEANS_ITEM;
}

void drawn_terrain(const Drawing *drawing, const Content *content, const Map *map)
{
    Meaning meanings[UCHAR_MAX + 1];
    glyph_meanings(content, meanings);
    for (int index = 0; index < map_area(map); index++) {
        const char glyph = drawing->glyphs[index];
        map->cells[index] = glyph == GLYPH_WALL ? CELL_LIT : CELL_LIT | CELL_OPEN;
        if (meanings[(unsigned char)glyph] == MEANS_GROUND)
            map->cells[index] |= content->grounds[content_ground_of_glyph(content, glyph)].flags;
    }
}

static void lay_drawn_ground(const Builder *builder, const Drawing *drawing,
                             const Meaning *meanings)
{
    const Content *content = builder->content;
    Floor *floor = builder->floor;
    Rng rng = builder_stream(builder, STREAM_DRESSING);
    for (int index = 0; index < map_area(&floor->map); index++) {
        const char glyph = drawing->glyphs[index];
        if (meanings[(unsigned char)glyph] == MEANS_GROUND)
            floor_lay_ground(floor, content, map_point(&floor->map, index),
                             content_ground_of_glyph(content, glyph), &rng);
    }
}

/* A swimmer's glyph hides the water that it is in. */
static void flood_swimmer(const Builder *builder, const Drawing *drawing, Point at)
{
    Floor *floor = builder->floor;
    const Rect around = rect_around(at, 1);
    FOR_EACH_POINT (near, around) {
        const int index = map_index(&floor->map, near);
        const Ground *ground = &builder->content->grounds[floor->ground[index]];
        if (ground->conducts && (ground->flags & CELL_NO_FOOTING) == 0 &&
            drawing->glyphs[index] == ground->glyph)
            floor_set_ground(floor, builder->content, at, floor->ground[index]);
    }
}

static void add_drawn_monster(const Builder *builder, const Drawing *drawing, Point at, Rng *rng)
{
    const Content *content = builder->content;
    const char glyph = drawing->glyphs[map_index(&builder->floor->map, at)];
    int matches[MAX_SPECIES] = {0};
    for (SpeciesId id = 1; id < content->species_end; id++)
        matches[id] = content->species[id].glyph == glyph;
    const SpeciesId id = rng_weighted(rng, matches, content->species_end);
    const bool guards = talents_placing(&content->species[id].tricks, PLACED_ON_GUARD) != NULL ||
                        id == content->guardian;
    LIST_ADD(&builder->floor->monsters, (FloorMonster){id, at, .asleep = guards});
    if (talents_play(&content->species[id].tricks, ROLE_SWIMMER))
        flood_swimmer(builder, drawing, at);
}

static void add_drawn_item(const Builder *builder, char glyph, Point at, Rng *rng)
{
    const Content *content = builder->content;
    int matches[MAX_KINDS] = {0};
    for (KindId id = 1; id < content->kind_end; id++)
        matches[id] = class_glyph(content->kinds[id].class) == glyph &&
                      content->kinds[id].class != CLASS_RELIC;
    const KindId id = rng_weighted(rng, matches, content->kind_end);
    const Item item = loot_item(content, id, builder->floor->depth, rng);
    LIST_ADD(&builder->floor->items, (FloorItem){item, .at = at});
}

/* A guard's lair is its own cell and that of an item beside it. */
static void add_lairs(Floor *floor, const Drawing *drawing, const Meaning *meanings)
{
    for (int i = 0; i < floor->monsters.count; i++) {
        const FloorMonster *guard = &floor->monsters.at[i];
        if (!guard->asleep)
            continue;
        Point treasure = guard->at;
        for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
            const Point near = point_step(guard->at, (Direction)direction);
            if (meanings[(unsigned char)drawing->glyphs[map_index(&floor->map, near)]] ==
                MEANS_ITEM)
                treasure = near;
        }
        LIST_ADD(&floor->lairs, (FloorLair){.box = rect_spanning(guard->at, treasure)});
    }
}

static bool is_beside_monster(const Floor *floor, const Drawing *drawing, const Meaning *meanings,
                              Point p)
{
    const Rect around = rect_around(p, 1);
    FOR_EACH_POINT (near, around)
        if (meanings[(unsigned char)drawing->glyphs[map_index(&floor->map, near)]] == MEANS_MONSTER)
            return true;
    return false;
}

/* A free cell of the flood, with no monster beside it if there is such a cell. */
static Point pick_start(const Floor *floor, const Drawing *drawing, const Meaning *meanings,
                        Rng *rng)
{
    const Flood *flood = &floor->flood;
    const int first = rng_below(rng, flood->count);
    Point start = {0, 0};
    for (int i = 0; i < flood->count; i++) {
        const Point p = map_point(&floor->map, flood->order[(first + i) % flood->count]);
        if (map_has(&floor->map, p, CELL_TAKEN))
            continue;
        start = p;
        if (!is_beside_monster(floor, drawing, meanings, p))
            break;
    }
    return start;
}

void build_drawn(const Builder *builder, const Drawing *drawing)
{
    Floor *floor = builder->floor;
    const Map *map = &floor->map;
    Meaning meanings[UCHAR_MAX + 1];
    glyph_meanings(builder->content, meanings);
    drawn_terrain(drawing, builder->content, map);
    lay_drawn_ground(builder, drawing, meanings);

    Rng rng = builder_stream(builder, STREAM_ITEMS);
    for (int index = 0; index < map_area(map); index++) {
        const char glyph = drawing->glyphs[index];
        if (glyph == GLYPH_WALL || glyph == GLYPH_FLOOR)
            continue;
        map->cells[index] |= CELL_TAKEN;
        if (meanings[(unsigned char)glyph] == MEANS_MONSTER)
            add_drawn_monster(builder, drawing, map_point(map, index), &rng);
        else if (meanings[(unsigned char)glyph] == MEANS_ITEM)
            add_drawn_item(builder, glyph, map_point(map, index), &rng);
    }
    add_lairs(floor, drawing, meanings);

    rng = builder_stream(builder, STREAM_STAIRS);
    floor->start = drawing->start;
    if (!is_drawn(drawing->start)) {
        flood_from(&floor->flood, map, drawing->anchor, (FloodRules){0});
        floor->start = pick_start(floor, drawing, meanings, &rng);
        *map_cell(map, floor->start) |= CELL_TAKEN;
    }
    flood_from(&floor->flood, map, floor->start, (FloodRules){0});
    floor->stairs =
        is_drawn(drawing->stairs) ? drawing->stairs : pick_far_cell(floor, (Rect){0}, &rng);
    floor->walk = floor->flood.steps[map_index(map, floor->stairs)];
    observe(&builder->observer, STEP_DRAWING, (Rect){0}, 0);
}
