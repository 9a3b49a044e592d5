/* How a character looks, in terms that each theme turns into colours of its own. */
#pragma once

#include "content/ground.h"
#include "content/plan.h"
#include "view/text.h"

typedef enum {
    SHADE_LIT,
    SHADE_TORCH_NEAR,
    SHADE_TORCH_MIDDLE,
    SHADE_TORCH_FAR,
    SHADE_COUNT
} Shade;

/* An ink is a Colour or one of these. COLOUR_WHITE is the terminal's own colour for text. */
enum {
    INK_FAINT = COLOUR_COUNT,
    INK_REMEMBERED,
    INK_TERRAIN, /* Each shade of each palette. */
    INK_COUNT = INK_TERRAIN + PALETTE_COUNT * (int)SHADE_COUNT,
};

enum { EMPHASIS_BOLD = 1 << 0, EMPHASIS_REVERSE = 1 << 1 };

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
    return (Style){(uint8_t)ground->colour, hurts ? EMPHASIS_BOLD : 0};
}

static inline Style terrain_style(Palette palette, Shade shade)
{
    return (Style){(uint8_t)(INK_TERRAIN + (int)palette * SHADE_COUNT + (int)shade), 0};
}

static inline Style tone_style(Tone tone)
{
    static const Style STYLES[] = {
        [TONE_PLAIN] = {COLOUR_WHITE, 0},         [TONE_GOOD] = {COLOUR_GREEN, 0},
        [TONE_BAD] = {COLOUR_RED, EMPHASIS_BOLD}, [TONE_WARNING] = {COLOUR_YELLOW, EMPHASIS_BOLD},
        [TONE_HINT] = {COLOUR_CYAN, 0},           [TONE_HEADING] = {COLOUR_WHITE, EMPHASIS_BOLD}};
    return STYLES[tone];
}
