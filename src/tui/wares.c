/* Shrines and shops: what the player is told before they commit. */
#include "base/text.h"
#include "session.h"

enum { WIDEST_PLACARD = 76 };

/* How much of a shrine is told. Each is tried in turn, until one fits. */
typedef enum { DETAIL_WHOLE, DETAIL_UNDERFOOT, DETAIL_NAMES, DETAIL_COUNT } Detail;

static bool has_offer_within(const View *view, int distance)
{
    bool any = false;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        any |= loot->offer && point_within(loot->at, view->hero.at, distance);
    return any;
}

static void write_offer(Pen *pen, const View *view, const SeenLoot *loot, Detail detail)
{
    const ItemKind *relic = &view->content->kinds[loot->item.kind];
    const bool underfoot = point_equal(loot->at, view->hero.at);
    if (detail == DETAIL_UNDERFOOT && !underfoot)
        return;
    pen_glyph(pen, underfoot ? GLYPH_HERO : (wchar_t)class_glyph(relic->class),
              bold(relic->colour));
    Pen beside = *pen;
    beside.box.x += 2;
    beside.box.w -= 2;
    beside.at.x = 0;
    const Text name = SAY(RELIC_NAME, .item = relic->name);
    pen_write(&beside, detail == DETAIL_NAMES ? relic->name : name.at, bold(relic->colour));
    if (detail != DETAIL_NAMES)
        pen_flow(&beside, relic->about, PLAIN);
    pen->at = (Point){0, pen_rows(&beside)};
}

/* Returns the title. */
static Text write_placard(Pen *pen, const View *view, Detail detail)
{
    const SeenLoot *underfoot = view_show_at(view, view->hero.at);
    if (underfoot != NULL && !underfoot->offer) {
        Page page = {0};
        describe_item(view, &underfoot->item, &page);
        pen_page(pen, &page);
        free(page.at);
        const Text label = item_label(view->content, &underfoot->item);
        return SAY(PRICED, .item = label.at, .n = underfoot->price);
    }
    if (has_offer_within(view, 1))
        for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
            if (loot->offer)
                write_offer(pen, view, loot, detail);
    return SAY_PLAIN(SHRINE_TITLE);
}

static bool hides_anybody(const Board *board, Rect box)
{
    const View *view = board->view;
    bool hides = rect_holds(box, camera_to_screen(&board->camera, view->hero.at));
    for (int i = 0; i < view->monster_count; i++)
        hides |= rect_holds(box, camera_to_screen(&board->camera, view->monsters[i].at));
    return hides;
}

/* False if it has nothing to say, or no room. One that is cut short does without its last rule. */
static bool try_placard(const Board *board, Canvas *canvas, Detail detail)
{
    const View *view = board->view;
    const Rect map = board->panes.map;
    const int width = min_int(map.w, WIDEST_PLACARD);
    Pen measure = pen_measuring(width - 2);
    const Text title = write_placard(&measure, view, detail);
    const int rows = pen_rows(&measure);
    Rect box = {map.x + (map.w - width) / 2, map.y, width, rows + 1 + (detail == DETAIL_WHOLE)};
    if (camera_to_screen(&board->camera, view->hero.at).y < map.y + map.h / 2)
        box.y += map.h - box.h;
    if (rows == 0 || box.h > map.h || hides_anybody(board, box))
        return false;
    canvas_erase(canvas, box);
    Pen pen = pen_in(canvas, box);
    if (text_columns(title.at) + 2 > width)
        pen_write_within(&pen, title.at, width, STRONG);
    else
        pen_titled_rule(&pen, title.at, STRONG, board->unicode);
    Pen inside = pen_in(canvas, (Rect){box.x + 1, box.y + 1, width - 2, rows});
    write_placard(&inside, view, detail);
    pen.at = (Point){0, box.h - 1};
    if (detail == DETAIL_WHOLE)
        pen_rule(&pen, board->unicode);
    return true;
}

void draw_placard(const Board *board, Canvas *canvas)
{
    for (Detail detail = DETAIL_WHOLE; detail < DETAIL_COUNT && board->view->danger_count == 0;
         detail++)
        if (try_placard(board, canvas, detail))
            return;
}

void tell_of_show(Session *session)
{
    const View *view = &session->view;
    const SeenLoot *show = view_show_at(view, view->hero.at);
    if (show == NULL)
        return;
    const Text label = item_label(view->content, &show->item);
    const Text cost = describe_cost(view, show);
    const Text offer =
        advice(session, show->offer ? SAY_ON_OFFER : SAY_ON_WARE, ACTION_PICK_UP, (Blanks){0});
    Text text = show->offer ? describe_relic(&view->content->kinds[show->item.kind])
                            : SAY(FOR_SALE, .item = label.at, .text = cost.at);
    text_add_sentence(&text, offer.at);
    log_add_lasting(&session->run->log, view->turn, TONE_PLAIN, text);
}

bool remind_of_shrine(Session *session, Phrase form)
{
    const View *view = &session->view;
    if (session->reminded_depth == view->depth || !has_offer_within(view, PLAY_MAX_WIDTH))
        return false;
    session->reminded_depth = view->depth;
    log_add_lasting(&session->run->log, view->turn, TONE_WARNING,
                    advice(session, form, ACTION_DESCEND, (Blanks){0}));
    return true;
}
