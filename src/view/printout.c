#include "view/printout.h"

#include <string.h>

/* A start or stairs not yet placed lies in the corner, which is wall. */
static void add_mark(const Printout *printout, Marks *marks, Mark mark)
{
    if (printout_terrain(printout, mark.at) == GLYPH_FLOOR)
        LIST_ADD(marks, mark);
}

Marks printout_marks(const Printout *printout)
{
    const Floor *floor = printout->floor;
    Marks marks = {0};
    if (printout->bare)
        return marks;
    for (int i = 0; i < floor->items.count; i++) {
        const ItemKind *kind = &printout->content->kinds[floor->items.at[i].item.kind];
        add_mark(printout, &marks,
                 (Mark){MARK_ITEM, floor->items.at[i].at, class_glyph(kind->class), kind->colour,
                        kind->id, kind->name, .item = &floor->items.at[i]});
    }
    for (int i = 0; i < floor->monsters.count; i++) {
        const Species *species = &printout->content->species[floor->monsters.at[i].species];
        add_mark(printout, &marks,
                 (Mark){MARK_MONSTER, floor->monsters.at[i].at, species->glyph, species->colour,
                        species->id, species->name, .monster = &floor->monsters.at[i]});
    }
    add_mark(
        printout, &marks,
        (Mark){MARK_START, floor->start, GLYPH_HERO, COLOUR_WHITE, .id = "start", .name = "start"});
    add_mark(printout, &marks,
             (Mark){MARK_STAIRS, floor->stairs, GLYPH_STAIRS, COLOUR_WHITE, .id = "stairs",
                    .name = "stairs"});
    return marks;
}

/* printout_terrain for all cells, in loops so plain that the compiler does many at once. */
static void put_terrain(const Printout *printout, char *restrict glyphs)
{
    const Map map = printout->floor->map;
    for (int index = 0; index < map_area(&map); index++)
        glyphs[index] = terrain_glyph(map.cells[index]);
    for (int index = 0; printout->in_sight != NULL && index < map_area(&map); index++)
        glyphs[index] = printout_terrain(printout, map_point(&map, index));
}

Sheet printout_ground_sheet(const Printout *printout)
{
    const Map *map = &printout->floor->map;
    const size_t area = (size_t)map_area(map);
    const Sheet sheet = {
        {map->width, map->height}, reallocate(NULL, area, 1), reallocate(NULL, area, 1)};
    put_terrain(printout, sheet.glyphs);
    memset(sheet.colours, SHEET_PLAIN, area);
    if (printout->bare)
        return sheet;
    FOR_EACH_GROUND (index, printout->floor->ground, map_area(map)) {
        const Ground *ground = printout_ground(printout, map_point(map, index));
        if (ground != NULL) {
            sheet.glyphs[index] = ground->glyph;
            sheet.colours[index] = (uint8_t)ground->colour;
        }
    }
    return sheet;
}

Sheet printout_sheet(const Printout *printout)
{
    const Map *map = &printout->floor->map;
    const Sheet sheet = printout_ground_sheet(printout);
    const Marks marks = printout_marks(printout);
    for (int i = 0; i < marks.count; i++) {
        const int index = map_index(map, marks.at[i].at);
        sheet.glyphs[index] = marks.at[i].glyph;
        sheet.colours[index] = (uint8_t)marks.at[i].colour;
    }
    free(marks.at);
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->glyphs);
    free(sheet->colours);
    *sheet = (Sheet){0};
}
