/* Where a shrine or a shop stands: a straight row of bare cells, in as open a place as is found.
 * Nothing is taken in passing, so a row may lie across the way. */
#include "map/sight.h"
#include "sites.h"

enum {
    SAMPLES = 24,    /* The cells that are tried, unless none of them will do. */
    NEAR_STEPS = 5,  /* From the start to the first shrine, where the floor allows. */
    CALM_MARGIN = 2, /* No monster starts so near a stand. */
};

typedef struct {
    const Floor *floor;
    Rect house;
    const Map *view; /* From the start, if the stand is to greet the hero. Otherwise NULL. */
    Rect best;
    int best_merit;
} Search;

static int steps_to(const Floor *floor, Point p)
{
    return floor->flood.steps[map_index(&floor->map, p)];
}

static bool is_near(Rect box, Rect row)
{
    const Rect shared = rect_overlap(rect_grown(box, CALM_MARGIN), row);
    return box.w > 0 && shared.w > 0 && shared.h > 0;
}

static bool is_fit(const Search *search, Rect row)
{
    const Floor *floor = search->floor;
    FOR_EACH_POINT (p, row)
        if (!map_has(&floor->map, p, CELL_OPEN) || map_has(&floor->map, p, CELL_TAKEN) ||
            floor->ground[map_index(&floor->map, p)] != PLAIN_GROUND ||
            steps_to(floor, p) == UNREACHED)
            return false;
    for (int i = 0; i < floor->pieces.count; i++)
        if (is_near(floor->pieces.at[i].box, row))
            return false;
    return !is_near(search->house, row) && !is_near(floor->boss_lair, row) &&
           !is_near(floor->shrine, row);
}

/* Room to walk round it counts, and a row across the screen reads better than one down it. */
static int merit_of(const Search *search, Rect row)
{
    const Map *map = &search->floor->map;
    int merit = 1 + (row.w > row.h);
    FOR_EACH_POINT (p, rect_grown(row, 1))
        merit +=
            2 * ((*map_cell(map, p) & CELL_ROOM) != 0) - ((*map_cell(map, p) & CELL_TAKEN) != 0);
    if (search->view != NULL)
        FOR_EACH_POINT (p, row) {
            const int steps = steps_to(search->floor, p);
            merit += 100 * (map_has(search->view, p, CELL_LIT) && steps <= NEAR_STEPS) - steps;
        }
    return merit;
}

static void consider(Search *search, int index, int length)
{
    const Point p = map_point(&search->floor->map, index);
    const Rect rows[] = {{p.x - length / 2, p.y, length, 1}, {p.x, p.y - length / 2, 1, length}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (!is_fit(search, rows[i]))
            continue;
        const int merit = merit_of(search, rows[i]);
        if (search->best.w == 0 || merit > search->best_merit) {
            search->best = rows[i];
            search->best_merit = merit;
        }
    }
}

/* Only a floor with no such row anywhere gets a shorter one. */
static Rect find_stand(Search search, int length, Rng *rng)
{
    const Flood *flood = &search.floor->flood;
    if (search.view != NULL)
        for (int i = 0; i < flood->count && flood->steps[flood->order[i]] <= NEAR_STEPS; i++)
            consider(&search, flood->order[i], length);
    else
        for (int i = 0; i < SAMPLES; i++)
            consider(&search, flood->order[rng_below(rng, flood->count)], length);
    for (; length > 0 && search.best.w == 0; length--)
        for (int i = 0; i < flood->count && search.best.w == 0; i++)
            consider(&search, flood->order[i], length);
    return search.best;
}

static Rect find_stand_by_start(Search search, int length, Rng *rng)
{
    const Map view = map_like(&search.floor->map);
    sight_cast(&search.floor->map, search.floor->start, 2 * NEAR_STEPS, view.cells, CELL_LIT);
    search.view = &view;
    const Rect stand = find_stand(search, length, rng);
    free(view.cells);
    return stand;
}

static Rect settle(Floor *floor, Rect stand)
{
    if (stand.w > 0) {
        map_add(&floor->map, stand, CELL_TAKEN);
        map_add(&floor->map, rect_grown(stand, 1), CELL_LIT);
    }
    return stand;
}

static void keep_calm(const Floor *floor, Rect stand)
{
    if (stand.w > 0)
        FOR_EACH_POINT (p, rect_grown(stand, CALM_MARGIN))
            if (map_has(&floor->map, p, CELL_OPEN))
                *map_cell(&floor->map, p) |= CELL_TAKEN;
}

void calm_stands(const Floor *floor)
{
    keep_calm(floor, floor->shrine);
    keep_calm(floor, floor->shop);
}

void place_stands(const Builder *builder, const Room *house)
{
    Floor *floor = builder->floor;
    const Search search = {.floor = floor, .house = house != NULL ? house->box : (Rect){0}};
    Rng rng = builder_stream(builder, STREAM_STANDS);
    if (builder->plan->shrine)
        floor->shrine =
            settle(floor, floor->depth == 1 ? find_stand_by_start(search, SHRINE_RELICS, &rng)
                                            : find_stand(search, SHRINE_RELICS, &rng));
    if (dungeon_has_shop(builder->dungeon, floor->depth))
        floor->shop = settle(floor, find_stand(search, SHOP_WARES, &rng));
}
