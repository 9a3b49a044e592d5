/* Shrines and shops: what the player is told before they commit. */
#include "session.h"

enum { WIDEST_PLACARD = 76 };

static bool has_offer_within(const View *view, int distance)
{
    bool any = false;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        any |= loot->offer && point_within(loot->at, view->hero.at, distance);
    return any;
}

/* Returns the title. */
static Text write_placard(const View *view, Page *page)
{
    const SeenLoot *underfoot = view_show_at(view, view->hero.at);
    if (underfoot != NULL && !underfoot->offer) {
        describe_item(view, &underfoot->item, page);
        const Text label = item_label(view->content, &underfoot->item);
        return SAY(PRICED, .item = label.at, .n = underfoot->price);
    }
    if (has_offer_within(view, 1))
        for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
            if (loot->offer)
                page_add(page, loot == underfoot ? TONE_WARNING : TONE_PLAIN,
                         describe_relic(&view->content->kinds[loot->item.kind]));
    return SAY_PLAIN(SHRINE_TITLE);
}

static bool hides_anybody(const Board *board, Rect box)
{
    const View *view = board->view;
    bool hides = rect_holds(rect_grown(box, 1), camera_to_screen(&board->camera, view->hero.at));
    for (int i = 0; i < view->monster_count; i++)
        hides |= rect_holds(box, camera_to_screen(&board->camera, view->monsters[i].at));
    return hides;
}

void draw_placard(const Board *board, Canvas *canvas)
{
    const Rect map = board->panes.map;
    Page page = {0};
    const Text title = write_placard(board->view, &page);
    const int width = min_int(map.w, WIDEST_PLACARD);
    Rect box = {map.x + (map.w - width) / 2, map.y, width, page_rows(&page, width - 2) + 2};
    if (camera_to_screen(&board->camera, board->view->hero.at).y < map.y + map.h / 2)
        box.y += map.h - box.h;
    if (page.count > 0 && box.h <= map.h && board->view->danger_count == 0 &&
        !hides_anybody(board, box)) {
        canvas_erase(canvas, box);
        Pen pen = pen_in(canvas, box);
        pen_titled_rule(&pen, title.at, STRONG, board->unicode);
        Pen inside = pen_in(canvas, rect_grown(box, -1));
        pen_page(&inside, &page);
        pen.at.y = box.h - 1;
        pen_rule(&pen, board->unicode);
    }
    free(page.at);
}

void tell_of_show(Session *session)
{
    const View *view = &session->view;
    const SeenLoot *show = view_show_at(view, view->hero.at);
    if (show == NULL)
        return;
    const Text label = item_label(view->content, &show->item);
    const Text terms = show->offer ? text_of(view->content->kinds[show->item.kind].about)
                                   : describe_cost(view, show);
    log_add_lasting(&session->run->log, view->turn, TONE_PLAIN,
                    advice(session, show->offer ? SAY_ON_OFFER : SAY_ON_WARE, ACTION_PICK_UP,
                           (Blanks){.item = label.at, .text = terms.at}));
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
