/* One line a floor. Ids and the names of layouts and shapes hold nothing that needs escaping. */
#include "print.h"

#include <jansson.h>
#include <stdio.h>

void print_json_string(const char *text)
{
    json_t *string = json_string(text);
    json_dumpf(string, stdout, JSON_ENCODE_ANY);
    json_decref(string);
}

static void print_rows(const Printout *printout)
{
    Printout terrain = *printout;
    terrain.bare = true;
    Sheet sheet = printout_sheet(&terrain);
    const int width = sheet.size.width;
    printf(",\"rows\":[");
    for (int y = 0; y < sheet.size.height; y++)
        printf("%s\"%.*s\"", y > 0 ? "," : "", width, &sheet.glyphs[y * width]);
    putchar(']');
    sheet_free(&sheet);
}

static void print_rooms(const Rooms *rooms)
{
    printf(",\"rooms\":[");
    for (int i = 0; i < rooms->count; i++) {
        const Rect box = rooms->at[i].box;
        printf("%s{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d,\"shape\":\"%s\"}", i > 0 ? "," : "", box.x,
               box.y, box.w, box.h, SHAPE_NAMES[rooms->at[i].shape]);
    }
    putchar(']');
}

static void print_marks(const char *key, const Marks *marks, MarkKind kind)
{
    const char *comma = "";
    printf(",\"%s\":[", key);
    for (int i = 0; i < marks->count; i++) {
        const Mark *mark = &marks->at[i];
        if (mark->kind == kind) {
            printf("%s{\"id\":\"%s\",\"at\":[%d,%d]}", comma, mark->id, mark->at.x, mark->at.y);
            comma = ",";
        }
    }
    putchar(']');
}

void print_json(const Printout *printout, const Seed *seed)
{
    const Floor *floor = printout->floor;
    printf("{\"seed\":");
    print_json_string(seed->text);
    printf(",\"floor\":%d,\"layout\":\"%s\",\"width\":%d,\"height\":%d", floor->depth,
           floor_layout_name(floor), floor->map.width, floor->map.height);
    print_rows(printout);
    print_rooms(&floor->rooms);
    printf(",\"start\":[%d,%d],\"stairs\":[%d,%d],\"walk\":%d,\"house\":%s", floor->start.x,
           floor->start.y, floor->stairs.x, floor->stairs.y, floor->walk,
           floor_has_house(floor) ? "true" : "false");
    const Marks marks = printout_marks(printout);
    print_marks("monsters", &marks, MARK_MONSTER);
    print_marks("items", &marks, MARK_ITEM);
    free(marks.at);
    puts("}");
}
