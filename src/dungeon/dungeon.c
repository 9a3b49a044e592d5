#include "dungeon/dungeon.h"

#include "pieces.h"
#include "sites.h"

static bool keeps_plan_terrain(const FloorOptions *options)
{
    return options->layout == NULL && options->size.width == 0 && options->room_size.min == 0;
}

bool floor_options_follow_plan(const FloorOptions *options)
{
    return keeps_plan_terrain(options) && !options->has_shapes && !options->has_loops &&
           options->drawing == NULL;
}

static LayoutOptions layout_options(const FloorOptions *asked, const Terrain *terrain)
{
    LayoutOptions options = terrain_options(terrain);
    if (asked->layout != NULL)
        options = (LayoutOptions){.size = {SCREEN_MAP_WIDTH, SCREEN_MAP_HEIGHT},
                                  .room_size = asked->layout->room_size};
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
        const TerrainList *planned = &dungeon->content->plans[depth].layouts;
        for (int i = 0; i < planned->count; i++) {
            const Layout *layout = asked != NULL ? asked : planned->at[i].layout;
            const LayoutOptions options = layout_options(&dungeon->options, &planned->at[i]);
            if (!layout_check(layout, &options, error))
                return asked == NULL && fail(error, "floor %d: %s", depth, error->text);
        }
    }
    return true;
}

const Layout *dungeon_layout(const Dungeon *dungeon, int depth)
{
    const Layout *asked = dungeon->options.layout;
    return asked != NULL ? asked : dungeon_terrain(dungeon, depth)->layout;
}

static void dig_terrain(const Builder *builder, int depth)
{
    const FloorOptions *asked = &builder->dungeon->options;
    const Layout *layout = asked->layout != NULL ? asked->layout : builder->terrain->layout;
    const LayoutOptions options = layout_options(asked, builder->terrain);
    Floor *floor = builder->floor;
    floor_reset(floor, depth, options.size);
    floor->layout = layout;

    Rng rng = builder_stream(builder, STREAM_TERRAIN);
    Site site = {floor->map, &floor->rooms, options, &rng, builder->observer};
    layout_build(layout, &site);
    /* The bounds were chosen for the plan's own layout, size and rooms. */
    if (!keeps_plan_terrain(asked))
        return;
    for (int draws = 1; draws < PLAN_MAX_DRAFTS &&
                        !terrain_admits(builder->terrain, &floor->map, floor->rooms.count);
         draws++) {
        observe(&builder->observer, STEP_REDRAW, (Rect){0}, floor->rooms.count);
        layout_build(layout, &site);
    }
}

static void furnish(const Builder *builder, Stage stage)
{
    Floor *floor = builder->floor;
    floor->twist = dungeon_twist(builder->dungeon, floor->depth);
    place_start_and_stairs(builder);
    const Room *house = NULL;
    /* A floor that is to have a monster house keeps its rooms for that. */
    if (dungeon_wants_house(builder->dungeon, floor->depth))
        house = choose_house(builder);
    else
        place_pieces(builder);
    place_lair(builder);
    place_stands(builder, house);
    dress_floor(builder, house);
    if (stage == STAGE_WHOLE) {
        light_floor(builder, house);
        populate(builder, house);
    }
    measure_walk(floor);
}

void dungeon_build(const Dungeon *dungeon, int depth, Stage stage, Observer observer, Floor *floor)
{
    const Plan *plan = &dungeon->content->plans[depth];
    const Terrain *terrain =
        dungeon->options.layout != NULL ? &plan->layouts.at[0] : dungeon_terrain(dungeon, depth);
    Builder builder = {dungeon, dungeon->content, plan, terrain, floor, .observer = observer};
    if (stage == STAGE_WHOLE)
        deal_species(dungeon, builder.dealt);
    const Drawing *drawing = dungeon->options.drawing;
    if (drawing != NULL) {
        floor_reset(floor, depth, drawing->size);
        build_drawn(&builder, drawing);
    } else {
        dig_terrain(&builder, depth);
        if (stage == STAGE_TERRAIN)
            return;
        furnish(&builder, stage);
    }
    map_clear(&floor->map, CELL_TAKEN);
}
