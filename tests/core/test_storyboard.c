/* The frames of `explain`. */
#include "support/builtin.h"
#include "view/storyboard.h"

TEST(every_step_has_a_whole_caption)
{
    Content *content = content_with_monsters(NULL);
    for (int kind = 0; kind < STEP_KIND_COUNT; kind++) {
        for (int count = 1; count <= 2; count++) {
            const Text text =
                step_caption((Step){(StepKind)kind, {100, 50, 100, 10}, count}, content);
            const char *caption = text.at;
            if (caption[0] == '\0')
                fail_msg("step kind %d has no caption", kind);
            assert_int_equal(caption[strlen(caption) - 1], '.');
            assert_lacks(caption, "{");
        }
    }
    free(content);
}

TEST(captions_take_their_numbers_from_the_step)
{
    const Text room = step_caption((Step){STEP_ROOM, {1, 2, 30, 4}, 0}, NULL);
    assert_contains(room.at, "30x4 at 1,2");
    const Text stairs = step_caption((Step){STEP_STAIRS, {0}, 57}, NULL);
    assert_contains(stairs.at, "57 steps");
}

static void assert_ends_on_the_floor(const Dungeon *dungeon, int depth)
{
    Floor floor = {0};
    dungeon_build(dungeon, depth, STAGE_WHOLE, (Observer){0}, &floor);
    Sheet sheet = printout_sheet(&(Printout){.content = dungeon->content, .floor = &floor});
    Storyboard frames = storyboard_record(dungeon, depth);
    assert_memory_equal(frames.at[frames.count - 1].sheet.glyphs, sheet.glyphs,
                        (size_t)map_area(&floor.map));
    storyboard_free(&frames);
    sheet_free(&sheet);
    floor_free(&floor);
}

TEST(the_last_frame_is_the_floor)
{
    Content *content = content_with_monsters(NULL);
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        Dungeon dungeon = {.seed = (uint64_t)depth, .content = content};
        assert_ends_on_the_floor(&dungeon, depth);
        dungeon.options = (FloorOptions){.layout = layout_at(depth % layout_count()),
                                         .has_shapes = true,
                                         .shapes = SHAPE_MIXED,
                                         .has_loops = true,
                                         .loops = 3};
        assert_ends_on_the_floor(&dungeon, depth);
    }
    free(content);
}

TEST(discarded_drafts_share_one_frame)
{
    Content *content = content_with_monsters(NULL);
    for (int i = 0; i < content->plans[1].layouts.count; i++)
        content->plans[1].layouts.at[i].open = (Range){100, 100};
    Storyboard frames = storyboard_record(&(Dungeon){.content = content}, 1);
    assert_int_equal(frames.at[0].step.kind, STEP_REDRAW);
    assert_true(frames.at[0].step.count > 1);
    assert_int_equal(frames.at[1].step.kind, STEP_SOLID);
    for (int i = 2; i < frames.count; i++)
        assert_true(frames.at[i].step.kind != STEP_REDRAW && frames.at[i].step.kind != STEP_SOLID);
    storyboard_free(&frames);
    free(content);
}

static bool shows(const Frame *frame, char glyph)
{
    const Size size = frame->sheet.size;
    return memchr(frame->sheet.glyphs, glyph, (size_t)size.width * (size_t)size.height) != NULL;
}

TEST(areas_and_cuts_show_until_they_are_dug)
{
    Content *content = content_with_monsters(NULL);
    Dungeon dungeon = {.content = content};
    Error error;
    assert_true(layout_find("chain", &dungeon.options.layout, &error));
    Storyboard frames = storyboard_record(&dungeon, 1);
    int waiting = 0;
    bool cut = false;
    for (int i = 0; i < frames.count; i++) {
        const Frame *frame = &frames.at[i];
        waiting += (frame->step.kind == STEP_AREA) - (frame->step.kind == STEP_ROOM);
        cut = (cut || frame->step.kind == STEP_CUT) && frame->step.kind != STEP_START;
        assert_int_equal(shows(frame, GLYPH_AREA), waiting > 0);
        assert_int_equal(shows(frame, GLYPH_CUT_ACROSS) || shows(frame, GLYPH_CUT_DOWN), cut);
    }
    storyboard_free(&frames);
    free(content);
}

RUN_TESTS(cmocka_unit_test(every_step_has_a_whole_caption),
          cmocka_unit_test(captions_take_their_numbers_from_the_step),
          cmocka_unit_test(the_last_frame_is_the_floor),
          cmocka_unit_test(discarded_drafts_share_one_frame),
          cmocka_unit_test(areas_and_cuts_show_until_they_are_dug))
