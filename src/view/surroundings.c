/* The map in words, for those who do not see it. */
#include "view/describe.h"
#include "view/foresight.h"
#include "view/wording.h"

enum { MAX_DOORWAYS = 4 };

Text describe_offset(const View *view, Point p)
{
    const int across = p.x - view->hero.at.x;
    const int down = p.y - view->hero.at.y;
    const char *sideways = DIRECTION_WORDING[across > 0 ? EAST : WEST];
    const char *upright = DIRECTION_WORDING[down > 0 ? SOUTH : NORTH];
    if (across != 0 && down != 0)
        return SAY(OFFSETS, .n = abs(down), .text = upright, .m = abs(across), .other = sideways);
    if (across == 0 && down == 0)
        return SAY_PLAIN(HERE);
    return SAY(OFFSET, .n = abs(across + down), .text = across != 0 ? sideways : upright);
}

static void add_at(const View *view, Point p, Phrase form, Blanks blanks, Page *page)
{
    const Text where = describe_offset(view, p);
    blanks.where = where.at;
    page_add(page, TONE_PLAIN, text_fill(phrase(form), blanks));
}

/* Lists the directions that the hero can step in, and returns how many there are. */
static int list_steps(const View *view, bool only_safe, Text *list)
{
    int count = 0;
    *list = (Text){""};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Command step = {.kind = COMMAND_MOVE, .direction = (Direction)direction};
        if (only_safe
                ? foresee_safe_step(view, step.direction)
                : foresee_allowed(view, step) &&
                      view_monster_at(view, point_step(view->hero.at, step.direction)) == NULL) {
            text_add_to_list(list, DIRECTION_WORDING[direction]);
            count++;
        }
    }
    return count;
}

/* Where a corridor meets a room. */
static bool is_doorway(const Map *map, Point p)
{
    if (!map_has(map, p, CELL_OPEN) || !map_is_corridor(map, p))
        return false;
    for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
        const Point near = point_step(p, (Direction)direction);
        if (map_has(map, near, CELL_OPEN) && !map_is_corridor(map, near))
            return true;
    }
    return false;
}

/* Nearest first. */
static void add_doorways(const View *view, Page *page)
{
    const Map map = view_map(view);
    const Rect bounds = map_bounds(&map);
    const Point hero = view->hero.at;
    Point nearest[MAX_DOORWAYS + 1];
    int count = 0;
    FOR_EACH_POINT (p, bounds) {
        if (!view_sees(view, p) || !is_doorway(&map, p) || view_has(view, p, CELL_NO_FOOTING))
            continue;
        int place = count;
        for (; place > 0 && point_distance(nearest[place - 1], hero) > point_distance(p, hero);
             place--)
            nearest[place] = nearest[place - 1];
        nearest[place] = p;
        count = min_int(count + 1, MAX_DOORWAYS);
    }
    for (int i = 0; i < count; i++)
        add_at(view, nearest[i], SAY_AROUND_DOORWAY, (Blanks){0}, page);
}

/* The cells in view that are of one sort. */
typedef struct {
    int count;
    Point nearest;
} Patch;

static void add_to_patch(const View *view, Patch *patch, Point p)
{
    const Point hero = view->hero.at;
    if (patch->count++ == 0 ||
        point_distance_squared(p, hero) < point_distance_squared(patch->nearest, hero))
        patch->nearest = p;
}

static void add_grounds(const View *view, Page *page)
{
    const Rect bounds = {0, 0, view->size.width, view->size.height};
    Patch patches[MAX_GROUNDS] = {0};
    Patch catching = {0};
    FOR_EACH_POINT (p, bounds) {
        if (view_sees(view, p))
            add_to_patch(view, &patches[view_ground(view, p)->first], p);
        if (view_ground(view, p)->burns && foresee_fire(view, p))
            add_to_patch(view, &catching, p);
    }
    if (catching.count > 0)
        add_at(view, catching.nearest, SAY_AROUND_CATCHES, (Blanks){0}, page);
    for (int id = PLAIN_GROUND + 1; id < MAX_GROUNDS; id++)
        if (patches[id].count > 0)
            add_at(view, patches[id].nearest,
                   patches[id].count > 1 ? SAY_AROUND_GROUNDS : SAY_AROUND_GROUND,
                   (Blanks){.other = view->content->grounds[id].name, .n = patches[id].count},
                   page);
}

static void add_ways(const View *view, Page *page)
{
    add_doorways(view, page);
    Text list;
    const int open = list_steps(view, false, &list);
    page_add(page, TONE_PLAIN,
             open == DIRECTION_COUNT ? SAY_PLAIN(AROUND_ALL_OPEN)
             : open == 0             ? SAY_PLAIN(AROUND_SHUT_IN)
                                     : SAY(AROUND_OPEN, .text = list.at));
}

void describe_surroundings(const View *view, Page *page)
{
    if (view_is_danger(view, view->hero.at) || foresee_burning(view, view->hero.at)) {
        const Text damage = range_text(foresee_staying(view));
        Text list;
        const int safe = list_steps(view, true, &list);
        page_add(page, TONE_BAD,
                 text_fill(phrase(safe > 0 ? SAY_AROUND_SAFE : SAY_AROUND_TRAPPED),
                           (Blanks){.text = list.at, .other = damage.at}));
    }
    for (int i = 0; i < view->monster_count; i++) {
        const SeenCreature *monster = &view->monsters[i];
        const Text name = species_label(view_species(view, monster));
        add_at(view, monster->at, SAY_AROUND_MONSTER,
               (Blanks){.monster = name.at, .text = monster_state(monster)}, page);
    }
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++) {
        const Text name = item_label(view->content, &loot->item);
        const Text label = loot->price > 0 ? SAY(PRICED, .item = name.at, .n = loot->price) : name;
        if (view_sees(view, loot->at))
            add_at(view, loot->at, SAY_AROUND_ITEM, (Blanks){.item = label.at}, page);
    }
    for (const Lair *lair = view->lairs; lair < view->lairs + view->lair_count; lair++) {
        const Rect box = lair->box;
        const Point nearest = {clamp(view->hero.at.x, box.x, box.x + box.w - 1),
                               clamp(view->hero.at.y, box.y, box.y + box.h - 1)};
        if (view_sees(view, nearest))
            add_at(view, nearest, SAY_AROUND_LAIR, (Blanks){0}, page);
    }
    if (view->knows_stairs)
        add_at(view, view->stairs, phrase_here(view, SAY_AROUND_STAIRS), (Blanks){0}, page);
    add_grounds(view, page);
    add_ways(view, page);
}
