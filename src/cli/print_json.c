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

/* Takes the sheet, and frees it. */
static void print_rows(FILE *out, const char *key, Sheet sheet)
{
    char row[2 * MAP_MAX_SIDE + sizeof ",\"\""];
    const char *glyph = sheet.glyphs;
    fprintf(out, ",\"%s\":[", key);
    for (int y = 0; y < sheet.size.height; y++) {
        size_t length = 0;
        if (y > 0)
            row[length++] = ',';
        row[length++] = '"';
        for (int x = 0; x < sheet.size.width; x++) {
            if (*glyph == '"' || *glyph == '\\')
                row[length++] = '\\';
            row[length++] = *glyph++;
        }
        row[length++] = '"';
        fwrite(row, 1, length, out);
    }
    putc(']', out);
    sheet_free(&sheet);
}

static void print_grids(FILE *out, const Printout *printout)
{
    const Map *map = &printout->floor->map;
    Printout shown = *printout;
    shown.bare = true;
    print_rows(out, "rows", printout_ground_sheet(&shown));
    const Sheet light = printout_ground_sheet(&shown);
    for (int i = 0, area = map_area(map); i < area; i++)
        light.glyphs[i] =
            (char)(light.glyphs[i] == ' ' ? ' ' : '0' + ((map->cells[i] & CELL_LIT) != 0));
    print_rows(out, "ground", printout_ground_sheet(printout));
    print_rows(out, "lit", light);
}

/* The object is left open. */
static void print_box(FILE *out, int index, Rect box)
{
    fprintf(out, "%s{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d", index > 0 ? "," : "", box.x, box.y,
            box.w, box.h);
}

static void print_boxes(FILE *out, const Content *content, const Floor *floor)
{
    fprintf(out, ",\"rooms\":[");
    for (int i = 0; i < floor->rooms.count; i++) {
        print_box(out, i, floor->rooms.at[i].box);
        fprintf(out, ",\"shape\":\"%s\"}", SHAPE_NAMES[floor->rooms.at[i].shape]);
    }
    fprintf(out, "],\"pieces\":[");
    for (int i = 0; i < floor->pieces.count; i++) {
        print_box(out, i, floor->pieces.at[i].box);
        fprintf(out, ",\"id\":\"%s\"}", content->pieces[floor->pieces.at[i].id].id);
    }
    fprintf(out, "],\"lairs\":[");
    for (int i = 0; i < floor->lairs.count; i++) {
        print_box(out, i, floor->lairs.at[i].box);
        putc('}', out);
    }
    putc(']', out);
}

/* The keys that only some have. */
static void print_details(FILE *out, const Content *content, const Mark *mark)
{
    if (mark->item != NULL && mark->item->price > 0)
        fprintf(out, ",\"price\":%d", mark->item->price);
    if (mark->item != NULL && mark->item->offer)
        fputs(",\"offer\":true", out);
    if (mark->monster != NULL && content->species[mark->monster->species].boss)
        fputs(",\"boss\":true", out);
    if (mark->monster != NULL && mark->monster->carried.kind != NO_KIND)
        fprintf(out, ",\"carries\":\"%s\"", content->kinds[mark->monster->carried.kind].id);
}

static void print_marks(FILE *out, const Content *content, const char *key, const Marks *marks,
                        MarkKind kind)
{
    const char *comma = "";
    fprintf(out, ",\"%s\":[", key);
    for (int i = 0; i < marks->count; i++) {
        const Mark *mark = &marks->at[i];
        if (mark->kind == kind) {
            fprintf(out, "%s{\"id\":\"%s\",\"at\":[%d,%d]", comma, mark->id, mark->at.x,
                    mark->at.y);
            print_details(out, content, mark);
            putc('}', out);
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
    if (floor->twist != NO_TWIST)
        fprintf(out, ",\"twist\":\"%s\"", printout->content->twists[floor->twist].id);
    else
        fputs(",\"twist\":null", out);
    print_grids(out, printout);
    print_boxes(out, printout->content, floor);
    fprintf(out, ",\"start\":[%d,%d],\"stairs\":[%d,%d],\"walk\":%d,\"house\":%s", floor->start.x,
            floor->start.y, floor->stairs.x, floor->stairs.y, floor->walk,
            floor_has_house(floor) ? "true" : "false");
    const Marks marks = printout_marks(printout);
    print_marks(out, printout->content, "monsters", &marks, MARK_MONSTER);
    print_marks(out, printout->content, "items", &marks, MARK_ITEM);
    free(marks.at);
    fputs("}\n", out);
}
