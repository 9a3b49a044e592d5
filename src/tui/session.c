/* A turn, from the command to what the player is shown and told. */
#include "session.h"

#include "animate.h"
#include "view/foresight.h"
#include "view/gear.h"
#include "view/wording.h"

#include <string.h>

/* Longer than the gap between a held key's repeats, and shorter than that between two presses. */
enum { REPEAT_GAP_MS = 130 };

static void refresh_view(Session *session)
{
    const Run *run = session->run;
    view_update(&session->view, &run->game, run->recording.choice.content, false);
    session->ui->floor = session->view.size;
    session->board.unsaved = run_is_unsaved(run);
}

static Text mode_of(RunKind kind)
{
    if (kind == RUN_REAL)
        return text_of("");
    return text_of(phrase(kind == RUN_DAILY    ? SAY_STATUS_DAILY
                          : kind == RUN_CUSTOM ? SAY_STATUS_CUSTOM
                                               : SAY_STATUS_PRACTICE));
}

void session_enter(Session *session, Run *run)
{
    const bool first = session->run == NULL;
    if (!first) {
        run_sync(session->run);
        run_close(session->run);
    }
    session->run = run;
    session->pilot = (Pilot){0};
    session->reminded_depth = 0;
    session->board = (Board){.view = &session->view,
                             .log = &run->log,
                             .seed = run->recording.choice.seed.text,
                             .unicode = session->ui->settings.unicode,
                             .mode = mode_of(run->recording.kind)};
    run_activate(run);
    refresh_view(session);
    if (first && session->ui->settings.hints)
        tips_load(&session->tips);
    if (run->resumed && run->has_turns && run->game.ending == ENDING_NONE)
        session_say(session, TONE_HEADING, SAY(WELCOME_BACK, .n = run->game.depth));
    session_narrate(session);
}

void session_say(Session *session, Tone tone, Text text)
{
    log_add(&session->run->log, session->run->game.turn, tone, text);
}

/* What the player had in view, to tell what is new after a turn. */
typedef struct {
    enum { UNSEEN, HARMLESS, THREATENING } monsters[MAX_CREATURES];
    int hp;
    bool low, has_prize, knows_stairs;
    SeenItem pack[PACK_SLOTS];
    bool takes_back; /* They stand on what they dropped. */
} Watch;

static void watch_over(const View *view, Watch *watch)
{
    *watch = (Watch){.hp = view->hero.hp,
                     .low = view_health_is_low(view),
                     .has_prize = view->has_prize,
                     .knows_stairs = view->knows_stairs};
    const SeenLoot *underfoot = view_loot_at(view, view->hero.at);
    watch->takes_back = underfoot != NULL && underfoot->dropped;
    memcpy(watch->pack, view->pack, sizeof watch->pack);
    for (const SeenCreature *monster = view->monsters;
         monster < view->monsters + view->monster_count; monster++)
        watch->monsters[monster->id] = view_is_threat(monster) ? THREATENING : HARMLESS;
}

static bool is_alarming(const Watch *before, const View *view)
{
    for (const SeenCreature *monster = view->monsters;
         monster < view->monsters + view->monster_count; monster++)
        if (before->monsters[monster->id] < (view_is_threat(monster) ? THREATENING : HARMLESS))
            return true;
    return view_is_danger(view, view->hero.at) || foresee_burning(view, view->hero.at) ||
           (view_health_is_low(view) && view->hero.hp < before->hp);
}

static void point_out_better_gear(Session *session, const Watch *before)
{
    const View *view = &session->view;
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const SeenItem *item = &view->pack[slot];
        const SeenItem *was = &before->pack[slot];
        if ((was->kind == item->kind && was->bonus == item->bonus) || !gear_is_better(view, item) ||
            gear_is_spare(view, item))
            continue;
        const Text label = item_label(view->content, item);
        const Phrase form = item->class == CLASS_WEAPON ? SAY_BETTER_WEAPON : SAY_BETTER_ARMOUR;
        log_add_lasting(&session->run->log, view->turn, TONE_GOOD,
                        advice(session, form, ACTION_PACK, (Blanks){.item = label.at}));
    }
}

static void point_to_way_out(Session *session)
{
    const View *view = &session->view;
    const Text where = describe_offset(view, view->stairs);
    const Text text =
        view->knows_stairs
            ? advice(session, SAY_OUT_FOUND, ACTION_DESCEND, (Blanks){.where = where.at})
            : advice(session, SAY_OUT_UNKNOWN, ACTION_EXPLORE, (Blanks){0});
    log_add_lasting(&session->run->log, view->turn, TONE_HINT, text);
}

bool session_play(Session *session, Command command)
{
    const View *view = &session->view;
    const Content *content = view->content;
    const Outcome outcome = run_play(session->run, command);
    if (outcome != ACCEPTED) {
        session_say(
            session, TONE_PLAIN,
            text_fill(REFUSAL_WORDING[outcome], (Blanks){.item = content_prize_name(content)}));
        return false;
    }
    Watch before;
    watch_over(view, &before);
    /* What the hero throws flies at the monsters as they stood; what is shot at the hero, as they
     * stand. */
    const bool hero_aims = command.kind == COMMAND_THROW || command.kind == COMMAND_ZAP;
    if (!hero_aims)
        refresh_view(session);
    animate(session->ui, &session->board, &session->run->events);
    if (hero_aims)
        refresh_view(session);

    if (!(command.kind == COMMAND_PICK_UP && before.takes_back))
        point_out_better_gear(session, &before);
    if (view->has_prize && (!before.has_prize || view->knows_stairs != before.knows_stairs))
        point_to_way_out(session);
    if (view_health_is_low(view) && !before.low && view->ending == ENDING_NONE)
        session_say(session, TONE_BAD, SAY_PLAIN(LOW_HEALTH));
    if (is_alarming(&before, view))
        ui_block_held_key(session->ui, REPEAT_GAP_MS);
    return true;
}

void session_narrate(Session *session)
{
    const Settings *settings = &session->ui->settings;
    const Rect pane = panes_for(ui_size(session->ui), session->view.size).messages;
    Log *log = &session->run->log;
    if (session->view.ending != ENDING_NONE)
        return;
    if (settings->describe) {
        Page page = {0};
        describe_surroundings(&session->view, &page);
        for (int i = 0; i < page.count && (i == 0 || news_has_room(log, pane, page.at[i].text.at));
             i++)
            session_say(session, page.at[i].tone, page.at[i].text);
        free(page.at);
    }
    if (settings->hints)
        tips_tell(session, pane);
}

Canvas *session_draw(Session *session)
{
    session->ui->floor = session->view.size;
    Canvas *canvas = ui_canvas(session->ui);
    session->board.keys = session->view.ending == ENDING_NONE ? &session->ui->settings : NULL;
    board_draw(&session->board, canvas, session->view.hero.at);
    session->board.keys = NULL;
    return canvas;
}
