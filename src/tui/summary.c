/* A run as plain text to post. It tells only what the player saw. */
#include "board.h"
#include "pager.h"
#include "tui/tui.h"

enum { WIDTH = 80, MOST_MAP_ROWS = 30, LAST_MESSAGES = 8 };

typedef struct {
    Game game;
    Log log;
    View view;
} LastTurn;

/* What happened on one floor. */
typedef struct {
    int depth, first_turn;
    int kills, level; /* On arrival. */
    int least_hp, max_hp;
    Text deeds;
} Chapter;

static Chapter chapter_from(const Game *game)
{
    const Creature *hero = &game->creatures[HERO];
    return (Chapter){game->depth,  game->turn, game->hero.kills, game->hero.level, hero->hp,
                     hero->max_hp, {""}};
}

/* Empty for most. */
static Text deed_of(const Event *event, const Content *content)
{
    if (event->kind == EVENT_TAKES_RELIC || event->kind == EVENT_TAKES_PRIZE)
        return SAY(SUMMARY_TOOK, .item = event->kind == EVENT_TAKES_PRIZE
                                             ? content_prize_name(content)
                                             : content->kinds[event->item].name);
    if (event->kind == EVENT_HOUSE_WAKES)
        return SAY_PLAIN(SUMMARY_HOUSE);
    const Species *dead =
        &content->species[event->kind == EVENT_DIES && who_is_monster(event->whom) ? event->whom
                                                                                   : NO_SPECIES];
    return dead->boss || dead->guardian ? SAY(SUMMARY_SLEW, .monster = dead->name) : text_of("");
}

static void note_turn(Chapter *chapter, const Game *game, const Content *content,
                      const Events *events)
{
    const Creature *hero = &game->creatures[HERO];
    if (hero->hp < chapter->least_hp) {
        chapter->least_hp = hero->hp;
        chapter->max_hp = hero->max_hp;
    }
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        const Text deed = deed_of(event, content);
        text_add_sentence(&chapter->deeds, deed.at);
    }
}

static void add_chapter(Page *page, const Chapter *chapter, const Game *game)
{
    Text line = SAY(SUMMARY_FLOOR, .n = chapter->depth, .m = game->turn - chapter->first_turn);
    const Text kills = SAY(SUMMARY_KILLS, .n = game->hero.kills - chapter->kills);
    const Text health = SAY(SUMMARY_LOWEST, .n = chapter->least_hp, .m = chapter->max_hp);
    const Text level = SAY(SUMMARY_REACHED, .n = game->hero.level);
    text_add_sentence(&line, kills.at);
    text_add_sentence(&line, health.at);
    text_add_sentence(&line, game->hero.level > chapter->level ? level.at : "");
    text_add_sentence(&line, chapter->deeds.at);
    page_add(page, TONE_PLAIN, line);
}

static bool add_story(Page *page, const Recording *recording, Error *error)
{
    Game *game = allocate(1, sizeof *game);
    bool good = recording_seek(recording, 0, game, NULL, error);
    Chapter chapter = chapter_from(game);
    for (int entry = 1; good && entry <= recording_last(recording); entry++) {
        RecordedTurn turn;
        good = recording_step(recording, entry, game, &turn, NULL, error);
        if (good)
            note_turn(&chapter, game, recording->choice.content, &turn.events);
        if (game->depth != chapter.depth) {
            add_chapter(page, &chapter, game);
            chapter = chapter_from(game);
        }
    }
    add_chapter(page, &chapter, game);
    free(game);
    return good;
}

static void add_worn(Page *page, const View *view, ItemClass class, Phrase form)
{
    const SeenItem *worn = view_worn(view, class);
    if (worn == NULL)
        return;
    const Text label = item_label(view->content, worn);
    page_add(page, TONE_PLAIN, text_fill(phrase(form), (Blanks){.item = label.at}));
}

static void add_result(Page *page, const Recording *recording, const View *view)
{
    page_add(page, TONE_PLAIN,
             view->ending != ENDING_NONE ? describe_ending(view)
                                         : SAY(SUMMARY_UNFINISHED, .n = view->depth));
    page_add(page, TONE_PLAIN,
             SAY(SUMMARY_RUN, .text = RUN_KIND_NAMES[recording->kind], .n = recording->dungeon,
                 .m = view->turn));
    page_add(page, TONE_PLAIN, SAY(SUMMARY_SEED, .text = recording->choice.seed.text));
}

static void add_hero(Page *page, const View *view)
{
    Text line = SAY(SUMMARY_LEVEL, .n = view->level);
    const Text health = SAY(SUMMARY_HEALTH, .n = view->hero.hp, .m = view->hero.max_hp);
    const Text tally = SAY(SUMMARY_TALLY, .n = view->kills, .m = view->gold);
    text_add_sentence(&line, health.at);
    text_add_sentence(&line, tally.at);
    page_add(page, TONE_PLAIN, line);
    add_worn(page, view, CLASS_WEAPON, SAY_SUMMARY_WEAPON);
    add_worn(page, view, CLASS_ARMOUR, SAY_SUMMARY_ARMOUR);
    for (int i = 0; i < MAX_RELICS && view->relics[i] != NO_KIND; i++)
        page_add(page, TONE_PLAIN,
                 SAY(SUMMARY_RELIC, .item = view->content->kinds[view->relics[i]].name));
}

static void print_page(const Page *page, FILE *file)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){WIDTH, page_rows(page, WIDTH)});
    Pen pen = pen_in(&canvas, canvas_bounds(&canvas));
    pen_page(&pen, page);
    canvas_print(&canvas, file);
    free(canvas.spots);
}

/* The rows that the hero has seen any of. Of a large floor, only the part around them. */
static void print_map(const View *view, FILE *file)
{
    const Rect pane = {0, 0, min_int(view->size.width, WIDTH),
                       min_int(view->size.height, MOST_MAP_ROWS)};
    Board board = {.view = view, .panes.map = pane};
    camera_follow(&board.camera, pane, view->size, view->hero.at);
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){pane.w, pane.h});
    draw_floor(&board, &canvas);

    Range rows = {pane.h - 1, 0};
    FOR_EACH_POINT (p, pane)
        if (canvas_spot(&canvas, p)->code != 0)
            rows = (Range){min_int(rows.min, p.y), p.y};
    canvas_print(&(Canvas){.size = {pane.w, rows.max - rows.min + 1},
                           .spots = canvas_spot(&canvas, (Point){0, rows.min})},
                 file);
    free(canvas.spots);
}

static bool describe_run(const Recording *recording, LastTurn *last, Page *page, Error *error)
{
    if (!recording_seek(recording, recording_last(recording), &last->game, &last->log, error))
        return false;
    view_update(&last->view, &last->game, recording->choice.content, false);
    add_result(page, recording, &last->view);
    page_add_heading(page, SAY_SUMMARY_HERO);
    add_hero(page, &last->view);
    page_add_heading(page, SAY_STORY_TITLE);
    if (!add_story(page, recording, error))
        return false;
    page_add_heading(page, SAY_SUMMARY_MESSAGES);
    page_add_messages(page, &last->log, LAST_MESSAGES);
    page_add_heading(page, SAY_SUMMARY_MAP);
    return true;
}

bool tui_summary(const Recording *recording, FILE *file, Error *error)
{
    LastTurn *last = allocate(1, sizeof *last);
    Page page = {0};
    const bool good = describe_run(recording, last, &page, error);
    if (good) {
        print_page(&page, file);
        print_map(&last->view, file);
    }
    free(page.at);
    free(last);
    return good;
}
