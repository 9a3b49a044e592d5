/* The bottom line of the main screen. */
#include "base/text.h"
#include "offers.h"
#include "pilot/target.h"
#include "session.h"
#include "view/shove.h"

#include <string.h>

enum { NEWCOMER_TURNS = 30, ROOM_FOR_SHOVE = 9 };

static void offer_if(Offers *offers, const Session *session, bool wanted, Phrase phrase,
                     Action action)
{
    if (wanted)
        offer(offers, phrase_here(&session->view, phrase), working_key(session, action));
}

static Phrase taking_phrase(const View *view)
{
    const SeenLoot *show = view_show_at(view, view->hero.at);
    const SeenLoot *loot = view_loot_at(view, view->hero.at);
    if (show != NULL)
        return show->offer ? SAY_DO_TAKE : SAY_DO_BUY;
    return loot != NULL && !loot->fits ? SAY_DO_SWAP : SAY_DO_PICK_UP;
}

/* The most pressing come first, since a narrow screen shows only those and the last. */
static void offer_keys(const Session *session, const SeenCreature *foe, Offers *offers)
{
    const View *view = &session->view;
    const bool calm =
        foe == NULL || !view_is_threat(foe) || !foresee_can_get_at(view, foe, view->hero.at);
    const bool on_stairs = point_equal(view->hero.at, view->stairs);
    const bool hungry = view->hunger != HUNGER_FED && view_carries(view, CLASS_FOOD);
    const SeenLoot *loot = view_loot_at(view, view->hero.at);
    offer_if(offers, session, on_stairs || view->has_prize,
             on_stairs ? SAY_DO_DESCEND : SAY_DO_STAIRS, ACTION_DESCEND);
    offer_if(offers, session, foe != NULL, SAY_DO_FIGHT, ACTION_FIGHT);
    offer_if(offers, session, calm && hungry, SAY_DO_EAT, ACTION_PACK);
    offer_if(offers, session, loot != NULL, taking_phrase(view), ACTION_PICK_UP);
    offer_if(offers, session, calm && !view->hunted && 4 * view->hero.hp < 3 * view->hero.max_hp,
             SAY_DO_REST, ACTION_REST);
    if (calm && view->turn < NEWCOMER_TURNS)
        offer_arrows(offers, &session->ui->settings);
    offer_if(offers, session, calm && !on_stairs && !view->has_prize, SAY_DO_STAIRS,
             ACTION_DESCEND);
    offer_if(offers, session, calm, SAY_DO_EXPLORE, ACTION_EXPLORE);
    offer_if(offers, session, !(calm && hungry), SAY_DO_PACK, ACTION_PACK);
    offer_if(offers, session, !calm && foresee_staying(view).max == 0, SAY_DO_WAIT, ACTION_WAIT);
    offer_if(offers, session, foe != NULL, SAY_DO_THROW, ACTION_THROW);
    offer_if(offers, session, may_ask_expert(session), SAY_DO_HINT, ACTION_HINT);
    offer_if(offers, session, true, SAY_DO_LOOK, ACTION_LOOK);
    offer_if(offers, session, calm, SAY_DO_LEAVE, ACTION_LEAVE);
    offer_if(offers, session, true, SAY_DO_HELP, ACTION_HELP);
}

/* Of marks or fire on the hero's cell; empty if there are none. */
static Text warning_of_cell(const View *view, bool brief)
{
    const bool marked = view_is_danger(view, view->hero.at);
    const Range damage = foresee_staying(view);
    if (!marked && damage.max == 0)
        return text_of("");
    Phrase form = brief ? SAY_NO_SAFE_STEP_SHORT : SAY_NO_SAFE_STEP;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (foresee_safe_step(view, (Direction)direction))
            form = brief ? SAY_STEP_OFF_SHORT : marked ? SAY_STEP_OFF : SAY_STEP_OFF_FIRE;
    const Text figure = range_text(damage);
    return text_fill(phrase(form), (Blanks){.text = figure.at});
}

/* Of a death this turn; empty if there can be none. */
static const char *warning_of_turn(const View *view, const SeenCreature *foe, bool brief)
{
    if (!foresee_deadly_turn(view))
        return "";
    if (view->monster_count < 2 || foe == NULL || foresee_turns_to_die(view, foe) == 1)
        return phrase(SAY_DEADLY_TURN);
    return phrase(brief ? SAY_TOGETHER_SHORT : SAY_TOGETHER);
}

typedef struct {
    Text text;
    int alarm_length; /* The bytes at its start that are a warning. */
} Lead;

/* What gives way in turn, where the line is short. */
enum { BRIEF_ODDS = 1, BRIEF_WARNINGS, NO_ODDS, LEAST };

/* The deadliest foe is the last to give way. */
static Text odds_text(const View *view, const SeenCreature *foe, Killer killer, int cuts)
{
    const SeenCreature *worst = killer.monster != NULL ? killer.monster : foe;
    const char glyph[] = {view_species(view, worst)->glyph, '\0'};
    const int turns = cuts == LEAST ? foresee_turns_to_die(view, worst) : 0;
    if (turns > 0)
        return SAY(ODDS_LEAST, .key = glyph, .m = turns);
    const Text odds = describe_odds(view, foe, cuts >= BRIEF_ODDS);
    if (killer.monster == NULL)
        return odds;
    const Phrase form = foresee_turns_to_die(view, foe) > 0 ? SAY_ODDS_DEADLIER : SAY_ODDS_DEADLY;
    return text_fill(phrase(form), (Blanks){.text = odds.at, .key = glyph, .m = killer.turns});
}

static Lead lead_of(const View *view, const SeenCreature *foe, Killer killer, int cuts)
{
    Lead lead = {warning_of_cell(view, cuts >= BRIEF_WARNINGS), 0};
    if (cuts < LEAST || lead.text.at[0] == '\0')
        text_add_sentence(&lead.text, warning_of_turn(view, foe, cuts >= BRIEF_WARNINGS));
    lead.alarm_length = (int)strlen(lead.text.at);
    if (foe != NULL && (cuts < NO_ODDS || lead.alarm_length == 0)) {
        const Text odds = odds_text(view, foe, killer, cuts);
        text_add_sentence(&lead.text, odds.at);
    }
    return lead;
}

void draw_prompt(const Session *session, Canvas *canvas)
{
    const View *view = &session->view;
    const Target target = target_of(view);
    const SeenCreature *foe = target.is_apart ? NULL : target.monster;
    Offers offers = {0};
    draw_placard(&session->board, canvas);
    offer_if(&offers, session, shove_is_worthwhile(view), SAY_DO_SHOVE, ACTION_SHOVE);
    const KeyLabel help_key = key_label(working_key(session, ACTION_HELP));
    const Text help = SAY(DO_HELP, .key = help_key.at);
    const int room =
        canvas->size.width - OFFER_GAP - text_columns(help.at) - offers.count * ROOM_FOR_SHOVE;
    const Killer killer = foe != NULL ? deadlier_than(view, foe) : (Killer){0};
    Lead lead = lead_of(view, foe, killer, 0);
    for (int cuts = BRIEF_ODDS; cuts <= LEAST && text_columns(lead.text.at) > room; cuts++)
        lead = lead_of(view, foe, killer, cuts);
    offer_keys(session, foe, &offers);
    offers_draw(&offers, canvas, lead.text.at, PLAIN);
    lead.text.at[lead.alarm_length] = '\0';
    offers_draw(&(Offers){0}, canvas, lead.text.at, ALARM);
}
