#include "view/shove.h"

#include "view/describe.h"
#include "view/foresight.h"
#include "view/imagine.h"
#include "view/wording.h"

typedef struct {
    const View *view;
    ShovePreview preview;
    Range damage;      /* To the monster, in all. */
    bool ends_in_fire; /* Which was there, or spreads there, or is lit by a relic. */
    bool meets_ground, sets_off_trap;
} Account;

static void say(Account *account, Text sentence)
{
    text_add_sentence(&account->preview.words, sentence.at);
}

static void say_hurt(Account *account, Phrase form, Range raw, const char *by)
{
    const Range damage = odds_sure(raw, &account->preview.monster->fighter).damage;
    const Text figure = range_text(damage);
    account->damage = (Range){account->damage.min + damage.min, account->damage.max + damage.max};
    say(account, text_fill(phrase(form), (Blanks){.text = figure.at, .other = by}));
}

static void take_in(Account *account, const Event *event)
{
    const View *view = account->view;
    const Ground *ground = &view->content->grounds[event->ground];
    const Ground *met = view_ground(view, account->preview.landing);
    if (event->whom != account->preview.monster->species)
        return;
    if (event->kind == EVENT_SLAMMED && event->by == THE_HERO) {
        const SeenCreature *other = view_monster_at(view, account->preview.landing);
        const bool hits = other != NULL && other != account->preview.monster;
        say_hurt(account, hits ? SAY_SHOVE_COLLIDES : SAY_SHOVE_SLAMS, shove_damage(view->level),
                 hits ? view_species(view, other)->name : "");
    } else if (event->kind == EVENT_FALLS) {
        say(account, SAY(SHOVE_FALLS, .other = ground->name));
        account->meets_ground = true;
    } else if (event->kind == EVENT_SPRINGS && !account->sets_off_trap) {
        say(account, SAY(SHOVE_SPRINGS, .other = ground->name));
        say(account, describe_trap(view, ground));
        account->meets_ground = account->sets_off_trap = true;
    } else if (event->kind == EVENT_SCORCHED && !account->meets_ground &&
               (ground->first == met->first || account->ends_in_fire)) {
        say_hurt(account, SAY_SHOVE_BURNS, ground_damage(ground, view->depth), ground->name);
        account->meets_ground = true;
    }
}

/* What relics add. A trap has said its own. */
static void say_conditions(Account *account, const Events *events)
{
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        const bool is_boon = event->whom == THE_HERO && event->condition < FIRST_BAD_CONDITION;
        if (event->kind == EVENT_CONDITION_STARTS && !account->sets_off_trap &&
            (is_boon || event->whom == account->preview.monster->species))
            say(account, text_fill(phrase(is_boon ? SAY_SHOVE_LEAVES_YOU : SAY_SHOVE_LEAVES_IT),
                                   (Blanks){.text = CONDITION_WORDING[event->condition].state}));
    }
}

static bool tells_of(const Events *events, EventKind kind)
{
    bool told = false;
    for (int i = 0; i < events->count; i++)
        told |= events->at[i].kind == kind;
    return told;
}

/* A trap may take it anywhere, so that is not shown. */
static Point landing_of(const View *view, const SeenCreature *monster, const Game *after,
                        const Events *events)
{
    const Map map = view_map(view);
    const Creature *shoved = imagined_monster(view, after, monster);
    const Point beyond = point_beyond(view->hero.at, monster->at);
    if (shoved->hp > 0 && !point_equal(shoved->at, monster->at) && !tells_of(events, EVENT_SPRINGS))
        return shoved->at;
    return map_can_reach(&map, monster->at, beyond) ? beyond : monster->at;
}

/* Of what happens to the monster. `is_good` does not yet count the risk to the hero. */
static ShovePreview preview_of_monster(const View *view, Direction direction)
{
    const Command command = {.kind = COMMAND_SHOVE, .direction = direction};
    const SeenCreature *monster = view_monster_at(view, point_step(view->hero.at, direction));
    Game after;
    Events events;
    if (monster == NULL || !foresee_sparing(view, monster, command, &after, &events) ||
        !tells_of(&events, EVENT_SHOVES))
        return (ShovePreview){0};

    const GroundId under =
        after.ground[game_index(&after, imagined_monster(view, &after, monster)->at)];
    Account account = {view,
                       .preview = {monster, .landing = landing_of(view, monster, &after, &events)},
                       .ends_in_fire = ground_scorches(&view->content->grounds[under])};
    for (int i = 0; i < events.count; i++)
        take_in(&account, &events.at[i]);
    const Point landing = account.preview.landing;
    if (account.preview.words.at[0] == '\0' && !view_knows(view, landing))
        say(&account, SAY_PLAIN(SHOVE_UNSEEN));
    else if (account.preview.words.at[0] == '\0')
        say(&account, view_ground(view, landing)->first == PLAIN_GROUND
                          ? SAY_PLAIN(SHOVE_MOVES)
                          : SAY(SHOVE_MOVES_TO, .other = view_ground(view, landing)->name));
    const bool dies = account.damage.min >= monster->hp;
    if (account.damage.max >= monster->hp)
        say(&account, dies ? SAY_PLAIN(SHOVE_KILLS) : SAY_PLAIN(SHOVE_MAY_KILL));
    if (!dies)
        say_conditions(&account, &events);
    if (monster->windup != 0 && !dies)
        say(&account, SAY_PLAIN(SHOVE_BREAKS));
    account.preview.is_good = account.meets_ground || dies || monster->windup != 0;
    return account.preview;
}

/* This takes many tries, and so most of the time. */
static ShovePreview with_risk(const View *view, Direction direction, ShovePreview preview)
{
    const Command command = {.kind = COMMAND_SHOVE, .direction = direction};
    const bool backfires = foresee_backlash(view, command);
    if (backfires || (view->lair_count > 0 && foresee_harm(view, command) == HARM_LAIR)) {
        text_add_sentence(&preview.words,
                          phrase(backfires ? SAY_AIM_CATCHES_YOU : SAY_SHOVE_WAKES));
        preview.is_good = false;
    }
    return preview;
}

ShovePreview shove_preview(const View *view, Direction direction)
{
    const ShovePreview preview = preview_of_monster(view, direction);
    return preview.monster != NULL ? with_risk(view, direction, preview) : preview;
}

bool shove_is_good(const View *view, Direction direction)
{
    const ShovePreview preview = preview_of_monster(view, direction);
    return preview.is_good && with_risk(view, direction, preview).is_good;
}

bool shove_is_worthwhile(const View *view)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (shove_is_good(view, (Direction)direction))
            return true;
    return false;
}
