/* The themes keep to the colours from 16 up, which are the same on every terminal of 256. */
#include "theme.h"

typedef struct {
    uint8_t ink, paper;
} Pair;

/* One Colour in each of its uses. */
typedef struct {
    uint8_t text, loud;
    uint8_t spare;         /* For paper on which those two are hard to read. */
    uint8_t strewn;        /* Ground on bare floor, and bars. */
    uint8_t recalled;      /* Ground out of view. */
    Pair wash[2], glow[2]; /* By grain. */
} Hue;

typedef struct {
    uint8_t page, faint, trough, remembered;
    Pair unknown, remembered_floor, remembered_wall, pit;
    Pair floors[SHADE_COUNT], walls[PALETTE_COUNT][SHADE_COUNT];
} Scenery;

/* clang-format off */
static const Hue DARK_HUES[COLOUR_COUNT] = {
    [COLOUR_WHITE]   = {253, 231, 231, 248, 103, {{248, 239}, {250, 239}}, {{231, 244}, {231, 245}}},
    [COLOUR_GREY]    = {248, 252, 254, 244, 103, {{245, 237}, {247, 237}}, {{253, 241}, {253, 242}}},
    [COLOUR_RED]     = {203, 203, 217, 167, 131, {{174,  88}, {174,  88}}, {{208, 124}, {214, 160}}},
    [COLOUR_ORANGE]  = {208, 214, 223, 172, 130, {{179,  94}, {179,  94}}, {{227, 166}, {229, 202}}},
    [COLOUR_YELLOW]  = {221, 226, 229, 142, 101, {{142,  58}, {143,  58}}, {{230, 136}, {230, 178}}},
    [COLOUR_GREEN]   = {114, 118, 157,  71,  65, {{ 70,  22}, {107,  22}}, {{157,  28}, {157,  34}}},
    [COLOUR_CYAN]    = { 80,  87, 159,  37,  30, {{ 37,  23}, { 73,  23}}, {{159,  30}, {159,  37}}},
    [COLOUR_BLUE]    = { 75,  75, 153,  68,  25, {{ 33,  18}, { 69,  19}}, {{153,  26}, {153,  27}}},
    [COLOUR_MAGENTA] = {176, 213, 219, 133,  96, {{133,  53}, {133,  53}}, {{219,  91}, {219, 127}}},
    [COLOUR_BROWN]   = {180, 216, 223, 137,  95, {{222,  94}, {222,  94}}, {{223, 130}, {223, 136}}}};

/* It sets blue against orange wherever the others set green against red. */
static const Hue COLOUR_BLIND_HUES[COLOUR_COUNT] = {
    [COLOUR_WHITE]   = {253, 231, 231, 248, 103, {{248, 239}, {250, 239}}, {{231, 244}, {231, 245}}},
    [COLOUR_GREY]    = {248, 252, 254, 244, 103, {{245, 237}, {247, 237}}, {{253, 241}, {253, 242}}},
    [COLOUR_RED]     = {202, 208, 223, 166, 130, {{215, 130}, {215, 130}}, {{214, 124}, {220, 160}}},
    [COLOUR_ORANGE]  = {214, 220, 223, 172, 130, {{179,  94}, {179,  94}}, {{227, 166}, {229, 202}}},
    [COLOUR_YELLOW]  = {228, 228, 230, 142, 101, {{142,  58}, {143,  58}}, {{230, 136}, {230, 178}}},
    [COLOUR_GREEN]   = { 39,  45, 153,  66,  66, {{ 72,  23}, {109,  23}}, {{159,  30}, {159,  37}}},
    [COLOUR_CYAN]    = {116, 123, 159,  37,  30, {{ 74,  24}, { 74,  24}}, {{159,  31}, {159,  38}}},
    [COLOUR_BLUE]    = {111, 111, 189,  68,  25, {{ 33,  18}, { 69,  19}}, {{153,  26}, {153,  27}}},
    [COLOUR_MAGENTA] = {175, 218, 225, 133,  96, {{133,  53}, {133,  53}}, {{219,  91}, {219, 127}}},
    [COLOUR_BROWN]   = {180, 180, 223, 137,  95, {{222,  94}, {222,  94}}, {{223, 130}, {223, 136}}}};

static const Hue LIGHT_HUES[COLOUR_COUNT] = {
    [COLOUR_WHITE]   = {235,  16,  16, 243, 245, {{245, 253}, {243, 253}}, {{243, 231}, {243, 255}}},
    [COLOUR_GREY]    = {241, 239, 236, 245, 241, {{244, 251}, {242, 251}}, {{240, 253}, {240, 254}}},
    [COLOUR_RED]     = {160, 160,  88, 167, 131, {{167, 217}, {167, 217}}, {{124, 209}, {124, 203}}},
    [COLOUR_ORANGE]  = {130, 130,  52, 172, 137, {{172, 222}, {172, 222}}, {{160, 214}, {160, 220}}},
    [COLOUR_YELLOW]  = { 94,  94,  58, 142, 101, {{142, 229}, {136, 229}}, {{136, 227}, {136, 226}}},
    [COLOUR_GREEN]   = { 28,  28,  22,  71,  65, {{ 71, 151}, { 65, 151}}, {{ 28, 120}, { 28, 119}}},
    [COLOUR_CYAN]    = { 24,  24,  23,  73,  66, {{ 73, 159}, { 37, 159}}, {{ 30, 123}, { 30,  87}}},
    [COLOUR_BLUE]    = { 26,  21,  19,  69,  68, {{ 69, 153}, { 32, 153}}, {{ 26, 117}, { 26, 111}}},
    [COLOUR_MAGENTA] = {127, 127,  90, 170, 133, {{170, 225}, {170, 225}}, {{127, 219}, {127, 213}}},
    [COLOUR_BROWN]   = { 94,  94,  52, 137, 137, {{ 94, 222}, { 94, 222}}, {{ 94, 215}, { 94, 216}}}};

/* Each row is lit, firelit, and then by torchlight from near to far. */
static const Scenery NIGHT = {
    .page = 233, .faint = 245, .trough = 237, .remembered = 60, .unknown = {60, 16},
    .remembered_floor = {60, 232}, .remembered_wall = {60, 236}, .pit = {61, 16},
    .floors = {{179, 235}, {208,  52}, {222, 238}, {179, 236}, {137, 234}},
    .walls = {{{ 95, 137}, {130, 173}, {137, 179}, { 95, 137}, {239,  95}},  /* Sand */
              {{239,  65}, { 58, 101}, { 65, 107}, {239,  65}, { 65, 238}},  /* Moss */
              {{ 60,  67}, { 95, 138}, { 67, 110}, { 60,  67}, {238,  60}},  /* Frost */
              {{ 52,  95}, { 88, 131}, { 88, 131}, { 52,  95}, { 95, 238}}}}; /* Ember */

static const Scenery DAY = {
    .page = 231, .faint = 242, .trough = 252, .remembered = 103, .unknown = {103, 255},
    .remembered_floor = {103, 254}, .remembered_wall = {103, 251}, .pit = {247, 239},
    .floors = {{137, 230}, {166, 223}, {136, 229}, {137, 230}, {144, 255}},
    .walls = {{{137, 180}, {173, 215}, {136, 179}, {137, 180}, {144, 187}},
              {{ 65, 108}, {101, 143}, { 64, 107}, { 65, 108}, {108, 151}},
              {{ 67, 110}, {138, 181}, { 31,  74}, { 67, 110}, {109, 152}},
              {{131, 174}, {131, 173}, {131, 167}, {131, 174}, {138, 181}}}};
/* clang-format on */

enum { CUBE = 16, GREYS = 232, BLACK = CUBE, WHITE = GREYS - 1 };

uint32_t colour_rgb(int colour)
{
    static const uint32_t LEVELS[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (colour >= GREYS)
        return (uint32_t)(8 + 10 * (colour - GREYS)) * 0x010101;
    const int n = colour - CUBE;
    return LEVELS[n / 36] << 16 | LEVELS[n / 6 % 6] << 8 | LEVELS[n % 6];
}

/* WCAG's relative luminance plus its 0.05 of flare, in ten thousandths. */
static int brightness(int colour)
{
    static const int LEVELS[] = {0, 1144, 2423, 4287, 6795, 10000};
    static const int GREY_LEVELS[] = {24,   60,   116,  194,  296,  423,  578,  762,
                                      976,  1221, 1500, 1812, 2159, 2542, 2961, 3419,
                                      3916, 4452, 5029, 5647, 6308, 7011, 7758, 8550};
    if (colour >= GREYS)
        return 500 + GREY_LEVELS[colour - GREYS];
    const int n = colour - CUBE;
    return 500 + (2126 * LEVELS[n / 36] + 7152 * LEVELS[n / 6 % 6] + 722 * LEVELS[n % 6]) / 10000;
}

static bool is_legible(int ink, int paper)
{
    const int a = brightness(ink);
    const int b = brightness(paper);
    return 100 * max_int(a, b) > 451 * min_int(a, b);
}

/* White or black can be read on anything. */
static uint8_t legible_ink(const Hue *hue, bool loud, int paper)
{
    const uint8_t choices[] = {loud ? hue->loud : hue->text, hue->spare, WHITE};
    for (int i = 0; i < COUNT_OF(choices); i++)
        if (is_legible(choices[i], paper))
            return choices[i];
    return BLACK;
}

static Pair pair_of(const Scenery *scenery, const Hue *hues, Paper paper)
{
    switch ((Surface)paper.surface) {
    case SURFACE_UNKNOWN:
        return scenery->unknown;
    case SURFACE_REMEMBERED_FLOOR:
        return scenery->remembered_floor;
    case SURFACE_REMEMBERED_WALL:
        return scenery->remembered_wall;
    case SURFACE_FLOOR:
        return scenery->floors[paper.shade];
    case SURFACE_WALL:
        return scenery->walls[paper.hue][paper.shade];
    case SURFACE_STREWN:
        return (Pair){hues[paper.hue].strewn, scenery->floors[paper.shade].paper};
    case SURFACE_REMEMBERED_GROUND:
        return (Pair){hues[paper.hue].recalled, scenery->remembered_floor.paper};
    case SURFACE_WASH:
        return hues[paper.hue].wash[paper.grain];
    case SURFACE_GLOW:
        return hues[paper.hue].glow[paper.grain];
    case SURFACE_PIT:
        return scenery->pit;
    default:
        return (Pair){hues[COLOUR_WHITE].text, scenery->page};
    }
}

static Paint rich_paint(Theme theme, Spot spot, Paint paint)
{
    const Scenery *scenery = theme == THEME_LIGHT ? &DAY : &NIGHT;
    const Hue *hues = theme == THEME_LIGHT  ? LIGHT_HUES
                      : theme == THEME_DARK ? DARK_HUES
                                            : COLOUR_BLIND_HUES;
    const int ink = spot.style.ink;
    const bool solid = (spot.style.emphasis & EMPHASIS_SOLID) != 0;
    Pair pair = pair_of(scenery, hues, spot.paper);
    /* In reverse the ink is what shows, and on a wash it would have to pale to the hero's white. */
    if (paint.reverse && ink < COLOUR_COUNT)
        pair.paper = scenery->page;
    if (ink < COLOUR_COUNT)
        pair.ink = solid ? hues[ink].strewn : legible_ink(&hues[ink], paint.bold, pair.paper);
    else if (ink == INK_FAINT)
        pair.ink = solid ? scenery->trough : scenery->faint;
    else if (ink == INK_REMEMBERED && spot.paper.surface != SURFACE_REMEMBERED_GROUND)
        pair.ink = scenery->remembered;
    /* A terminal's cursor shows badly on its own reverse. Of ground, the paper says enough. */
    if (paint.reverse && ink != INK_GROUND)
        pair = (Pair){pair.paper, pair.ink};
    paint.reverse = false;
    /* The cursor marks the hero, and bold would add a fifth to the bytes of each step. */
    paint.bold &= spot.code != GLYPH_HERO;
    paint.colour = pair.ink;
    paint.background = (short)(solid ? pair.ink : pair.paper);
    return paint;
}

enum { OWN = OWN_COLOUR, BASIC_BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, BASIC_WHITE };

static const short BASIC[COLOUR_COUNT] = {OWN,   OWN,  RED,  YELLOW,  YELLOW,
                                          GREEN, CYAN, BLUE, MAGENTA, YELLOW};
static const short BASIC_PALETTES[PALETTE_COUNT] = {YELLOW, GREEN, CYAN, RED};

static bool is_tinted_terrain(Spot spot)
{
    const Paper paper = spot.paper;
    return spot.style.ink == INK_GROUND &&
           (paper.surface == SURFACE_WALL ||
            (paper.surface == SURFACE_FLOOR && paper.shade != SHADE_LIT));
}

static short basic_colour(Theme theme, Spot spot)
{
    short colour = OWN;
    if (spot.style.ink < COLOUR_COUNT)
        colour = BASIC[spot.style.ink];
    else if (is_tinted_terrain(spot))
        colour = BASIC_PALETTES[spot.paper.hue];
    else if (spot.style.ink == INK_GROUND && spot.paper.surface > SURFACE_WALL)
        colour = BASIC[spot.paper.hue];
    if (theme == THEME_COLOUR_BLIND && colour == GREEN)
        return CYAN;
    return (short)(theme == THEME_LIGHT && colour == YELLOW ? MAGENTA : colour);
}

Paint theme_paint(Theme theme, int colour_count, Spot spot)
{
    const bool coloured = theme != THEME_NONE && colour_count >= 8;
    Paint paint = {OWN, OWN, .bold = (spot.style.emphasis & EMPHASIS_BOLD) != 0,
                   .reverse = (spot.style.emphasis & EMPHASIS_REVERSE) != 0};
    /* A terminal with direct colour reads numbers past 7 as RGB. */
    if (coloured && colour_count == RICH_COLOURS)
        return rich_paint(theme, spot, paint);

    if (coloured)
        paint.colour = basic_colour(theme, spot);
    /* A stock xterm is white, where yellow is lost. The light theme keeps the terminal's own
     * colours, since bold would turn its black to grey. */
    if (coloured && theme != THEME_LIGHT) {
        paint.colour = (short)(paint.colour == OWN ? BASIC_WHITE : paint.colour);
        paint.background = BASIC_BLACK;
    }
    /* Blue needs bold to show. Some terminals cannot dim, so with no colour the walls in view are
     * bold as well. */
    paint.bold |= paint.colour == BLUE ||
                  (is_tinted_terrain(spot) && (!coloured || spot.paper.shade == SHADE_TORCH_NEAR));
    paint.dim = spot.style.ink == INK_FAINT || spot.style.ink == INK_REMEMBERED;
    return paint;
}
