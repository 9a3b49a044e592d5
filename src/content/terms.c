/* The spelling of each enum in data files and run files. */
#include "content/content.h"

#include <assert.h>

const char *const COLOUR_NAMES[] = {"white", "grey", "red",     "orange", "yellow", "green",
                                    "cyan",  "blue", "magenta", "brown",  NULL};

const char *const CONDITION_NAMES[] = {"hasted", "mighty",   "shielded", "veiled",
                                       "slowed", "confused", "poisoned", "stunned",
                                       "afraid", "held",     NULL};

const char *const CLASS_NAMES[] = {"weapon",  "armour", "food",  "potion", "scroll", "wand",
                                   "missile", "gold",   "prize", "relic",  NULL};

const char *const ROLE_NAMES[] = {"shooter", "mover", "swimmer", "flier",    "firebrand",
                                  "flusher", "guard", "pack",    "champion", NULL};

const char *const REACH_NAMES[] = {"one", "line", "view", NULL};

const char *const PALETTE_NAMES[] = {"sand", "moss", "frost", "ember", NULL};

static_assert(COUNT_OF(COLOUR_NAMES) == COLOUR_COUNT + 1, "a name for each colour");
static_assert(COUNT_OF(CONDITION_NAMES) == CONDITION_COUNT + 1, "a name for each condition");
static_assert(COUNT_OF(ROLE_NAMES) == ROLE_COUNT + 1, "a name for each role");
static_assert(COUNT_OF(CLASS_NAMES) == CLASS_COUNT + 1, "a name for each class");
static_assert(COUNT_OF(PALETTE_NAMES) == PALETTE_COUNT + 1, "a name for each palette");

char class_glyph(ItemClass class)
{
    static const char GLYPHS[CLASS_COUNT] = {
        [CLASS_WEAPON] = ')', [CLASS_ARMOUR] = '[', [CLASS_FOOD] = '%',    [CLASS_POTION] = '!',
        [CLASS_SCROLL] = '?', [CLASS_WAND] = '/',   [CLASS_MISSILE] = '(', [CLASS_GOLD] = '$',
        [CLASS_PRIZE] = '&',  [CLASS_RELIC] = '&',
    };
    return GLYPHS[class];
}
