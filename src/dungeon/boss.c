/* Bosses and their lairs. Cells are ranked by their distance from the stairs and the room around
 * them, and the lair is the best that leaves a safe way to the stairs. */
#include "dungeon/loot.h"
#include "sites.h"

enum {
    MAX_TRIALS = 24,       /* For a lair of one size. Each costs a flood. */
    SPARE_CELLS = 1000000, /* That further floods may visit before a floor does without. */
    BEST_STEPS = 2,        /* From the stairs to their boss, */
    MOST_STEPS = 24,       /* and how far off it may be where there is no room. */
    ARENA_RADIUS = 3,
    BOSS_EDGE = 3, /* See loot_finest. */
};

typedef struct {
    Point at;
    int merit;
    bool is_surveyed; /* Until then nothing is taken off its merit for lack of room. */
} Spot;

/* How well a cell would do: what its place is worth, so many steps from the stairs, less what it
 * lacks in room. */
typedef struct {
    int (*worth)(const Floor *floor, Point p, int steps);
    int (*lack)(const Floor *floor, Point p);
} Merit;

/* How many cells around a point give no room to fight. */
static int clutter_around(const Floor *floor, Point p, int radius)
{
    const Rect square = rect_around(p, radius);
    const Rect around = rect_overlap(square, map_bounds(&floor->map));
    int room = 0;
    FOR_EACH_POINT (near, around)
        room += (*map_cell(&floor->map, near) & (CELL_ROOM | CELL_NO_FOOTING | CELL_TAKEN)) ==
                CELL_ROOM;
    return square.w * square.h - room;
}

static int worth_near_stairs(const Floor *floor, Point p, int steps)
{
    (void)floor;
    (void)p;
    return -6 * abs(steps - BEST_STEPS);
}

static int lack_of_arena(const Floor *floor, Point p)
{
    return 4 * clutter_around(floor, p, 1) + clutter_around(floor, p, ARENA_RADIUS);
}

static int worth_out_of_the_way(const Floor *floor, Point p, int steps)
{
    return min_int(steps, 2 * floor->flood.steps[map_index(&floor->map, p)]);
}

static int lack_of_elbow_room(const Floor *floor, Point p)
{
    return 2 * clutter_around(floor, p, 1);
}

static const Merit NEAR_STAIRS = {worth_near_stairs, lack_of_arena};
static const Merit OUT_OF_THE_WAY = {worth_out_of_the_way, lack_of_elbow_room};

/* The first of the best. Most could not be that with all the room in the world, and so are never
 * surveyed. */
static Spot *best_spot(const Floor *floor, Spot *spots, int count, const Merit *merit)
{
    Spot *best = NULL;
    for (Spot *spot = spots; spot < spots + count; spot++) {
        if (best != NULL && spot->merit <= best->merit)
            continue;
        if (!spot->is_surveyed)
            *spot = (Spot){spot->at, spot->merit - merit->lack(floor, spot->at), true};
        if (best == NULL || spot->merit > best->merit)
            best = spot;
    }
    return best;
}

/* In a cramped place, a cell on the shortest way is not worth a trial. */
static bool may_be_lair(const Floor *floor, Point p, int steps, int radius)
{
    const Map *map = &floor->map;
    const int from_start = floor->flood.steps[map_index(map, p)];
    return !map_has(map, p, UNFIT_FOR_ITEMS | CELL_TAKEN) && from_start != UNREACHED &&
           (radius > 0 || from_start + steps > floor->walk) &&
           point_distance(p, floor->start) >= SAFE_DISTANCE &&
           (radius == 0 || map_count(map, rect_around(p, 1), CELL_TAKEN) == 0);
}

/* Returns an empty box if there is none. */
static Rect try_lairs(Floor *floor, int radius, int most_steps, const Merit *merit)
{
    const Flood *flood = &floor->trial;
    flood_from(&floor->trial, &floor->map, floor->stairs, (FloodRules){.max_steps = most_steps});
    Spot *spots = reallocate(NULL, (size_t)flood->count, sizeof *spots);
    int count = 0;
    for (int i = 0; i < flood->count; i++) {
        const Point p = map_point(&floor->map, flood->order[i]);
        const int steps = flood->steps[flood->order[i]];
        if (may_be_lair(floor, p, steps, radius))
            spots[count++] = (Spot){p, merit->worth(floor, p, steps), false};
    }
    const int most_trials = MAX_TRIALS + (radius == 0 ? SPARE_CELLS / map_area(&floor->map) : 0);
    Rect lair = {0};
    for (int trials = 0; trials < most_trials && count > 0 && lair.w == 0; trials++) {
        Spot *best = best_spot(floor, spots, count, merit);
        if (has_safe_way(floor, rect_around(best->at, radius)))
            lair = rect_around(best->at, radius);
        *best = spots[--count];
    }
    free(spots);
    return lair;
}

/* A boss and the cells around it, or in a cramped place the boss's cell alone. */
static Rect claim_lair(Floor *floor, int most_steps, const Merit *merit)
{
    Rect lair = {0};
    for (int radius = 1; radius >= 0 && lair.w == 0; radius--)
        lair = try_lairs(floor, radius, most_steps, merit);
    map_add(&floor->map, lair, CELL_TAKEN);
    return lair;
}

static int lair_weight(const Content *content, GroundId id, int depth)
{
    return ground_suits_depth(&content->grounds[id], depth) ? content->plans[depth].lair[id] : 0;
}

void place_lair(const Builder *builder)
{
    Floor *floor = builder->floor;
    int weights[MAX_GROUNDS];
    for (int id = 0; id < builder->content->ground_end; id++)
        weights[id] = lair_weight(builder->content, (GroundId)id, floor->depth);
    Rng rng = builder_stream(builder, STREAM_LAIR);
    const int ground = rng_weighted(&rng, weights, builder->content->ground_end);
    if (ground < 0)
        return;
    floor->boss_ground = (GroundId)ground;
    floor->boss_lair = claim_lair(floor, MOST_STEPS, &NEAR_STAIRS);
    map_add(&floor->map, floor->boss_lair, CELL_LIT);
}

static bool suits_lair(const Content *content, SpeciesId id, GroundId ground, int depth)
{
    const Species *species = &content->species[id];
    const bool is_pool = content->grounds[ground].conducts && content->grounds[ground].flags == 0;
    return species->boss && !species->guardian && range_holds(species->floors, depth) &&
           (is_pool || !talents_play(&species->tricks, ROLE_SWIMMER)) &&
           (species->ground[0] == '\0' || content_find_ground(content, species->ground) == ground);
}

bool lair_may_hold(const Content *content, SpeciesId id, int depth)
{
    if (!content->species[id].boss)
        return false;
    for (int ground = 1; ground < content->ground_end; ground++)
        if (suits_lair(content, id, (GroundId)ground, depth) &&
            lair_weight(content, (GroundId)ground, depth) > 0)
            return true;
    return false;
}

static void add_boss(Floor *floor, SpeciesId id, Rect lair, Item carried)
{
    LIST_ADD(&floor->monsters, (FloorMonster){id, rect_centre(lair), true, carried});
    LIST_ADD(&floor->lairs, (FloorLair){.box = lair});
}

/* The best gear of the depth, or no item if it has none. */
static Item draw_spoil(const Content *content, int depth, Rng *rng)
{
    int weights[MAX_KINDS];
    loot_weights(content, depth, weights);
    const KindId kind = loot_draw_gear(content, weights, rng);
    return kind != NO_KIND ? loot_finest(content, kind, depth, BOSS_EDGE) : (Item){0};
}

void fill_lair(const Builder *builder)
{
    const Content *content = builder->content;
    Floor *floor = builder->floor;
    if (floor->boss_lair.w == 0)
        return;
    int weights[MAX_SPECIES] = {0};
    for (SpeciesId id = 1; id < content->species_end; id++)
        weights[id] = suits_lair(content, id, floor->boss_ground, floor->depth);
    Rng rng = builder_stream(builder, STREAM_BOSS);
    const SpeciesId id = rng_weighted(&rng, weights, content->species_end);
    if (id < 0)
        return;
    add_boss(floor, id, floor->boss_lair, draw_spoil(content, floor->depth, &rng));
    observe(&builder->observer, STEP_BOSS, floor->boss_lair, id);
}

bool place_prize_bearer(const Builder *builder)
{
    const Content *content = builder->content;
    if (!content->species[content->guardian].boss)
        return false;
    const Rect lair = claim_lair(builder->floor, 0, &OUT_OF_THE_WAY);
    if (lair.w == 0)
        return false;
    add_boss(builder->floor, content->guardian, lair, (Item){.kind = content->prize, .count = 1});
    observe(&builder->observer, STEP_PRIZE_BEARER, lair, content->guardian);
    return true;
}
