/* How a character looks, in terms that each theme turns into colours of its own. */
#pragma once

#include "content/ground.h"
#include "content/plan.h"
#include "view/text.h"

typedef enum {
    SHADE_LIT,
    SHADE_FIRELIT,
    SHADE_TORCH_NEAR,
    SHADE_TORCH_MIDDLE,
    SHADE_TORCH_FAR,
    SHADE_COUNT
} Shade;

typedef enum {
    SURFACE_PAGE, /* Behind text. */
    SURFACE_UNKNOWN,
    SURFACE_REMEMBERED_FLOOR,
    SURFACE_REMEMBERED_WALL,
    SURFACE_FLOOR, /* These two have a Palette for a hue, */
    SURFACE_WALL,
    SURFACE_STREWN, /* and the rest a Colour. This is floor with something on it. */
    SURFACE_REMEMBERED_GROUND,
    SURFACE_WASH,
    SURFACE_GLOW,
    SURFACE_PIT,
    SURFACE_COUNT,
} Surface;

/* What lies behind a character. All zeroes is the page. */
typedef struct {
    uint8_t surface, hue, shade;
    bool grain; /* Some cells of a pool or a meadow differ a little from the rest. */
} Paper;

/* An ink is a Colour or one of these. COLOUR_WHITE is the theme's colour for text. */
enum {
    INK_FAINT = COLOUR_COUNT,
    INK_REMEMBERED,
    INK_GROUND, /* The quiet one that goes with the paper. */
};

enum {
    EMPHASIS_BOLD = 1 << 0,
    EMPHASIS_REVERSE = 1 << 1,
    EMPHASIS_SOLID = 1 << 2, /* Where there are backgrounds, the ink fills the cell. */
};

typedef struct {
    uint8_t ink, emphasis;
} Style;

#define PLAIN ((Style){COLOUR_WHITE, 0})
#define FAINT ((Style){INK_FAINT, 0})
#define STRONG ((Style){COLOUR_WHITE, EMPHASIS_BOLD})
#define KEY_STYLE ((Style){COLOUR_CYAN, EMPHASIS_BOLD})
#define ALARM ((Style){COLOUR_RED, EMPHASIS_BOLD | EMPHASIS_REVERSE})

/* It is drawn in reverse, so no monster or ground of a mod is taken for it. */
enum { GLYPH_PATH = '-' };

static inline wchar_t wall_glyph(bool unicode)
{
    return unicode ? L'\u2592' : GLYPH_WALL;
}

static inline wchar_t floor_glyph(bool unicode)
{
    return unicode ? L'\u00b7' : GLYPH_FLOOR;
}

static inline Style bold(Colour colour)
{
    return (Style){(uint8_t)colour, EMPHASIS_BOLD};
}

/* What can hurt is louder than the rest. */
static inline Style ground_style(const Ground *ground)
{
    const bool hurts = (ground->flags & (CELL_HAZARD | CELL_NO_FOOTING)) != 0;
    return (Style){INK_GROUND, hurts && !ground->swallows ? EMPHASIS_BOLD : 0};
}

/* A look follows from what the ground does, so that of a mod has one too. */
static inline Paper ground_paper(const Ground *ground, Shade shade)
{
    const bool fills = ground->conducts || (ground->flags & ~CELL_HAZARD) != 0;
    const Surface surface = ground->glows      ? SURFACE_GLOW
                            : ground->swallows ? SURFACE_PIT
                            : fills            ? SURFACE_WASH
                                               : SURFACE_STREWN;
    return (Paper){(uint8_t)surface, (uint8_t)ground->colour, (uint8_t)shade, false};
}

static inline Style tone_style(Tone tone)
{
    static const Style STYLES[] = {
        [TONE_PLAIN] = {COLOUR_WHITE, 0},         [TONE_GOOD] = {COLOUR_GREEN, 0},
        [TONE_BAD] = {COLOUR_RED, EMPHASIS_BOLD}, [TONE_WARNING] = {COLOUR_YELLOW, EMPHASIS_BOLD},
        [TONE_HINT] = {COLOUR_CYAN, 0},           [TONE_HEADING] = {COLOUR_WHITE, EMPHASIS_BOLD}};
    return STYLES[tone];
}
