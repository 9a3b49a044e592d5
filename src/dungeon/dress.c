/* Lays ground on a dug floor, one feature at a time.
 *
 * A feature that must be walked round is kept only if a short search joins all the cells on its
 * banks without it. Any way that led through it then has a safe way round, so nothing is ever cut
 * off, and no feature costs more on a large floor than on a small one. */
#include "builder.h"
#include "forms.h"

enum {
    TRIES = 10,        /* To find a site for one feature. */
    START_MARGIN = 2,  /* Nothing dangerous lies so near the start. */
    USUAL_CELLS = 300, /* The open cells of the floor that a mix's numbers are for. */
    TWIST_PATIENCE = 5,
    LEAST_FOR_TWIST = 3 /* With fewer of its features, a floor does not deserve the name. */
};

typedef struct {
    const Builder *builder;
    Floor *floor;
    Outline outline;
    Map safe;             /* Open where a way round may lead, with no other flag. */
    LIST_OF(int32_t) way; /* The cells of a shortest one between the stairs and the start. */
} Dresser;

static bool is_obstacle(const Ground *ground)
{
    return (ground->flags & (CELL_NO_FOOTING | CELL_HAZARD)) != 0;
}

static void note(Dresser *dresser, Rect rect, Cell notes)
{
    const Map *map = &dresser->outline.notes;
    map_add(map, rect_overlap(rect, map_bounds(map)), notes);
}

/* No way round leads through the box, and no obstacle touches it. */
static void note_no_way(Dresser *dresser, Rect box)
{
    map_remove(&dresser->safe, box, CELL_OPEN);
    note(dresser, rect_grown(box, 1), NOTE_KEEP_SAFE);
}

static void note_cells(Dresser *dresser)
{
    const int area = map_area(&dresser->floor->map);
    const Cell *cells = dresser->floor->map.cells;
    Cell *notes = dresser->outline.notes.cells;
    Cell *safe = dresser->safe.cells;
    for (int i = 0; i < area; i++) {
        notes[i] = cell_is_clear(cells[i], CELL_TAKEN) ? 0 : NOTE_KEEP_BARE;
        safe[i] = cells[i] & CELL_OPEN;
    }
}

static void note_what_is_placed(Dresser *dresser, const Room *house)
{
    const Floor *floor = dresser->floor;
    note(dresser, rect_around(floor->stairs, 1), NOTE_KEEP_SAFE);
    note(dresser, rect_around(floor->start, 1), NOTE_KEEP_CLEAR);
    note(dresser, rect_around(floor->start, START_MARGIN), NOTE_KEEP_SAFE);
    for (int i = 0; i < floor->pieces.count; i++) {
        note_no_way(dresser, floor->pieces.at[i].box);
        note(dresser, rect_grown(floor->pieces.at[i].box, 1), NOTE_KEEP_CLEAR);
    }
    if (house != NULL)
        note_no_way(dresser, house->box);
}

/* The first shrine stays in view of the start. */
static void note_sites(Dresser *dresser)
{
    const Floor *floor = dresser->floor;
    const Rect stands[] = {floor->shrine, floor->shop};
    for (int i = 0; i < COUNT_OF(stands); i++)
        if (stands[i].w > 0)
            note(dresser, rect_grown(stands[i], 1), NOTE_KEEP_CLEAR | NOTE_KEEP_SAFE);
    if (floor->depth == 1)
        FOR_EACH_POINT (p, floor->shrine)
            note(dresser, rect_spanning(floor->start, p), NOTE_KEEP_CLEAR | NOTE_KEEP_SAFE);
    if (floor->boss_lair.w > 0)
        note_no_way(dresser, floor->boss_lair);
}

static void trace_way(Dresser *dresser)
{
    const Floor *floor = dresser->floor;
    const Map *map = &floor->map;
    Point at = floor->stairs;
    for (int steps = floor->flood.steps[map_index(map, at)]; steps > 0; steps--) {
        LIST_ADD(&dresser->way, map_index(map, at));
        at = flood_step_back(&floor->flood, map, at, 0);
    }
}

/* Fights happen in rooms, and most of all in those that the hero must cross. */
static Point pick_site(Dresser *dresser, bool needs_way)
{
    const Floor *floor = dresser->floor;
    Rng *rng = dresser->outline.rng;
    const bool on_the_way = dresser->way.count > 0 && (needs_way || rng_coin(rng));
    const int32_t *sites = on_the_way ? dresser->way.at : floor->flood.order;
    const int count = on_the_way ? dresser->way.count : floor->flood.count;
    int site = 0;
    bool suits = false;
    for (int tries = 0; tries < TRIES && !suits; tries++) {
        site = sites[rng_below(rng, count)];
        suits = ((floor->map.cells[site] & CELL_ROOM) != 0) &
                ((dresser->outline.notes.cells[site] & NOTE_KEEP_SAFE) == 0);
    }
    return map_point(&floor->map, site);
}

/* An obstacle touches no other ground, so its banks are always safe to stand on. */
static void lay_outline(Dresser *dresser, GroundId id, Form form)
{
    const Content *content = dresser->builder->content;
    const Outline *outline = &dresser->outline;
    const Ground *ground = &content->grounds[id];
    const GroundId state = (GroundId)(id + rng_below(outline->rng, ground->states));
    const bool stands_apart = is_obstacle(ground) || form == FORM_DOORS;
    Point least = outline->cells[0];
    Point most = least;
    for (int i = 0; i < outline->count; i++) {
        const Point p = outline->cells[i];
        floor_set_ground(dresser->floor, content, p, state);
        *map_cell(&outline->notes, p) |= NOTE_KEEP_BARE;
        if (is_obstacle(ground))
            *map_cell(&dresser->safe, p) = 0;
        map_add(&outline->notes, rect_around(p, 1),
                NOTE_KEEP_SAFE | (stands_apart ? NOTE_KEEP_BARE : 0));
        least = (Point){min_int(least.x, p.x), min_int(least.y, p.y)};
        most = (Point){max_int(most.x, p.x), max_int(most.y, p.y)};
    }
    observe(&dresser->builder->observer, (StepKind)(STEP_DOORS + (int)form),
            rect_spanning(least, most), state);
}

/* With no form, which is FORM_COUNT, it is a row of one cell. */
static bool try_feature(Dresser *dresser, GroundId id, Form form, Point site)
{
    const Ground *ground = &dresser->builder->content->grounds[id];
    Outline *outline = &dresser->outline;
    outline->barred = NOTE_KEEP_BARE | (ground->flags != 0 ? NOTE_KEEP_CLEAR : 0) |
                      (is_obstacle(ground) ? NOTE_KEEP_SAFE : 0);
    const bool has_form = form != FORM_COUNT;
    const bool fits =
        (has_form ? outline_form(outline, form, site) : outline_cell(outline, site)) &&
        (!is_obstacle(ground) || has_way_round(outline, &dresser->safe));
    if (fits)
        lay_outline(dresser, id, has_form ? form : FORM_ROW);
    outline_clear(outline);
    return fits;
}

static bool lay_feature(Dresser *dresser, GroundId id)
{
    const Ground *ground = &dresser->builder->content->grounds[id];
    for (int tries = 0; tries < TRIES; tries++) {
        const Form form = (Form)rng_weighted(dresser->outline.rng, ground->forms, FORM_COUNT);
        /* A row is so small that it matters only where the hero walks. */
        const Point site = pick_site(dresser, form == FORM_ROW && tries < TRIES / 2);
        if (try_feature(dresser, id, form, site))
            return true;
    }
    return false;
}

/* Lays a `share` in a hundred of the mix's features, and returns how many fitted. The first of a
 * kind is likelier than another. A kind that misses more than `patience` times gives its turns to
 * the rest, and each few features that fit add to that, so a large floor is dressed all over. */
static int lay_mix(Dresser *dresser, const Mix *mix, int share, int patience)
{
    enum { FRESH = 4 };
    const Content *content = dresser->builder->content;
    Rng *rng = dresser->outline.rng;
    int weights[MAX_GROUNDS];
    for (int id = 0; id < content->ground_end; id++)
        weights[id] = ground_suits_depth(&content->grounds[id], dresser->floor->depth)
                          ? FRESH * mix->weights[id]
                          : 0;
    const int usual = divide_up(rng_in(rng, mix->features) * share, 100);
    const int wanted =
        (usual * (dresser->floor->flood.count + USUAL_CELLS) + USUAL_CELLS) / (2 * USUAL_CELLS);
    int misses[MAX_GROUNDS] = {0};
    int laid = 0;
    while (laid < wanted) {
        const int id = rng_weighted(rng, weights, content->ground_end);
        if (id < 0)
            break;
        const bool fitted = lay_feature(dresser, (GroundId)id);
        laid += fitted;
        misses[id] += !fitted;
        weights[id] = misses[id] > patience + laid / 4 ? 0 : mix->weights[id];
    }
    return laid;
}

/* What hides a house's monsters from its doorway also lets the hero burn them out. */
static void overgrow_house(Dresser *dresser, const Mix *mix, const Room *house)
{
    const GroundId grass = dresser->builder->content->grass;
    if (mix->weights[grass] > 0 && rng_below(dresser->outline.rng, 3) == 0)
        try_feature(dresser, grass, FORM_PATCH, rect_centre(house->box));
}

/* A boss lies in its ground if that neither hides nor harms it. More lies as near as it fits. */
static void dress_lair(Dresser *dresser)
{
    enum { FEATURES = 3, LAIR_TRIES = 72, MOST_RADIUS = 9 };
    Floor *floor = dresser->floor;
    const Content *content = dresser->builder->content;
    const Ground *ground = &content->grounds[floor->boss_ground];
    Rng *rng = dresser->outline.rng;
    if (ground->flags == 0)
        FOR_EACH_POINT (p, floor->boss_lair)
            if (map_has(&floor->map, p, CELL_OPEN))
                floor_lay_ground(floor, content, p, floor->boss_ground, rng);
    const Point boss = rect_centre(floor->boss_lair);
    int laid = 0;
    for (int tries = 0; tries < LAIR_TRIES && laid < FEATURES; tries++) {
        const Point site = rng_point(rng, rect_around(boss, 2 + 3 * tries / LAIR_TRIES));
        const Form form = (Form)rng_weighted(rng, ground->forms, FORM_COUNT);
        laid += map_has(&floor->map, site, CELL_OPEN) &&
                try_feature(dresser, floor->boss_ground, form, site);
    }
    for (int radius = 3; radius <= MOST_RADIUS && laid == 0; radius++)
        FOR_EACH_POINT (p, rect_around(boss, radius))
            laid += laid < FEATURES && try_feature(dresser, floor->boss_ground, FORM_COUNT, p);
}

void dress_floor(const Builder *builder, const Room *house)
{
    Floor *floor = builder->floor;
    const Mix *usual = &content_stretch(builder->content, floor->depth)->mix;
    const Mix *twisted = &builder->content->twists[floor->twist].mix;
    if (usual->features.max == 0 && twisted->features.max == 0 && floor->boss_lair.w == 0)
        return;
    Rng rng = builder_stream(builder, STREAM_DRESSING);
    const Map notes = map_like(&floor->map);
    Dresser dresser = {builder, floor, .outline = {.floor = floor, .notes = notes, .rng = &rng},
                       .safe = map_like(&floor->map)};
    note_cells(&dresser);
    note_what_is_placed(&dresser, house);
    note_sites(&dresser);
    trace_way(&dresser);

    if (floor->boss_lair.w > 0)
        dress_lair(&dresser);
    if (house != NULL)
        overgrow_house(&dresser, usual, house);
    const bool has_twisted_ground = twisted->features.max > 0;
    const bool is_twisted =
        has_twisted_ground && lay_mix(&dresser, twisted, 100, TWIST_PATIENCE) >= LEAST_FOR_TWIST;
    if (has_twisted_ground && !is_twisted)
        floor->twist = NO_TWIST;
    lay_mix(&dresser, usual, is_twisted ? 50 : 100, 0);
    free(dresser.way.at);
    free(dresser.safe.cells);
    free(notes.cells);
}
