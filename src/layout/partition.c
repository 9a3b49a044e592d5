#include "partition.h"

bool can_be_partitioned(int length, Range sides)
{
    /* If a part too long to keep is always long enough to cut, there is nothing to work out. */
    if (sides.max >= 2 * sides.min)
        return length >= sides.min;
    const int fewest = divide_up(length + 1, sides.max + 1);
    return fewest * (sides.min + 1) <= length + 1;
}

/* The limit on area is drawn each time, so that large parts lie among small ones. */
static bool wants_cut(Rng *rng, Rect area, Range sides)
{
    const int longer = max_int(area.w, area.h);
    const int limit = sides.min * sides.max * 3 / 2;
    if (longer > sides.max)
        return true;
    return longer > 2 * sides.min && area.w * area.h > rng_between(rng, limit, limit * 5 / 4);
}

/* A terminal's cells are tall, so parts should be about twice as many cells wide as high. */
static Axis choose_axis(Rng *rng, Rect area, Range sides)
{
    if (area.w <= 2 * sides.min)
        return AXIS_Y;
    if (area.h <= 2 * sides.min)
        return AXIS_X;
    return area.w > rng_between(rng, area.h, 3 * area.h) ? AXIS_X : AXIS_Y;
}

static int choose_offset(Rng *rng, int length, Range sides)
{
    const Range offsets = {sides.min, length - sides.min - 1};
    int offset = rng_in(rng, offsets);
    while (!can_be_partitioned(offset, sides) || !can_be_partitioned(length - offset - 1, sides))
        offset = offset < offsets.max ? offset + 1 : offsets.min;
    return offset;
}

Partition partition(Site *site, Rect area, Range sides)
{
    Partition tree = {0};
    Rng rng = *site->rng; /* A copy can stay in a register. */
    LIST_ADD(&tree.parts, (Part){.area = area});
    for (int i = 0; i < tree.parts.count; i++) {
        const Rect whole = tree.parts.at[i].area;
        if (i > 0 && !wants_cut(&rng, whole, sides)) {
            LIST_ADD(&tree.whole, i);
            continue;
        }
        const Axis axis = choose_axis(&rng, whole, sides);
        const Cut cut = cut_rect(whole, axis, choose_offset(&rng, rect_side(whole, axis), sides));
        tree.parts.at[i] = (Part){whole, tree.parts.count, axis, rect_span(cut.line, axis).min};
        LIST_ADD(&tree.cut, i);
        LIST_ADD(&tree.parts, (Part){.area = cut.before});
        LIST_ADD(&tree.parts, (Part){.area = cut.after});
        observe(&site->observer, STEP_CUT, cut.line, 0);
    }
    *site->rng = rng;
    return tree;
}

void partition_free(Partition *tree)
{
    free(tree->parts.at);
    free(tree->whole.at);
    free(tree->cut.at);
}
