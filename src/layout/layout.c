#include "layout/layout.h"

#include "base/text.h"
#include "layouts.h"
#include "passes.h"

#include <string.h>

static const Layout *const LAYOUTS[] = {&LAYOUT_STREETS, &LAYOUT_CHAIN, &LAYOUT_BSP,  &LAYOUT_GRID,
                                        &LAYOUT_HALL,    &LAYOUT_SUITE, &LAYOUT_MAZE, &LAYOUT_CAVE};

const char *const SHAPE_NAMES[] = {"rectangle", "round", "irregular", "mixed", NULL};

int layout_count(void)
{
    return COUNT_OF(LAYOUTS);
}

const Layout *layout_at(int index)
{
    return LAYOUTS[index];
}

bool layout_find(const char *name, const Layout **layout, Error *error)
{
    for (int i = 0; i < layout_count(); i++) {
        if (text_same_name(name, LAYOUTS[i]->name)) {
            *layout = LAYOUTS[i];
            return true;
        }
    }
    char known[256] = "";
    for (int i = 0; i < layout_count(); i++)
        text_list_add(known, sizeof known, LAYOUTS[i]->name);
    return fail(error, "unknown layout '%.60s'; the layouts are %s", name, known);
}

bool layout_check(const Layout *layout, const LayoutOptions *options, Error *error)
{
    const int least_side = max_int(LEAST_ROOM_SIDE, layout->least_room_side);
    if (options->room_size.min < least_side)
        return fail(error, "rooms of side %d are too small for %s; its minimum is %d",
                    options->room_size.min, layout->name, least_side);
    const Size size = options->size;
    const Size least = layout->min_size(options->room_size);
    if (size.width < least.width || size.height < least.height)
        return fail(error, "size %dx%d is too small for %s; its minimum is %dx%d", size.width,
                    size.height, layout->name, least.width, least.height);
    return true;
}

void layout_build(const Layout *layout, Site *site)
{
    memset(site->map.cells, 0, (size_t)map_area(&site->map));
    site->rooms->count = 0;
    observe(&site->observer, STEP_SOLID, (Rect){0}, 0);
    layout->dig(site);
    add_loops(site);
    shape_rooms(site);
    if (layout->furnish != NULL)
        layout->furnish(site);
}
