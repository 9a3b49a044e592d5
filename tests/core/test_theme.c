/* Contrast as WCAG 2 defines it, worked out here from each colour's red, green and blue. */
#include "../../src/tui/theme.h"
#include "support/builtin.h"
#include "support/test.h"

static const Theme THEMES[] = {THEME_DARK, THEME_LIGHT, THEME_COLOUR_BLIND};

/* To the power of 2.4, which is the square times its own fifth root. */
static double linear(uint32_t level)
{
    const double part = level / 255.0;
    if (part <= 0.04045)
        return part / 12.92;
    const double square = (part + 0.055) / 1.055 * (part + 0.055) / 1.055;
    double root = 1;
    for (int i = 0; i < 12; i++)
        root = (4 * root + square / (root * root * root * root)) / 5;
    return square * root;
}

static double contrast(int one, int other)
{
    double light[2];
    for (int i = 0; i < 2; i++) {
        const uint32_t rgb = colour_rgb(i == 0 ? one : other);
        light[i] = 0.05 + 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8 & 0xff) +
                   0.0722 * linear(rgb & 0xff);
    }
    return light[0] > light[1] ? light[0] / light[1] : light[1] / light[0];
}

static Paint paint_of(Theme theme, Style style, Paper paper)
{
    return theme_paint(theme, RICH_COLOURS, (Spot){'x', 0, style, paper});
}

static void assert_legible(Style style, Paper paper)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        const Paint paint = paint_of(THEMES[i], style, paper);
        assert_true(paint.colour >= 16 && paint.background >= 16);
        if (contrast(paint.colour, paint.background) < 4.5)
            fail_msg("theme %d has %d on %d", THEMES[i], paint.colour, paint.background);
    }
}

TEST(contrast_is_as_published)
{
    assert_int_equal((int)(100 * contrast(16, 231) + 0.5), 2100);
    assert_int_equal((int)(100 * contrast(243, 231) + 0.5), 454); /* #767676 on white. */
}

TEST(every_monster_is_legible_on_every_ground_in_every_light)
{
    Content *content = content_with_monsters(NULL);
    for (SpeciesId id = 1; id < content->species_end; id++)
        for (int ground = 0; ground < content->ground_end; ground++)
            for (int light = 0; light < 2 * SHADE_COUNT; light++) {
                Paper paper = ground_paper(&content->grounds[ground], (Shade)(light / 2));
                paper.grain = light % 2 != 0;
                assert_legible(bold(content->species[id].colour), paper);
            }
    free(content);
}

/* This takes in marked cells, lairs, things, and whatever a mod can make. */
TEST(every_colour_is_legible_on_every_paper)
{
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        const int hues = surface > SURFACE_WALL ? (int)COLOUR_COUNT : (int)PALETTE_COUNT;
        for (int i = 0; i < hues * SHADE_COUNT * 2; i++) {
            const Paper paper = {(uint8_t)surface, (uint8_t)(i / 2 / SHADE_COUNT),
                                 (uint8_t)(i / 2 % SHADE_COUNT), i % 2 != 0};
            for (int ink = 0; ink < 2 * COLOUR_COUNT; ink++)
                assert_legible((Style){(uint8_t)(ink / 2), ink % 2 ? EMPHASIS_BOLD : 0}, paper);
        }
    }
    assert_legible(FAINT, (Paper){0});
}

TEST(a_wall_is_a_mass_that_no_monster_is_taken_for)
{
    for (int i = 0; i < COUNT_OF(THEMES) * PALETTE_COUNT * SHADE_COUNT; i++) {
        const Theme theme = THEMES[i / SHADE_COUNT / PALETTE_COUNT];
        Paper paper = {SURFACE_WALL, (uint8_t)(i / SHADE_COUNT % PALETTE_COUNT),
                       (uint8_t)(i % SHADE_COUNT), false};
        const Paint wall = paint_of(theme, (Style){INK_GROUND, 0}, paper);
        assert_true(contrast(wall.colour, wall.background) < 3);
        paper.surface = SURFACE_FLOOR;
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            const Paint monster = paint_of(theme, bold((Colour)colour), paper);
            assert_int_not_equal(monster.background, wall.background);
            assert_int_not_equal(monster.colour, wall.colour);
        }
    }
}

TEST(a_marked_monster_keeps_the_colour_of_the_mark)
{
    for (int i = 0; i < 2 * COUNT_OF(THEMES); i++) {
        const uint8_t colour = i % 2 == 0 ? COLOUR_RED : COLOUR_ORANGE;
        const Style marked = {colour, EMPHASIS_BOLD | EMPHASIS_REVERSE};
        const Paper wash = {SURFACE_WASH, .hue = colour};
        assert_legible(marked, wash);
        assert_int_equal(paint_of(THEMES[i / 2], marked, wash).background,
                         paint_of(THEMES[i / 2], bold(colour), (Paper){0}).colour);
    }
}

TEST(remembered_ground_is_flat_but_told_from_the_floor)
{
    for (int i = 0; i < COUNT_OF(THEMES) * COLOUR_COUNT; i++) {
        const Theme theme = THEMES[i / COLOUR_COUNT];
        const Style style = {INK_REMEMBERED, 0};
        const Paint floor = paint_of(theme, style, (Paper){.surface = SURFACE_REMEMBERED_FLOOR});
        const Paint ground = paint_of(
            theme, style, (Paper){SURFACE_REMEMBERED_GROUND, .hue = (uint8_t)(i % COLOUR_COUNT)});
        assert_int_equal(ground.background, floor.background);
        assert_int_not_equal(ground.colour, floor.colour);
        assert_true(contrast(ground.colour, ground.background) > 2.4);
    }
}

RUN_TESTS(cmocka_unit_test(a_marked_monster_keeps_the_colour_of_the_mark),
          cmocka_unit_test(remembered_ground_is_flat_but_told_from_the_floor),
          cmocka_unit_test(contrast_is_as_published),
          cmocka_unit_test(every_monster_is_legible_on_every_ground_in_every_light),
          cmocka_unit_test(every_colour_is_legible_on_every_paper),
          cmocka_unit_test(a_wall_is_a_mass_that_no_monster_is_taken_for))
