/* A finite orthogonal map in the JSON format of the Tiled editor. */
#include "print.h"

#include <stdio.h>

enum { TILE_PIXELS = 16 };

/* Tiled reads no image from within a JSON map, and draws the same cross for every tile that lacks
 * one. Open cells therefore have no tile, which lets the floor show before it has any art. */
enum { TILE_OPEN = '0', TILE_WALL = '1', TILE_UNSEEN = '2' };

static const char TILESET[] =
    "{\"firstgid\":1,\"name\":\"stairwell\",\"tilewidth\":16,\"tileheight\":16,\"tilecount\":2,"
    "\"columns\":0,\"margin\":0,\"spacing\":0,"
    "\"tiles\":[{\"id\":0,\"type\":\"wall\"},{\"id\":1,\"type\":\"unseen\"}]}";

/* Layers and objects are each numbered from 1. */
typedef struct {
    int layers, objects;
    bool layer_is_empty;
} Ids;

static void open_layer(FILE *out, Ids *ids, const char *type, const char *name)
{
    ids->layers++;
    fprintf(out,
            "%s\n{\"id\":%d,\"type\":\"%s\",\"name\":\"%s\",\"x\":0,\"y\":0,\"opacity\":1,"
            "\"visible\":true,",
            ids->layers > 1 ? "," : "", ids->layers, type, name);
}

static void print_tiles(FILE *out, const Printout *printout, Ids *ids)
{
    const Rect bounds = map_bounds(&printout->floor->map);
    open_layer(out, ids, "tilelayer", "terrain");
    fprintf(out, "\"width\":%d,\"height\":%d,\"data\":[", bounds.w, bounds.h);
    FOR_EACH_POINT (p, bounds) {
        const char glyph = printout_terrain(printout, p);
        if (p.x > 0 || p.y > 0)
            putc(',', out);
        if (p.x == 0)
            putc('\n', out);
        putc(glyph == GLYPH_WALL ? TILE_WALL : glyph == GLYPH_FLOOR ? TILE_OPEN : TILE_UNSEEN, out);
    }
    fprintf(out, "]}");
}

static void open_objects(FILE *out, Ids *ids, const char *name, const char *colour)
{
    open_layer(out, ids, "objectgroup", name);
    fprintf(out, "\"color\":\"%s\",\"draworder\":\"topdown\",\"objects\":[", colour);
    ids->layer_is_empty = true;
}

static void print_object(FILE *out, Ids *ids, const char *type, const char *name, Rect box)
{
    fprintf(out,
            "%s\n{\"id\":%d,\"type\":\"%s\",\"name\":\"%s\",\"x\":%d,\"y\":%d,\"width\":%d,"
            "\"height\":%d,\"rotation\":0,\"visible\":true}",
            ids->layer_is_empty ? "" : ",", ++ids->objects, type, name, box.x * TILE_PIXELS,
            box.y * TILE_PIXELS, box.w * TILE_PIXELS, box.h * TILE_PIXELS);
    ids->layer_is_empty = false;
}

static void print_rooms(FILE *out, const Printout *printout, Ids *ids)
{
    const Floor *floor = printout->floor;
    open_objects(out, ids, "rooms", "#c8a86b");
    for (int i = 0; i < floor->rooms.count; i++) {
        const Room *room = &floor->rooms.at[i];
        if (!printout->in_sight || map_count(&floor->map, room->box, CELL_IN_SIGHT) > 0)
            print_object(out, ids, "room", SHAPE_NAMES[room->shape], room->box);
    }
    fprintf(out, "]}");
}

static void print_marks(FILE *out, const Printout *printout, Ids *ids)
{
    static const struct {
        const char *layer, *type, *colour;
    } KINDS[] = {
        [MARK_ITEM] = {"items", "item", "#2eb872"},
        [MARK_MONSTER] = {"monsters", "monster", "#e5484d"},
        [MARK_START] = {"start", "start", "#3e8bff"},
        [MARK_STAIRS] = {"stairs", "stairs", "#b06cf0"},
    };
    const Marks marks = printout_marks(printout);
    const Mark *mark = marks.at;
    int left = marks.count;
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        open_objects(out, ids, KINDS[kind].layer, KINDS[kind].colour);
        for (; left > 0 && mark->kind == (MarkKind)kind; mark++, left--)
            print_object(out, ids, KINDS[kind].type, mark->id, rect_around(mark->at, 0));
        fprintf(out, "]}");
    }
    free(marks.at);
}

void print_tiled(FILE *out, const Printout *printout, const Seed *seed)
{
    const Floor *floor = printout->floor;
    fprintf(out,
            "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\","
            "\"renderorder\":\"right-down\",\"infinite\":false,\n\"width\":%d,\"height\":%d,"
            "\"tilewidth\":%d,\"tileheight\":%d,\"backgroundcolor\":\"#1c1813\",\n",
            floor->map.width, floor->map.height, TILE_PIXELS, TILE_PIXELS);
    fprintf(out, "\"properties\":[{\"name\":\"seed\",\"type\":\"string\",\"value\":");
    print_json_string(out, seed->text);
    fprintf(out,
            "},{\"name\":\"floor\",\"type\":\"int\",\"value\":%d},"
            "{\"name\":\"layout\",\"type\":\"string\",\"value\":\"%s\"}],\n",
            floor->depth, floor_layout_name(floor));
    fprintf(out, "\"tilesets\":[%s],\n\"layers\":[", TILESET);

    Ids ids = {0};
    print_tiles(out, printout, &ids);
    if (!printout->bare) {
        print_rooms(out, printout, &ids);
        print_marks(out, printout, &ids);
    }
    fprintf(out, "],\n\"nextlayerid\":%d,\"nextobjectid\":%d}\n", ids.layers + 1, ids.objects + 1);
}
