/* Every key that the main screen names comes from here, so none is named that would not work. */
#include "session.h"

#include "pilot/target.h"

static bool would_begin(const Session *session, Errand errand)
{
    Pilot pilot = session->pilot;
    Command command;
    pilot_begin(&pilot, &session->view, errand);
    const Stop stop = pilot_next(&pilot, &session->view, &command);
    return stop == STOP_NONE || stop == STOP_SHRINE || stop == STOP_SHOP;
}

static bool has_anything(const View *view, bool worn_too)
{
    bool any = false;
    for (const SeenItem *item = view->pack; item < view->pack + PACK_SLOTS; item++)
        any |= item->count > 0 && (worn_too || !item->worn);
    return any;
}

/* The fight key would walk up to it, and then hold back. */
static bool leads_to_costly_blow(const View *view)
{
    for (int i = 0; i < view->monster_count; i++)
        if (foresee_costly_blow(view, &view->monsters[i]) &&
            target_of(view).monster == &view->monsters[i])
            return true;
    return false;
}

static bool would_work(const Session *session, Action action)
{
    const View *view = &session->view;
    switch (action) {
    case ACTION_REST:
        return would_begin(session, (Errand){.kind = ERRAND_REST});
    case ACTION_EXPLORE:
        return would_begin(session, (Errand){.kind = ERRAND_EXPLORE});
    case ACTION_FIGHT:
        return would_begin(session, (Errand){.kind = ERRAND_FIGHT}) && !leads_to_costly_blow(view);
    case ACTION_DESCEND:
        if (point_equal(view->hero.at, view->stairs))
            return foresee_allowed(view, (Command){.kind = COMMAND_DESCEND});
        return view->knows_stairs && !view->locked &&
               would_begin(session, (Errand){ERRAND_TRAVEL, .destination = view->stairs});
    case ACTION_PACK:
        return has_anything(view, true) || view->relics[0] != NO_KIND;
    case ACTION_THROW:
        return has_anything(view, false);
    case ACTION_PICK_UP: {
        const SeenLoot *show = view_show_at(view, view->hero.at);
        return show == NULL || show->price <= view->gold;
    }
    default:
        return action != ACTION_NONE;
    }
}

Key working_key(const Session *session, Action action)
{
    return would_work(session, action) ? settings_key(&session->ui->settings, action) : K_NONE;
}

Text advice(const Session *session, Phrase form, Action action, Blanks blanks)
{
    const Key key = working_key(session, action);
    const KeyLabel label = key_label(key);
    const char *words = phrase(phrase_here(&session->view, form));
    const Text template = key != K_NONE ? text_of(words) : text_without_sentence(words, "{key}");
    blanks.key = label.at;
    return text_fill(template.at, blanks);
}

void session_advise(Session *session, Phrase form, Action action)
{
    session_say(session, TONE_HINT, advice(session, form, action, (Blanks){0}));
}
