/* Whether an obstacle can be walked round. As in a flood, no processor can guess which cells join
 * a list, so each is written past its end and only some are counted. */
#include "forms.h"

enum { MAX_SEARCH = 320 }; /* The cells that a search may visit. */

/* The cells from which an outline can be entered, by index. */
typedef struct {
    int at[MAX_OUTLINE * DIRECTION_COUNT];
    int count;
} Banks;

static void note_banks(const Outline *outline, Banks *banks)
{
    const Map map = outline->floor->map;
    Cell *notes = outline->notes.cells;
    int count = 0;
    for (int i = 0; i < outline->count; i++) {
        const Point from = outline->cells[i];
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point to = point_step(from, (Direction)direction);
            const int index = map_index(&map, to);
            const bool is_new =
                map_can_reach(&map, from, to) & ((notes[index] & (NOTE_MARKED | NOTE_BANK)) == 0);
            notes[index] |= (Cell)(is_new * NOTE_BANK);
            banks->at[count] = index;
            count += is_new;
        }
    }
    banks->count = count;
}

/* It takes no diagonal step, so that a way round also looks like one. */
static bool joins_banks(const Banks *banks, const Cell *notes, Map safe)
{
    const ptrdiff_t offsets[ORTHOGONAL_COUNT] = {-safe.width, 1, safe.width, -1};
    ptrdiff_t queue[MAX_SEARCH + ORTHOGONAL_COUNT];
    ptrdiff_t count = 1;
    int missing = banks->count;
    queue[0] = banks->at[banks->count - 1];
    safe.cells[queue[0]] = 0;
    for (int next = 0; next < count && count < MAX_SEARCH && missing > 0; next++) {
        const ptrdiff_t index = queue[next];
        missing -= (notes[index] & NOTE_BANK) != 0;
        for (int i = 0; i < ORTHOGONAL_COUNT; i++) {
            const ptrdiff_t near = index + offsets[i];
            queue[count] = near;
            count += safe.cells[near];
            safe.cells[near] = 0;
        }
    }
    for (int i = 0; i < count; i++)
        safe.cells[queue[i]] = CELL_OPEN;
    return missing == 0;
}

static void set_outline(const Outline *outline, const Map *safe, Cell value)
{
    for (int i = 0; i < outline->count; i++)
        *map_cell(safe, outline->cells[i]) = value;
}

bool has_way_round(const Outline *outline, const Map *safe)
{
    Cell *notes = outline->notes.cells;
    Banks banks;
    note_banks(outline, &banks);
    set_outline(outline, safe, 0);
    const bool joined = banks.count > 0 && joins_banks(&banks, notes, *safe);
    set_outline(outline, safe, CELL_OPEN);
    for (int i = 0; i < banks.count; i++)
        notes[banks.at[i]] &= (Cell)~NOTE_BANK;
    return joined;
}
