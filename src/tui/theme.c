#include "theme.h"

enum { OWN = OWN_COLOUR };

/* Of 256. The dark theme is the default, so it keeps to middle tones that show on white as well.
 * The colour-blind one sets blue against orange wherever the others set green against red. */
static const short RICH[][INK_COUNT] = {
    /* white, grey, red, orange, yellow, green, cyan, blue, magenta, brown; faint, remembered; then
     * sand, moss, frost and ember, each lit and then by torchlight from near to far. */
    /* clang-format off */
    [THEME_DARK] = {
        OWN, 248, 203, 208, 178,  70,  38,  69, 170, 137,   244, 241,
        137, 214, 172, 130,    71, 112,  70,  64,    74,  39,  32,  31,   131, 209, 167, 131},
    [THEME_LIGHT] = {
        OWN, 241, 160, 166, 136,  28,  30,  26, 127,  94,   243, 249,
         94,  94, 130, 173,    22,  22,  28,  71,    24,  24,  31,  74,    88,  88, 124, 167},
    [THEME_COLOUR_BLIND] = {
        OWN, 248, 202, 214, 184,  39,  73,  69, 175, 137,   244, 241,
        137, 214, 172, 136,    73,  80,  37,  30,    68,  75,  68,  61,   138, 181, 138,  95},
    /* clang-format on */
};

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* Neither black nor white is used, since either may be the background. Blue needs bold to show. */
static const short BASIC[COLOUR_COUNT] = {OWN,   OWN,  RED,  YELLOW,  YELLOW,
                                          GREEN, CYAN, BLUE, MAGENTA, YELLOW};
static const short BASIC_PALETTES[PALETTE_COUNT] = {YELLOW, GREEN, CYAN, RED};

static short basic_colour(Theme theme, int ink)
{
    short colour = OWN;
    if (ink < COLOUR_COUNT)
        colour = BASIC[ink];
    else if (ink >= INK_TERRAIN)
        colour = BASIC_PALETTES[(ink - INK_TERRAIN) / SHADE_COUNT];
    if (theme == THEME_COLOUR_BLIND && colour == GREEN)
        return CYAN;
    return (short)(theme == THEME_LIGHT && colour == YELLOW ? MAGENTA : colour);
}

Paint theme_paint(Theme theme, int colour_count, int ink)
{
    const bool coloured = theme != THEME_NONE && colour_count >= 8;
    /* A terminal with direct colour reads numbers past 7 as RGB. */
    if (coloured && colour_count == 256)
        return (Paint){.colour = RICH[theme][ink]};

    /* Some terminals cannot dim, so with no colour the walls in view are bold as well. */
    const bool terrain = ink >= INK_TERRAIN;
    const bool near_torch = terrain && (ink - INK_TERRAIN) % SHADE_COUNT == SHADE_TORCH_NEAR;
    return (Paint){.colour = (short)(coloured ? basic_colour(theme, ink) : OWN),
                   .bold = coloured ? near_torch || ink == COLOUR_BLUE : terrain,
                   .dim = ink == INK_FAINT || ink == INK_REMEMBERED};
}
