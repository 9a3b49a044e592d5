/* The bottom line of the main screen. */
#include "base/text.h"
#include "cursor.h"
#include "offers.h"
#include "session.h"

enum { NEWCOMER_TURNS = 30 };

static void offer_if(Offers *offers, const Settings *settings, bool wanted, Phrase phrase,
                     Action action)
{
    if (wanted)
        offer(offers, phrase, settings_key(settings, action));
}

static bool carries(const View *view, ItemClass class)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        if (view->pack[slot].count > 0 && view->pack[slot].class == class)
            return true;
    return false;
}

/* The most pressing come first, since a narrow screen shows only those and the last. */
static void offer_keys(const Session *session, const SeenCreature *foe, Offers *offers)
{
    const View *view = &session->view;
    const Settings *settings = &session->ui->settings;
    const bool calm = foe == NULL || !view_is_threat(foe);
    const bool on_stairs = point_equal(view->hero.at, view->stairs);
    const bool hungry = view->hunger != HUNGER_FED && carries(view, CLASS_FOOD);
    offer_if(offers, settings, session->board.more_news, SAY_DO_MESSAGES, ACTION_MESSAGES);
    offer_if(offers, settings, on_stairs && !view->locked, SAY_DO_DESCEND, ACTION_DESCEND);
    offer_if(offers, settings, foe != NULL, SAY_DO_FIGHT, ACTION_FIGHT);
    offer_if(offers, settings, calm && hungry, SAY_DO_EAT, ACTION_PACK);
    offer_if(offers, settings, view_loot_at(view, view->hero.at) != NULL, SAY_DO_PICK_UP,
             ACTION_PICK_UP);
    offer_if(offers, settings, calm && 4 * view->hero.hp < 3 * view->hero.max_hp, SAY_DO_REST,
             ACTION_REST);
    offer(offers, SAY_DO_MOVE, calm && view->turn < NEWCOMER_TURNS ? NO_BUTTON : K_NONE);
    offer_if(offers, settings, calm && view->knows_stairs && !on_stairs && !view->locked,
             SAY_DO_STAIRS, ACTION_DESCEND);
    offer_if(offers, settings, calm, SAY_DO_EXPLORE, ACTION_EXPLORE);
    offer_if(offers, settings, calm && !hungry, SAY_DO_PACK, ACTION_PACK);
    offer_if(offers, settings, !calm, SAY_DO_WAIT, ACTION_WAIT);
    offer_if(offers, settings, foe != NULL, SAY_DO_THROW, ACTION_THROW);
    offer_if(offers, settings, true, SAY_DO_LOOK, ACTION_LOOK);
    offer_if(offers, settings, calm, SAY_DO_LEAVE, ACTION_LEAVE);
    offer_if(offers, settings, true, SAY_DO_HELP, ACTION_HELP);
    offer_if(offers, settings, !calm, SAY_DO_PACK, ACTION_PACK);
}

void draw_prompt(const Session *session, Canvas *canvas)
{
    enum { ROOM_FOR_KEYS = 8 };
    const View *view = &session->view;
    const SeenCreature *foe = view_monster_at(view, first_target(view));
    if (foe != NULL && foe->dormant)
        foe = NULL;
    if (view_is_danger(view, view->hero.at)) {
        offers_draw(&(Offers){0}, canvas, phrase(SAY_STEP_OFF), ALARM);
        return;
    }
    Text odds = foe != NULL ? describe_odds(view, foe, false) : text_of("");
    if (foe != NULL && text_columns(odds.at) + ROOM_FOR_KEYS > canvas->size.width)
        odds = describe_odds(view, foe, true);
    Offers offers = {0};
    offer_keys(session, foe, &offers);
    offers_draw(&offers, canvas, odds.at, PLAIN);
}
