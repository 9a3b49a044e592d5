#include "view/storyboard.h"

typedef struct {
    Printout printout;
    Storyboard frames;
    LIST_OF(Step) plans; /* The cuts and areas that are still to be seen. */
    int discarded;
} Recorder;

static void drop_plans_at(Recorder *recorder, Point p)
{
    int kept = 0;
    for (int i = 0; i < recorder->plans.count; i++) {
        const Step plan = recorder->plans.at[i];
        if (plan.kind != STEP_AREA || !rect_holds(plan.focus, p))
            recorder->plans.at[kept++] = plan;
    }
    recorder->plans.count = kept;
}

/* An area shows until it has its room, and a cut until the terrain is finished. */
static void update_plans(Recorder *recorder, Step step)
{
    if (step.kind == STEP_CUT || step.kind == STEP_AREA)
        LIST_ADD(&recorder->plans, step);
    else if (step.kind == STEP_ROOM)
        drop_plans_at(recorder, rect_centre(step.focus));
    else if (step.kind == STEP_REDRAW || step.kind == STEP_START)
        recorder->plans.count = 0;
}

static void draw_plan(const Map *map, Step plan, Sheet *sheet)
{
    const bool area = plan.kind == STEP_AREA;
    const char cut = plan.focus.w > plan.focus.h ? GLYPH_CUT_ACROSS : GLYPH_CUT_DOWN;
    FOR_EACH_POINT (p, plan.focus) {
        const int index = map_index(map, p);
        if (sheet->glyphs[index] == GLYPH_WALL) {
            sheet->glyphs[index] = (char)(area ? GLYPH_AREA : cut);
            sheet->colours[index] = area ? COLOUR_BLUE : COLOUR_YELLOW;
        }
    }
}

static void blank_the_dark(const Map *map, Sheet *sheet)
{
    for (int index = 0; index < map_area(map); index++)
        if (sheet->glyphs[index] == GLYPH_FLOOR && (map->cells[index] & CELL_LIT) == 0)
            sheet->glyphs[index] = ' ';
}

static void add_frame(void *context, Step step)
{
    Recorder *recorder = context;
    const Map *map = &recorder->printout.floor->map;
    if (step.kind == STEP_REDRAW) {
        storyboard_free(&recorder->frames);
        step.count = ++recorder->discarded;
    }
    update_plans(recorder, step);

    Frame frame = {.step = step, .sheet = printout_sheet(&recorder->printout)};
    for (int i = 0; i < recorder->plans.count; i++)
        draw_plan(map, recorder->plans.at[i], &frame.sheet);
    if (step.kind == STEP_LIGHT)
        blank_the_dark(map, &frame.sheet);
    frame.caption = step_caption(step, recorder->printout.content);
    LIST_ADD(&recorder->frames, frame);
}

Storyboard storyboard_record(const Dungeon *dungeon, int depth)
{
    Floor floor = {0};
    Recorder recorder = {.printout = {.content = dungeon->content, .floor = &floor}};
    dungeon_build(dungeon, depth, STAGE_WHOLE, (Observer){add_frame, &recorder}, &floor);
    free(recorder.plans.at);
    floor_free(&floor);
    return recorder.frames;
}

void storyboard_free(Storyboard *storyboard)
{
    for (int i = 0; i < storyboard->count; i++)
        sheet_free(&storyboard->at[i].sheet);
    free(storyboard->at);
    *storyboard = (Storyboard){0};
}
