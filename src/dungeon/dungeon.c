#include "dungeon/dungeon.h"

#include "pieces.h"

static bool keeps_plan_terrain(const FloorOptions *options)
{
    return options->layout == NULL && options->size.width == 0 && options->room_size.min == 0;
}

bool floor_options_follow_plan(const FloorOptions *options)
{
    return keeps_plan_terrain(options) && !options->has_shapes && !options->has_loops &&
           options->drawing == NULL;
}

static LayoutOptions layout_options(const Dungeon *dungeon, int depth, const Layout *layout)
{
    const FloorOptions *asked = &dungeon->options;
    LayoutOptions options = {.size = {SCREEN_MAP_WIDTH, SCREEN_MAP_HEIGHT},
                             .room_size = layout->room_size};
    if (asked->layout == NULL)
        options = plan_options(&dungeon->content->plans[depth], layout);
    if (asked->size.width != 0)
        options.size = asked->size;
    if (asked->room_size.min != 0)
        options.room_size = asked->room_size;
    if (asked->has_shapes)
        options.shapes = asked->shapes;
    if (asked->has_loops)
        options.loops = asked->loops;
    return options;
}

bool dungeon_check(const Dungeon *dungeon, Range depths, Error *error)
{
    const Layout *asked = dungeon->options.layout;
    for (int depth = depths.min; depth <= depths.max; depth++) {
        const LayoutList *planned = &dungeon->content->plans[depth].layouts;
        for (int i = 0; i < planned->count; i++) {
            const Layout *layout = asked != NULL ? asked : planned->at[i];
            const LayoutOptions options = layout_options(dungeon, depth, layout);
            if (!layout_check(layout, &options, error))
                return asked == NULL && fail(error, "floor %d: %s", depth, error->text);
        }
    }
    return true;
}

const Layout *dungeon_layout(const Dungeon *dungeon, int depth)
{
    if (dungeon->options.layout != NULL)
        return dungeon->options.layout;
    const LayoutList *planned = &dungeon->content->plans[depth].layouts;
    Rng rng = rng_stream(dungeon->seed, STREAM_PLAN, (uint64_t)depth);
    return planned->at[rng_below(&rng, planned->count)];
}

static void dig_terrain(const Builder *builder, int depth)
{
    const Layout *layout = dungeon_layout(builder->dungeon, depth);
    const LayoutOptions options = layout_options(builder->dungeon, depth, layout);
    Floor *floor = builder->floor;
    floor_reset(floor, depth, options.size);
    floor->layout = layout;

    Rng rng = builder_stream(builder, STREAM_TERRAIN);
    Site site = {floor->map, &floor->rooms, options, &rng, builder->observer};
    layout_build(layout, &site);
    /* The bounds were chosen for the plan's own layout, size and rooms. */
    if (!keeps_plan_terrain(&builder->dungeon->options))
        return;
    for (int draws = 1;
         draws < PLAN_MAX_DRAFTS && !plan_admits(builder->plan, &floor->map, floor->rooms.count);
         draws++) {
        observe(&builder->observer, STEP_REDRAW, (Rect){0}, floor->rooms.count);
        layout_build(layout, &site);
    }
}

void dungeon_build(const Dungeon *dungeon, int depth, Stage stage, Observer observer, Floor *floor)
{
    const Builder builder = {dungeon, dungeon->content, &dungeon->content->plans[depth], floor,
                             observer};
    const Drawing *drawing = dungeon->options.drawing;
    if (drawing != NULL) {
        floor_reset(floor, depth, drawing->size);
        build_drawn(&builder, drawing);
    } else {
        dig_terrain(&builder, depth);
        if (stage == STAGE_TERRAIN)
            return;
        place_start_and_stairs(&builder);
        place_pieces(&builder);
        if (stage == STAGE_WHOLE) {
            const Room *house = choose_house(&builder);
            light_floor(&builder, house);
            populate(&builder, house);
        }
    }
    map_clear(&floor->map, CELL_TAKEN);
}
