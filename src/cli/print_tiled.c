/* A finite orthogonal map in the JSON format of the Tiled editor.
 *
 * Tiled reads no image from within a JSON map, and draws a red cross for every tile that lacks one.
 * So the tiles, which are for programs, lie in a hidden layer. What a person sees is a picture of
 * the same terrain, in which each cell is a text object that holds its glyph. */
#include "print.h"

#include <stdio.h>

enum {
    TILE_PIXELS = 16,
    MOST_PICTURED_CELLS = 250 * 250, /* Keeps the picture to about 12 MB. */
};

/* A kind of cell. */
typedef struct {
    char glyph;
    const char *name;
    const char *colour; /* NULL to leave it out of the picture. */
} Tile;

/* A tile's place here is its number, where 0 means none. The kinds of ground follow. */
static const Tile TERRAIN[] = {
    {GLYPH_FLOOR, "floor", "#a39a84"},
    {GLYPH_WALL, "wall", "#a8834a"},
    {' ', "unseen", NULL},
};

/* Layers and objects are each numbered from 1. */
typedef struct {
    int layers, objects;
    bool layer_is_empty;
} Ids;

/* The number of a row of ground's tile, which the states of a kind share. */
static int ground_tile(const Content *content, int ground)
{
    int tile = COUNT_OF(TERRAIN) - 1;
    for (int id = 1; id <= ground; id++)
        tile += content->grounds[id].first == id;
    return tile;
}

static int number_at(const Printout *printout, Point at)
{
    const Ground *ground = printout_ground(printout, at);
    if (ground != NULL)
        return ground_tile(printout->content, ground->first);
    const char glyph = printout_terrain(printout, at);
    int tile = 0;
    while (tile + 1 < COUNT_OF(TERRAIN) && TERRAIN[tile].glyph != glyph)
        tile++;
    return tile;
}

static Tile tile_at(const Printout *printout, Point at)
{
    const Ground *ground = printout_ground(printout, at);
    return ground != NULL ? (Tile){ground->glyph, ground->id, INKS[ground->colour]}
                          : TERRAIN[number_at(printout, at)];
}

static void print_tile_type(FILE *out, int tile, const char *name)
{
    fprintf(out, "%s{\"id\":%d,\"type\":\"%s\"}", tile > 1 ? "," : "", tile - 1, name);
}

static void print_tileset(FILE *out, const Content *content)
{
    fprintf(out,
            "{\"firstgid\":1,\"name\":\"stairwell\",\"tilewidth\":%d,\"tileheight\":%d,"
            "\"tilecount\":%d,\"columns\":0,\"margin\":0,\"spacing\":0,\"tiles\":[",
            TILE_PIXELS, TILE_PIXELS, ground_tile(content, content->ground_end - 1));
    for (int tile = 1; tile < COUNT_OF(TERRAIN); tile++)
        print_tile_type(out, tile, TERRAIN[tile].name);
    for (int id = 1; id < content->ground_end; id++)
        if (content->grounds[id].first == id)
            print_tile_type(out, ground_tile(content, id), content->grounds[id].id);
    fprintf(out, "]}");
}

static void open_layer(FILE *out, Ids *ids, const char *type, const char *name, bool visible)
{
    ids->layers++;
    fprintf(out,
            "%s\n{\"id\":%d,\"type\":\"%s\",\"name\":\"%s\",\"x\":0,\"y\":0,\"opacity\":1,"
            "\"visible\":%s,",
            ids->layers > 1 ? "," : "", ids->layers, type, name, visible ? "true" : "false");
}

static void print_tiles(FILE *out, const Printout *printout, Ids *ids, bool visible)
{
    const Rect bounds = map_bounds(&printout->floor->map);
    open_layer(out, ids, "tilelayer", "terrain", visible);
    fprintf(out, "\"width\":%d,\"height\":%d,\"data\":[", bounds.w, bounds.h);
    FOR_EACH_POINT (p, bounds) {
        const int tile = number_at(printout, p);
        if (p.x > 0 || p.y > 0)
            putc(',', out);
        if (p.x == 0)
            putc('\n', out);
        if (tile < 10)
            putc('0' + tile, out); /* There may be four million. */
        else
            fprintf(out, "%d", tile);
    }
    fprintf(out, "]}");
}

static void open_objects(FILE *out, Ids *ids, const char *name, const char *colour)
{
    open_layer(out, ids, "objectgroup", name, true);
    fprintf(out, "\"color\":\"%s\",\"draworder\":\"topdown\",\"objects\":[", colour);
    ids->layer_is_empty = true;
}

static void open_object(FILE *out, Ids *ids, const char *type, const char *name, Rect box)
{
    fprintf(out,
            "%s\n{\"id\":%d,\"type\":\"%s\",\"name\":\"%s\",\"x\":%d,\"y\":%d,\"width\":%d,"
            "\"height\":%d,\"rotation\":0,\"visible\":true",
            ids->layer_is_empty ? "" : ",", ++ids->objects, type, name, box.x * TILE_PIXELS,
            box.y * TILE_PIXELS, box.w * TILE_PIXELS, box.h * TILE_PIXELS);
    ids->layer_is_empty = false;
}

static void print_object(FILE *out, Ids *ids, const char *type, const char *name, Rect box)
{
    open_object(out, ids, type, name, box);
    putc('}', out);
}

/* As in play, the rock behind the walls is left blank. */
static bool is_pictured(const Printout *printout, Point at)
{
    const Map *map = &printout->floor->map;
    FOR_EACH_POINT (p, rect_around(at, 1))
        if (rect_holds(map_bounds(map), p) && map_has(map, p, CELL_OPEN))
            return tile_at(printout, at).colour != NULL;
    return false;
}

/* The layer is locked, so that a click selects the room or the thing under it. */
static void print_picture(FILE *out, const Printout *printout, Ids *ids)
{
    open_objects(out, ids, "picture", "#a39a84");
    FOR_EACH_POINT (p, map_bounds(&printout->floor->map)) {
        if (!is_pictured(printout, p))
            continue;
        const Tile tile = tile_at(printout, p);
        open_object(out, ids, tile.name, "", rect_around(p, 0));
        fprintf(out, ",\"text\":{\"text\":");
        print_json_string(out, (char[]){tile.glyph, '\0'});
        fprintf(out,
                ",\"color\":\"%s\",\"bold\":true,\"halign\":\"center\",\"valign\":\"center\"}}",
                tile.colour);
    }
    fprintf(out, "],\"locked\":true}");
}

static void print_rooms(FILE *out, const Printout *printout, Ids *ids)
{
    const Floor *floor = printout->floor;
    open_objects(out, ids, "rooms", "#c8a86b");
    for (int i = 0; i < floor->rooms.count; i++) {
        const Room *room = &floor->rooms.at[i];
        bool shown = false;
        FOR_EACH_POINT (p, room->box)
            shown |= printout_terrain(printout, p) != ' ';
        if (shown)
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
    fprintf(out, "\"tilesets\":[");
    print_tileset(out, printout->content);
    fprintf(out, "],\n\"layers\":[");

    Ids ids = {0};
    const bool pictured = map_area(&floor->map) <= MOST_PICTURED_CELLS;
    print_tiles(out, printout, &ids, !pictured);
    if (!printout->bare) {
        print_rooms(out, printout, &ids);
        print_marks(out, printout, &ids);
    }
    if (pictured)
        print_picture(out, printout, &ids);
    fprintf(out, "],\n\"nextlayerid\":%d,\"nextobjectid\":%d}\n", ids.layers + 1, ids.objects + 1);
}
