#include "json_line.h"
#include "print.h"

static json_t *rows_json(const Printout *printout)
{
    const Map *map = &printout->floor->map;
    Printout terrain = *printout;
    terrain.bare = true;
    char *glyphs = printout_glyphs(&terrain);
    json_t *rows = json_array();
    for (int y = 0; y < map->height; y++)
        json_array_append_new(
            rows, json_stringn_nocheck(glyphs + y * (map->width + 1), (size_t)map->width));
    free(glyphs);
    return rows;
}

static json_t *rooms_json(const Rooms *rooms)
{
    json_t *list = json_array();
    for (int i = 0; i < rooms->count; i++) {
        const Rect box = rooms->at[i].box;
        json_array_append_new(list,
                              json_pack("{sisisisiss}", "x", box.x, "y", box.y, "w", box.w, "h",
                                        box.h, "shape", SHAPE_NAMES[rooms->at[i].shape]));
    }
    return list;
}

static void add_thing(const Printout *printout, json_t *list, const char *id, Point at)
{
    if (!printout->bare && printout_shows(printout, at))
        json_array_append_new(list, json_pack("{sss[ii]}", "id", id, "at", at.x, at.y));
}

void print_json(const Printout *printout)
{
    const Floor *floor = printout->floor;
    const Content *content = printout->content;
    json_t *monsters = json_array();
    for (int i = 0; i < floor->monsters.count; i++)
        add_thing(printout, monsters, content->species[floor->monsters.at[i].species].id,
                  floor->monsters.at[i].at);
    json_t *items = json_array();
    for (int i = 0; i < floor->items.count; i++)
        add_thing(printout, items, content->kinds[floor->items.at[i].item.kind].id,
                  floor->items.at[i].at);

    put_json_line(json_pack(
        "{ss si ss si si so so s[ii] s[ii] si sb so so}", "seed", printout->seed->text, "floor",
        floor->depth, "layout", floor_layout_name(floor), "width", floor->map.width, "height",
        floor->map.height, "rows", rows_json(printout), "rooms", rooms_json(&floor->rooms), "start",
        floor->start.x, floor->start.y, "stairs", floor->stairs.x, floor->stairs.y, "walk",
        floor->walk, "house", floor_has_house(floor), "monsters", monsters, "items", items));
}
