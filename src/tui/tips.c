/* A sentence on each kind of thing, when it first matters: one at a time, the most urgent first. */
#include "tips.h"

#include "session.h"
#include "view/foresight.h"
#include "view/shove.h"

#include <string.h>

static const Phrase CLASS_TIPS[CLASS_COUNT] = {
    [CLASS_WEAPON] = SAY_FIRST_WEAPON,   [CLASS_ARMOUR] = SAY_FIRST_ARMOUR,
    [CLASS_FOOD] = SAY_FIRST_FOOD,       [CLASS_POTION] = SAY_FIRST_POTION,
    [CLASS_SCROLL] = SAY_FIRST_SCROLL,   [CLASS_WAND] = SAY_FIRST_WAND,
    [CLASS_MISSILE] = SAY_FIRST_MISSILE, [CLASS_GOLD] = SAY_FIRST_GOLD,
    [CLASS_PRIZE] = SAY_FIRST_PRIZE,     [CLASS_RELIC] = SAY_FIRST_RELIC};

typedef struct {
    Session *session;
    const View *view;
    Rect pane;
    bool done; /* This moment has its hint. */
} Teller;

static bool is_due(const Teller *teller, const char *name)
{
    return !teller->done && !tips_has(&teller->session->tips, name);
}

/* One that has no room waits. */
static void tell(Teller *teller, const char *name, Text text)
{
    if (!news_has_room(&teller->session->run->log, teller->pane, text.at))
        return;
    session_say(teller->session, TONE_HINT, text);
    tips_add(&teller->session->tips, name);
    teller->done = true;
}

static void tell_once(Teller *teller, const char *name, Phrase tip, Action action)
{
    const Blanks blanks = {.item = content_prize_name(teller->view->content)};
    if (is_due(teller, name))
        tell(teller, name, advice(teller->session, tip, action, blanks));
}

/* The keys of these directions, as one word if each is a character. */
static Text keys_of(const Settings *settings, const Direction directions[ORTHOGONAL_COUNT])
{
    Text keys = {""};
    for (int i = 0; i < ORTHOGONAL_COUNT; i++) {
        const KeyLabel label = key_label(settings_key(settings, ACTION_TO_MOVE(directions[i])));
        if (strlen(label.at) == 1 && strlen(keys.at) == (size_t)i)
            keys.at[i] = label.at[0];
        else
            text_add_sentence(&keys, label.at);
    }
    return keys;
}

static void welcome(Teller *teller)
{
    if (!is_due(teller, "welcome"))
        return;
    const Settings *settings = &teller->session->ui->settings;
    const Text straight = keys_of(settings, (Direction[]){WEST, SOUTH, NORTH, EAST});
    const Text slanting =
        keys_of(settings, (Direction[]){NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST});
    const bool arrows = settings_arrows_move(settings, ORTHOGONAL_COUNT);
    Text moves = text_fill(phrase(arrows ? SAY_WELCOME_ARROWS : SAY_WELCOME_KEYS),
                           (Blanks){.text = slanting.at, .other = straight.at});
    text_add_sentence(&moves, settings->mouse ? phrase(SAY_WELCOME_MOUSE) : "");
    const Text explore = advice(teller->session, SAY_WELCOME_EXPLORE, ACTION_EXPLORE, (Blanks){0});
    Text whole = SAY(WELCOME, .text = moves.at);
    text_add_sentence(&whole, explore.at);
    tell(teller, "welcome", whole);
    if (!teller->done)
        tell(teller, "welcome", moves);
}

static void tell_of_class(Teller *teller, ItemClass class)
{
    const bool aimed = class == CLASS_WAND || class == CLASS_MISSILE;
    tell_once(teller, CLASS_NAMES[class], CLASS_TIPS[class], aimed ? ACTION_THROW : ACTION_PACK);
}

static void tell_of_monsters(Teller *teller)
{
    const View *view = teller->view;
    for (const SeenCreature *monster = view->monsters;
         monster < view->monsters + view->monster_count; monster++) {
        if (!monster->dormant && is_due(teller, "fight")) {
            const bool comes =
                view_is_threat(monster) && foresee_can_get_at(view, monster, view->hero.at);
            tell_once(teller, "fight", SAY_FIRST_FIGHT, comes ? ACTION_WAIT : ACTION_NONE);
        }
        const Species *species = view_species(view, monster);
        const Text label = species_label(species);
        const Text name = text_fill("monster {text}", (Blanks){.text = species->id});
        if (is_due(teller, name.at))
            tell(teller, name.at,
                 SAY(FIRST_MONSTER, .key = (char[]){species->glyph, '\0'}, .monster = label.at,
                     .text = species->about));
    }
}

/* Of ground that is near. In a fight, only of that which can hurt. */
static void tell_of_ground(Teller *teller, bool calm)
{
    const View *view = teller->view;
    const Rect near = rect_around(view->hero.at, TORCH_RANGE);
    bool seen[MAX_GROUNDS] = {[PLAIN_GROUND] = true};
    FOR_EACH_POINT (p, near) {
        if (!view_sees(view, p))
            continue;
        const Ground *ground = view_ground(view, p);
        if (ground->burns && foresee_fire(view, p))
            tell_once(teller, "catching", SAY_FIRST_CATCHES, ACTION_NONE);
        if (seen[ground->first] || !(calm || ground->damage.max > 0))
            continue;
        seen[ground->first] = true;
        const Text name = text_fill("ground {text}", (Blanks){.text = ground->id});
        if (is_due(teller, name.at))
            tell(teller, name.at,
                 SAY(FIRST_GROUND, .key = (char[]){ground->glyph, '\0'}, .other = ground->name,
                     .text = ground->about));
    }
}

/* How to use a thing matters once it is held, and food once the hero is hungry. */
static void tell_of_things(Teller *teller)
{
    const View *view = teller->view;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++) {
        if (!view_sees(view, loot->at))
            continue;
        if (class_is_treasure(loot->item.class))
            tell_of_class(teller, loot->item.class);
        else if (!loot_is_on_show(loot))
            tell_once(teller, "item", SAY_FIRST_ITEM, ACTION_PICK_UP);
    }
    for (const SeenItem *item = view->pack; item < view->pack + PACK_SLOTS; item++)
        if (item->count > 0 && !item->worn && item->class != CLASS_MISSILE &&
            (item->class != CLASS_FOOD || view->hunger != HUNGER_FED))
            tell_of_class(teller, item->class);
}

void tips_tell(Session *session, Rect pane)
{
    const View *view = &session->view;
    const SeenCreature *threat = view_nearest_threat(view);
    Teller teller = {session, view, pane, false};
    welcome(&teller);
    if (view->danger_count > 0)
        tell_once(&teller, "danger", SAY_FIRST_DANGER, ACTION_HELP);
    if (is_due(&teller, "shove") && shove_is_worthwhile(view))
        tell_once(&teller, "shove", SAY_FIRST_SHOVE, ACTION_SHOVE);
    tell_of_monsters(&teller);
    tell_of_ground(&teller, threat == NULL);
    if (threat != NULL) {
        if (view_carries(view, CLASS_MISSILE) && point_distance(threat->at, view->hero.at) > 1)
            tell_of_class(&teller, CLASS_MISSILE);
        return;
    }
    if (view->lair_count > 0)
        tell_once(&teller, "lair", SAY_FIRST_LAIR, ACTION_HELP);
    tell_of_things(&teller);
    if (view->knows_stairs)
        tell_once(&teller, "stairs", SAY_FIRST_STAIRS, ACTION_DESCEND);
}
