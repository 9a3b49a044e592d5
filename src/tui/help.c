#include "help.h"

#include "base/text.h"
#include "pager.h"
#include "transport.h"

enum { KEY_CELL = 39, KEY_COLUMNS = 7, LEGEND_CELL = 20, WIDEST = 80 };

static void skip_row(Pen *pen)
{
    pen->at = (Point){0, pen_rows(pen) + 1};
}

/* Moves to the next cell of a grid. */
static void next_cell(Pen *pen, int cell_width)
{
    pen->at.x = divide_up(pen->at.x, cell_width) * cell_width;
    if (pen->at.x + cell_width > min_int(pen->box.w, WIDEST))
        pen_end_row(pen);
}

static void write_key(Pen *pen, Key key, Phrase job)
{
    const KeyLabel label = key_label(key);
    const Text text = text_fill(phrase(job), (Blanks){.n = TRANSPORT_LEAP});
    next_cell(pen, KEY_CELL);
    const int start = pen->at.x;
    pen_button(pen, KEY_CELL, key);
    pen_write(pen, label.at, KEY_STYLE);
    pen->at.x = max_int(start + KEY_COLUMNS, pen->at.x + 1);
    pen_write(pen, text.at, PLAIN);
}

static void write_moves(Pen *pen, const Settings *settings)
{
    static const Action COMPASS[] = {
        ACTION_TO_MOVE(NORTH_WEST), ACTION_TO_MOVE(NORTH), ACTION_TO_MOVE(NORTH_EAST),
        ACTION_TO_MOVE(WEST),       ACTION_WAIT,           ACTION_TO_MOVE(EAST),
        ACTION_TO_MOVE(SOUTH_WEST), ACTION_TO_MOVE(SOUTH), ACTION_TO_MOVE(SOUTH_EAST)};
    KeyLabel labels[COUNT_OF(COMPASS)];
    int cell = 0;
    for (int i = 0; i < COUNT_OF(COMPASS); i++) {
        labels[i] = key_label(settings_key(settings, COMPASS[i]));
        cell = max_int(cell, text_columns(labels[i].at) + 1);
    }
    Pen beside = *pen;
    beside.box.x += 3 * cell + 1;
    beside.box.w -= 3 * cell + 1;
    for (int i = 0; i < COUNT_OF(COMPASS); i++) {
        pen->at = (Point){i % 3 * cell, beside.at.y + i / 3};
        pen_write(pen, labels[i].at, KEY_STYLE);
    }
    static const Phrase LINES[] = {SAY_HELP_MOVE, SAY_HELP_MOVE_KEYS, SAY_HELP_MOUSE};
    for (int i = 0; i < COUNT_OF(LINES) - !settings->mouse; i++) {
        if (LINES[i] == SAY_HELP_MOVE_KEYS && !settings_arrows_move(settings, DIRECTION_COUNT))
            continue;
        pen_flow(&beside, phrase(LINES[i]), PLAIN);
        pen_end_row(&beside);
    }
    pen->at = (Point){0, max_int(pen->at.y + 1, beside.at.y)};
}

static void write_entry(Pen *pen, wchar_t glyph, Style style, Paper paper, const char *meaning)
{
    next_cell(pen, LEGEND_CELL);
    pen_tile(pen, glyph, style, paper);
    pen->at.x++;
    pen_write_within(pen, meaning, LEGEND_CELL - 2, PLAIN);
}

static void write_glyph(Pen *pen, wchar_t glyph, Style style, Phrase meaning)
{
    write_entry(pen, glyph, style, (Paper){0}, phrase(meaning));
}

static void write_legend(Pen *pen, const Content *content, bool unicode)
{
    write_glyph(pen, GLYPH_HERO, STRONG, SAY_LEGEND_HERO);
    write_glyph(pen, L'r', bold(COLOUR_BROWN), SAY_LEGEND_MONSTER);
    write_glyph(pen, GLYPH_DANGER, bold(COLOUR_RED), SAY_LEGEND_DANGER);
    write_glyph(pen, GLYPH_LAIR, bold(COLOUR_MAGENTA), SAY_LEGEND_LAIR);
    write_glyph(pen, GLYPH_STAIRS, bold(COLOUR_YELLOW), SAY_LEGEND_STAIRS);
    write_entry(pen, wall_glyph(unicode), (Style){INK_GROUND, 0}, (Paper){.surface = SURFACE_WALL},
                phrase(SAY_LEGEND_WALL));
    write_entry(pen, floor_glyph(unicode), (Style){INK_GROUND, 0},
                (Paper){.surface = SURFACE_FLOOR}, phrase(SAY_LEGEND_FLOOR));
    static const Phrase CLASSES[CLASS_COUNT] = {
        [CLASS_WEAPON] = SAY_LEGEND_WEAPON,   [CLASS_ARMOUR] = SAY_LEGEND_ARMOUR,
        [CLASS_FOOD] = SAY_LEGEND_FOOD,       [CLASS_POTION] = SAY_LEGEND_POTION,
        [CLASS_SCROLL] = SAY_LEGEND_SCROLL,   [CLASS_WAND] = SAY_LEGEND_WAND,
        [CLASS_MISSILE] = SAY_LEGEND_MISSILE, [CLASS_GOLD] = SAY_LEGEND_GOLD,
        [CLASS_PRIZE] = SAY_LEGEND_PRIZE,     [CLASS_RELIC] = SAY_LEGEND_RELIC};
    for (int i = 0; i < CLASS_COUNT; i++)
        write_glyph(pen, (wchar_t)class_glyph((ItemClass)i), STRONG, CLASSES[i]);
    for (int id = PLAIN_GROUND + 1; id < content->ground_end; id++) {
        const Ground *ground = &content->grounds[id];
        if (ground->first == id)
            write_entry(pen, (wchar_t)ground->glyph, ground_style(ground),
                        ground_paper(ground, SHADE_LIT), ground->name);
    }
}

static const Phrase JOBS[ACTION_COUNT] = {
    [ACTION_WAIT] = SAY_HELP_WAIT,         [ACTION_REST] = SAY_HELP_REST,
    [ACTION_EXPLORE] = SAY_HELP_EXPLORE,   [ACTION_FIGHT] = SAY_HELP_FIGHT,
    [ACTION_DESCEND] = SAY_HELP_DESCEND,   [ACTION_LOOK] = SAY_HELP_LOOK,
    [ACTION_DESCRIBE] = SAY_HELP_DESCRIBE, [ACTION_PACK] = SAY_HELP_PACK,
    [ACTION_THROW] = SAY_HELP_THROW,       [ACTION_PICK_UP] = SAY_HELP_PICK_UP,
    [ACTION_MESSAGES] = SAY_HELP_MESSAGES, [ACTION_HELP] = SAY_HELP_HELP,
    [ACTION_RETRY] = SAY_HELP_RETRY,       [ACTION_LEAVE] = SAY_HELP_LEAVE,
    [ACTION_SHOVE] = SAY_HELP_SHOVE,       [ACTION_HINT] = SAY_HELP_HINT};

typedef struct {
    const Settings *settings;
    const Content *content;
} Subject;

static void write_help(Pen *pen, const void *context)
{
    const Subject *subject = context;
    const Settings *settings = subject->settings;
    pen->box.w = min_int(pen->box.w, WIDEST);
    write_moves(pen, settings);
    skip_row(pen);
    for (int action = ACTION_WAIT; action < ACTION_COUNT; action++)
        if (settings_key(settings, (Action)action) != K_NONE)
            write_key(pen, settings_key(settings, (Action)action), JOBS[action]);
    skip_row(pen);
    write_legend(pen, subject->content, settings->unicode);
    pen_end_row(pen);
    pen_flow(pen, phrase(SAY_HELP_ADVICE), PLAIN);
}

static Key clicked_key(Input input)
{
    return input.clicked && input.key != K_ESCAPE ? input.key : K_NONE;
}

Key show_help(Ui *ui, const Content *content)
{
    const Text title = SAY(HELP_TITLE, .item = content_prize_name(content), .n = LAST_DEPTH);
    return clicked_key(
        pager_show(ui, (Pager){title.at, write_help, &(Subject){&ui->settings, content}, false}));
}

static void write_replay_help(Pen *pen, const void *context)
{
    static const Offer KEYS[] = {
        {SAY_REPLAY_HELP_PLAY, ' '},      {SAY_REPLAY_HELP_FASTER, '+'},
        {SAY_REPLAY_HELP_SLOWER, '-'},    {SAY_REPLAY_HELP_BACK, K_LEFT},
        {SAY_REPLAY_HELP_ON, K_RIGHT},    {SAY_REPLAY_HELP_FAR_BACK, K_UP},
        {SAY_REPLAY_HELP_FAR_ON, K_DOWN}, {SAY_REPLAY_HELP_FLOOR_BACK, '<'},
        {SAY_REPLAY_HELP_FLOOR_ON, '>'},  {SAY_REPLAY_HELP_START, K_HOME},
        {SAY_REPLAY_HELP_END, K_END},     {SAY_REPLAY_HELP_GO_TO, 'g'},
        {SAY_REPLAY_HELP_REVEAL, 'r'},    {SAY_REPLAY_HELP_TAKE_OVER, 't'},
        {SAY_REPLAY_HELP_LEAVE, 'q'},     {SAY_HELP_MESSAGES, 'm'}};
    (void)context;
    skip_row(pen);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        write_key(pen, KEYS[i].key, KEYS[i].phrase);
    skip_row(pen);
    pen_flow(pen, phrase(SAY_REPLAY_HELP_ASSISTED), PLAIN);
}

Key show_replay_help(Ui *ui)
{
    return clicked_key(
        pager_show(ui, (Pager){phrase(SAY_REPLAY_HELP_TITLE), write_replay_help, NULL, false}));
}
