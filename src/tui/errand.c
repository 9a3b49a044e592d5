/* Letting the pilot play, in view, until it or the player stops it. */
#include "offers.h"
#include "session.h"
#include "view/foresight.h"

enum { FRAME_MS = 25 };

/* What to say, and the action whose key it may name. */
typedef struct {
    Phrase phrase;
    Action remedy;
} Reason;

static const Reason REASONS[STOP_COUNT] = {
    [STOP_MONSTER] = {SAY_STOP_MONSTER, ACTION_FIGHT},
    [STOP_BLOCKED] = {SAY_STOP_BLOCKED, ACTION_FIGHT},
    [STOP_HURT] = {SAY_STOP_HURT, ACTION_LOOK},
    [STOP_HUNGRY] = {SAY_STOP_HUNGRY, ACTION_PACK},
    [STOP_UNWELL] = {SAY_STOP_UNWELL, ACTION_REST},
    [STOP_EXPLORED] = {SAY_STOP_EXPLORED, ACTION_DESCEND},
    [STOP_ONLY_LAIR_LEFT] = {SAY_STOP_ONLY_LAIR_LEFT, ACTION_DESCEND},
    [STOP_RESTED] = {SAY_STOP_RESTED, ACTION_EXPLORE},
    [STOP_NO_WAY] = {SAY_STOP_NO_WAY, ACTION_EXPLORE},
    [STOP_NO_FOE] = {SAY_STOP_NO_FOE, ACTION_EXPLORE},
    [STOP_MARKED] = {SAY_STOP_MARKED, ACTION_NONE},
    [STOP_LAIR] = {SAY_STOP_LAIR, ACTION_NONE},
    [STOP_HAZARD] = {SAY_STOP_HAZARD, ACTION_NONE},
    [STOP_ONLY_HAZARD_LEFT] = {SAY_STOP_ONLY_HAZARD_LEFT, ACTION_DESCEND},
    [STOP_BACKLASH] = {SAY_STOP_BACKLASH, ACTION_NONE},
    [STOP_DYING] = {SAY_STOP_STARVING, ACTION_NONE},
    [STOP_NO_ROOM] = {SAY_STOP_NO_ROOM, ACTION_PICK_UP},
    [STOP_SHRINE] = {SAY_STOP_SHRINE, ACTION_NONE},
    [STOP_SHOP] = {SAY_STOP_SHOP, ACTION_NONE},
};

/* The pace grows, so that a long errand takes little longer to watch than a short one. */
static int next_frame_after(int steps)
{
    return steps + 2 + steps / 2;
}

/* The key that began the errand does not stop it, since it may still be held. */
static bool is_interrupted(Session *session, Key first_key)
{
    Ui *ui = session->ui;
    Input input;
    if (ui->settings.animation) {
        offers_draw_help(&ui->settings, session_draw(session), phrase(SAY_ANY_KEY_STOPS));
        input = ui_read(ui, FRAME_MS);
    } else {
        input = ui_poll(ui, 0);
    }
    return input.key != K_TIMEOUT && input.key != K_REDRAW && input.key != first_key;
}

static bool knows_where_prize_lies(const View *view)
{
    bool knows = false;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        knows |= loot->item.class == CLASS_PRIZE;
    return knows;
}

/* Of the nearest monster of a kind. */
static bool is_costly(const View *view, SpeciesId species)
{
    for (int i = 0; i < view->monster_count; i++)
        if (view->monsters[i].species == species)
            return foresee_costly_blow(view, &view->monsters[i]);
    return false;
}

static Reason reason_for(const Session *session, Stop stop, int steps)
{
    const View *view = &session->view;
    const Pilot *pilot = &session->pilot;
    if (stop == STOP_MONSTER && pilot->errand.kind == ERRAND_REST && view->hunted)
        return (Reason){SAY_STOP_HUNTED, ACTION_NONE};
    if (stop == STOP_MONSTER && steps == 0 && view_health_is_low(view))
        return (Reason){SAY_STOP_NOT_NOW_WEAK, ACTION_PACK};
    if (stop == STOP_MONSTER && steps == 0)
        return is_costly(view, pilot->culprit) ? (Reason){SAY_STOP_NOT_NOW_COSTLY, ACTION_THROW}
                                               : (Reason){SAY_STOP_NOT_NOW, ACTION_FIGHT};
    if (view->locked &&
        (stop == STOP_EXPLORED || stop == STOP_ONLY_LAIR_LEFT || stop == STOP_ONLY_HAZARD_LEFT))
        return (Reason){knows_where_prize_lies(view) ? SAY_STOP_PRIZE_LEFT : SAY_STOP_PRIZE_HELD,
                        ACTION_LOOK};
    if (stop == STOP_ONLY_HAZARD_LEFT && view->lair_count > 0)
        return (Reason){SAY_STOP_LAIR_AND_HAZARD_LEFT, ACTION_DESCEND};
    if (stop == STOP_NO_WAY && pilot->errand.kind == ERRAND_FIGHT)
        return (Reason){SAY_STOP_OUT_OF_REACH, ACTION_NONE};
    if (stop == STOP_NO_FOE && view->monster_count > 0)
        return (Reason){SAY_STOP_ONLY_SLEEPERS, ACTION_NONE};
    if (stop == STOP_HAZARD && foresee_fire(view, pilot->obstacle))
        return (Reason){SAY_STOP_IN_FIRE, ACTION_NONE};
    if (stop == STOP_DYING && view->hero.turns_left[CONDITION_POISONED] > 0)
        return (Reason){SAY_STOP_POISONED, ACTION_NONE};
    if (stop == STOP_NO_ROOM && foresee_allowed(view, (Command){.kind = COMMAND_EAT}))
        return (Reason){SAY_STOP_NO_ROOM_FOOD, ACTION_PICK_UP};
    return REASONS[stop];
}

/* Empty if there is none at hand. */
static Text cure_advice(const Session *session)
{
    const View *view = &session->view;
    const SeenItem *cure = foresee_cure(view);
    if (cure != NULL)
        return advice(session, SAY_STOP_CURE, ACTION_PACK,
                      (Blanks){.item = item_noun(view->content, cure)});
    if (view->hunger == HUNGER_STARVING && foresee_allowed(view, (Command){.kind = COMMAND_EAT}))
        return advice(session, SAY_STOP_FOOD_HERE, ACTION_PICK_UP, (Blanks){0});
    return text_of("");
}

static void tell_why(Session *session, Stop stop, int steps)
{
    const View *view = &session->view;
    const Pilot *pilot = &session->pilot;
    if (stop == STOP_DONE) {
        if (pilot->errand.kind != ERRAND_FIGHT && point_equal(view->hero.at, view->stairs) &&
            !view->locked)
            session_advise(session, SAY_AT_STAIRS, ACTION_DESCEND);
        return;
    }
    const Reason reason = reason_for(session, stop, steps);
    const Text item = stop == STOP_NO_ROOM
                          ? item_name(view->content, &view_loot_at(view, view->hero.at)->item)
                          : text_of(content_prize_name(view->content));
    const Blanks blanks = {.monster = view->content->species[pilot->culprit].name,
                           .item = item.at,
                           .other = view_ground(view, pilot->obstacle)->name};
    /* It outranks what the errand met on its way. */
    Log *log = &session->run->log;
    log_add_lasting(log, view->turn, stop == STOP_DYING ? TONE_BAD : TONE_PLAIN,
                    advice(session, reason.phrase, reason.remedy, blanks));
    const Text cure =
        stop == STOP_DYING || stop == STOP_HUNGRY ? cure_advice(session) : text_of("");
    if (cure.at[0] != '\0')
        log_add_lasting(log, view->turn, TONE_HINT, cure);
}

void session_errand(Session *session, Errand errand)
{
    const Key first_key = session->ui->held.key;
    pilot_begin(&session->pilot, &session->view, errand);
    for (int steps = 0, frame = next_frame_after(0);; steps++) {
        Command command;
        const Stop stop = pilot_next(&session->pilot, &session->view, &command);
        if (stop != STOP_NONE) {
            tell_why(session, stop, steps);
            return;
        }
        if (steps == frame && is_interrupted(session, first_key)) {
            session_say(session, TONE_PLAIN, SAY_PLAIN(STOP_KEY));
            return;
        }
        frame = steps == frame ? next_frame_after(steps) : frame;
        if (!session_play(session, command))
            return;
    }
}
