/* One line a floor. Ids and the names of layouts and shapes hold nothing that needs escaping. */
#include "print.h"

#include <jansson.h>
#include <stdio.h>

void print_json_string(FILE *out, const char *text)
{
    json_t *string = json_string(text);
    json_dumpf(string, out, JSON_ENCODE_ANY);
    json_decref(string);
}

static void print_rows(FILE *out, const Printout *printout)
{
    Printout terrain = *printout;
    terrain.bare = true;
    Sheet sheet = printout_sheet(&terrain);
    const int width = sheet.size.width;
    fprintf(out, ",\"rows\":[");
    for (int y = 0; y < sheet.size.height; y++)
        fprintf(out, "%s\"%.*s\"", y > 0 ? "," : "", width, &sheet.glyphs[y * width]);
    putc(']', out);
    sheet_free(&sheet);
}

static void print_rooms(FILE *out, const Rooms *rooms)
{
    fprintf(out, ",\"rooms\":[");
    for (int i = 0; i < rooms->count; i++) {
        const Rect box = rooms->at[i].box;
        fprintf(out, "%s{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d,\"shape\":\"%s\"}", i > 0 ? "," : "",
                box.x, box.y, box.w, box.h, SHAPE_NAMES[rooms->at[i].shape]);
    }
    putc(']', out);
}

static void print_marks(FILE *out, const char *key, const Marks *marks, MarkKind kind)
{
    const char *comma = "";
    fprintf(out, ",\"%s\":[", key);
    for (int i = 0; i < marks->count; i++) {
        const Mark *mark = &marks->at[i];
        if (mark->kind == kind) {
            fprintf(out, "%s{\"id\":\"%s\",\"at\":[%d,%d]}", comma, mark->id, mark->at.x,
                    mark->at.y);
            comma = ",";
        }
    }
    putc(']', out);
}

void print_json(FILE *out, const Printout *printout, const Seed *seed)
{
    const Floor *floor = printout->floor;
    fprintf(out, "{\"seed\":");
    print_json_string(out, seed->text);
    fprintf(out, ",\"floor\":%d,\"layout\":\"%s\",\"width\":%d,\"height\":%d", floor->depth,
            floor_layout_name(floor), floor->map.width, floor->map.height);
    print_rows(out, printout);
    print_rooms(out, &floor->rooms);
    fprintf(out, ",\"start\":[%d,%d],\"stairs\":[%d,%d],\"walk\":%d,\"house\":%s", floor->start.x,
            floor->start.y, floor->stairs.x, floor->stairs.y, floor->walk,
            floor_has_house(floor) ? "true" : "false");
    const Marks marks = printout_marks(printout);
    print_marks(out, "monsters", &marks, MARK_MONSTER);
    print_marks(out, "items", &marks, MARK_ITEM);
    free(marks.at);
    fputs("}\n", out);
}
