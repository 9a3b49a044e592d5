/* tcod-bsp WIDTH HEIGHT LEAF_WIDTH LEAF_HEIGHT COUNT seeded|stream
 * The peer of `stairwell map --bare --layout bsp`: libtcod's BSP, a room in each leaf and a
 * corridor across each cut. Rooms are dug straight into the text, which goes out in large blocks.
 * Floors have a seed each, as Stairwell's do, or else all come from one stream, which is faster. */
#include "base/geometry.h"

#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>
#include <stdio.h>
#include <string.h>

enum { LEAST_ROOM_SIDE = 3, NO_DEPTH_LIMIT = 99 };

typedef struct {
    TCOD_random_t random;
    char *text;
    int stride;
    int rooms;
} Page;

static void dig(const Page *page, Rect rect)
{
    char *first = &page->text[rect.y * page->stride + rect.x];
    const int stride = page->stride;
    for (int y = 0; y < rect.h; y++) {
        if (rect.w == 1)
            first[y * stride] = '.';
        else
            memset(&first[y * stride], '.', (size_t)rect.w);
    }
}

/* Returns the centre of one of the node's rooms. */
static Point dig_node(Page *page, TCOD_bsp_t *node)
{
    if (TCOD_bsp_is_leaf(node)) {
        Rect room;
        room.w = TCOD_random_get_int(page->random, LEAST_ROOM_SIDE, node->w - 2);
        room.h = TCOD_random_get_int(page->random, LEAST_ROOM_SIDE, node->h - 2);
        room.x = node->x + TCOD_random_get_int(page->random, 1, node->w - 1 - room.w);
        room.y = node->y + TCOD_random_get_int(page->random, 1, node->h - 1 - room.h);
        dig(page, room);
        page->rooms++;
        return rect_centre(room);
    }
    const Point from = dig_node(page, TCOD_bsp_left(node));
    const Point to = dig_node(page, TCOD_bsp_right(node));
    dig(page, rect_spanning(from, (Point){to.x, from.y}));
    dig(page, rect_spanning((Point){to.x, from.y}, to));
    return to;
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char *argv[])
{
    if (argc != 7)
        return EXIT_FAILURE;
    const Size size = {number(argv[1]), number(argv[2])};
    const Size leaf = {number(argv[3]), number(argv[4])};
    const int count = number(argv[5]);
    const bool seeded = strcmp(argv[6], "seeded") == 0;

    static char buffer[1 << 16];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    const int stride = size.width + 1;
    const size_t length = (size_t)stride * (size_t)size.height + 1;
    Page page = {NULL, malloc(length), stride, 0};
    for (int i = 0; i < count; i++) {
        /* One of libtcod's generators is quicker to seed, and the other to draw from. */
        if (page.random == NULL)
            page.random =
                TCOD_random_new_from_seed(seeded ? TCOD_RNG_MT : TCOD_RNG_CMWC, (uint32_t)i + 1);
        memset(page.text, '#', length);
        for (int y = 0; y < size.height; y++)
            page.text[y * stride + size.width] = '\n';
        page.text[length - 1] = '\n';

        TCOD_bsp_t *root = TCOD_bsp_new_with_size(0, 0, size.width, size.height);
        TCOD_bsp_split_recursive(root, page.random, NO_DEPTH_LIMIT, leaf.width, leaf.height, 1.5F,
                                 1.5F);
        dig_node(&page, root);
        TCOD_bsp_delete(root);
        fwrite(page.text, 1, length, stdout);
        if (seeded) {
            TCOD_random_delete(page.random);
            page.random = NULL;
        }
    }
    fprintf(stderr, "Rooms: %d\n", page.rooms);
    free(page.text);
    return EXIT_SUCCESS;
}
