#include "terrains.h"

#include "base/parse.h"
#include "base/text.h"

static const Terrain PLAIN_TERRAIN = {.size = {SCREEN_MAP_WIDTH, SCREEN_MAP_HEIGHT},
                                      .rooms = {0, PLAY_MAX_CELLS},
                                      .open = {0, 100},
                                      .house = true};

bool parse_floor_size(void *context, const char *text, void *value, Error *error)
{
    (void)context;
    return parse_size(text, (Size){PLAY_MAX_WIDTH, PLAY_MAX_HEIGHT}, value) ||
           fail(error, "size must be WIDTHxHEIGHT, up to %dx%d, not '%s'", PLAY_MAX_WIDTH,
                PLAY_MAX_HEIGHT, text);
}

static const Terrain *find_terrain(const Content *content, const char *id)
{
    for (int i = 0; i < content->terrain_count; i++)
        if (text_same_name(content->terrains[i].id, id))
            return &content->terrains[i];
    return NULL;
}

bool parse_layouts(void *context, const char *text, void *value, Error *error)
{
    const Content *content = ((const Loader *)context)->content;
    TerrainList *list = value;
    Words words;
    if (!split_list(text, "layouts", COUNT_OF(list->at), &words, error))
        return false;
    for (int i = 0; i < words.count; i++) {
        const Terrain *named = find_terrain(content, words.at[i]);
        Terrain *terrain = &list->at[list->count++];
        *terrain = named != NULL ? *named : PLAIN_TERRAIN;
        if (named == NULL && !layout_find(words.at[i], &terrain->layout, error))
            return content->terrain_count > 0 &&
                   fail(error, "%s, or a [terrain] further up", error->text);
    }
    return list->count > 0 || fail(error, "layouts must name at least one");
}

static bool parse_layout(void *context, const char *text, void *value, Error *error)
{
    (void)context;
    return layout_find(text, value, error);
}

static const Field FIELDS[] = {
    {KEY(Terrain, layout), FIELD_CUSTOM, .parse = parse_layout, .required = true},
    TERRAIN_FIELDS,
    {KEY(Terrain, house), FIELD_SWITCH},
    {0},
};

bool open_terrain(Loader *loader, const char *id, Error *error)
{
    Content *content = loader->content;
    for (int i = 0; i < layout_count(); i++)
        if (text_same_name(id, layout_at(i)->name))
            return fail(error, "'%s' is a layout; give the terrain another name", id);
    if (find_terrain(content, id) != NULL)
        return fail(error, "duplicate section [terrain %s]", id);
    if (content->terrain_count == MAX_TERRAINS)
        return fail(error, "too many terrains; the limit is %d", MAX_TERRAINS);
    Terrain *terrain = &content->terrains[content->terrain_count++];
    *terrain = PLAIN_TERRAIN;
    loader->record = (Record){.fields = FIELDS, .values = terrain};
    return read_id(id, terrain->id, error);
}

bool is_terrain_open(const Loader *loader)
{
    return loader->record.fields == FIELDS;
}

/* Whether a bound is ever met shows only in digging, so this digs until one draft meets both. */
static bool check_bounds(Loader *loader, const Terrain *terrain, Error *error)
{
    enum { DRAFTS = 4 * PLAN_MAX_DRAFTS };
    Cell cells[PLAY_MAX_CELLS];
    Rooms rooms = {0};
    Rng rng = {0};
    Site site = {.map = {terrain->size.width, terrain->size.height, cells},
                 .rooms = &rooms,
                 .options = terrain_options(terrain),
                 .rng = &rng};
    bool met = false;
    bool rooms_met = false;
    for (int draft = 0; draft < DRAFTS && !met; draft++) {
        layout_build(terrain->layout, &site);
        met = terrain_admits(terrain, &site.map, rooms.count);
        rooms_met |= range_holds(terrain->rooms, rooms.count);
    }
    free(rooms.at);
    const char *key = rooms_met ? "open" : "rooms";
    blame_key(loader, key);
    return met ||
           fail(error, "%s at %dx%d did not meet this bound on %s in %d drafts",
                terrain->layout->name, terrain->size.width, terrain->size.height, key, DRAFTS);
}

bool check_terrain(Loader *loader, const Terrain *terrain, Error *error)
{
    const LayoutOptions options = terrain_options(terrain);
    blame_key(loader, record_line(&loader->record, "room_size") != 0 ? "room_size" : "size");
    /* Digging would slow every launch. A test makes sure of the built-in bounds instead. */
    return layout_check(terrain->layout, &options, error) &&
           (loader->is_builtin || loader->is_format_1 || check_bounds(loader, terrain, error));
}

#define LAY_OVER(member) \
    terrain->member =    \
        record_line(&loader->record, #member) != 0 ? plan->given.member : terrain->member

bool settle_terrains(Loader *loader, Plan *plan, Error *error)
{
    for (int i = 0; i < plan->layouts.count; i++) {
        Terrain *terrain = &plan->layouts.at[i];
        LAY_OVER(size);
        LAY_OVER(room_size);
        LAY_OVER(shapes);
        LAY_OVER(loops);
        LAY_OVER(rooms);
        LAY_OVER(open);
        if (!check_terrain(loader, terrain, error))
            return false;
    }
    return true;
}
