#include "tips.h"

#include "session.h"
#include "view/foresight.h"
#include "view/shove.h"

static const Phrase CLASS_TIPS[CLASS_COUNT] = {
    [CLASS_WEAPON] = SAY_FIRST_WEAPON,   [CLASS_ARMOUR] = SAY_FIRST_ARMOUR,
    [CLASS_FOOD] = SAY_FIRST_FOOD,       [CLASS_POTION] = SAY_FIRST_POTION,
    [CLASS_SCROLL] = SAY_FIRST_SCROLL,   [CLASS_WAND] = SAY_FIRST_WAND,
    [CLASS_MISSILE] = SAY_FIRST_MISSILE, [CLASS_GOLD] = SAY_FIRST_GOLD,
    [CLASS_PRIZE] = SAY_FIRST_PRIZE,     [CLASS_RELIC] = SAY_FIRST_RELIC};

void tips_catch_up(Tips *tips, const View *view)
{
    const Content *content = view->content;
    tips->phrases[SAY_FIRST_FIGHT] |= view->kills > 0 || view->depth > 1;
    tips->phrases[SAY_FIRST_STAIRS] |= view->knows_stairs || view->depth > 1;
    tips->phrases[SAY_FIRST_ITEM] |= view->gold > 0 || view->depth > 1;
    tips->phrases[SAY_FIRST_GOLD] |= view->gold > 0;
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        tips->phrases[CLASS_TIPS[view->pack[slot].class]] |= view->pack[slot].count > 0;
    for (SpeciesId id = 1; id < content->species_end; id++)
        tips->species[id] |= content->species[id].floors.min < view->depth - 1;
    for (int i = 0; i < view->monster_count; i++)
        tips->species[view->monsters[i].species] |= view->turn > 0;
}

typedef struct {
    Tips *tips;
    const View *view;
    const Session *session;
    Log *log;
    Rect pane;
} Teller;

static bool tell(const Teller *teller, Text text)
{
    const bool room = news_has_room(teller->log, teller->pane, text.at);
    if (room)
        log_add(teller->log, teller->view->turn, TONE_HINT, text);
    return room;
}

static void tell_once(const Teller *teller, Phrase tip, Action action)
{
    if (teller->tips->phrases[tip])
        return;
    const Blanks blanks = {.item = content_prize_name(teller->view->content)};
    teller->tips->phrases[tip] = tell(teller, advice(teller->session, tip, action, blanks));
}

static void tell_of_class(const Teller *teller, ItemClass class)
{
    const bool aimed = class == CLASS_WAND || class == CLASS_MISSILE;
    tell_once(teller, CLASS_TIPS[class], aimed ? ACTION_THROW : ACTION_PACK);
}

/* In a fight, only of ground that can hurt. */
static void tell_of_ground(const Teller *teller, bool calm)
{
    const View *view = teller->view;
    const Rect bounds = {0, 0, view->size.width, view->size.height};
    FOR_EACH_POINT (p, bounds) {
        const Ground *ground = view_ground(view, p);
        bool *told = &teller->tips->grounds[ground->first];
        if (ground->first == PLAIN_GROUND || !view_sees(view, p))
            continue;
        if (ground->burns && foresee_fire(view, p))
            tell_once(teller, SAY_FIRST_CATCHES, ACTION_NONE);
        if (!*told && (calm || ground->damage.max > 0))
            *told = tell(teller, SAY(FIRST_GROUND, .key = (char[]){ground->glyph, '\0'},
                                     .other = ground->name, .text = ground->about));
    }
}

void tips_tell(Session *session, Rect pane)
{
    Tips *tips = &session->tips;
    const View *view = &session->view;
    const Teller teller = {tips, view, session, &session->run->log, pane};
    if (view->danger_count > 0)
        tell_once(&teller, SAY_FIRST_DANGER, ACTION_HELP);
    for (const SeenCreature *monster = view->monsters;
         monster < view->monsters + view->monster_count; monster++) {
        const Species *species = view_species(view, monster);
        bool *told = &tips->species[monster->species];
        const Text name = species_label(species);
        *told = *told || tell(&teller, SAY(FIRST_MONSTER, .key = (char[]){species->glyph, '\0'},
                                           .monster = name.at, .text = species->about));
        if (!tips->phrases[SAY_FIRST_FIGHT] && !monster->dormant) {
            const bool comes =
                view_is_threat(monster) && foresee_can_get_at(view, monster, view->hero.at);
            tell_once(&teller, SAY_FIRST_FIGHT, comes ? ACTION_WAIT : ACTION_NONE);
        }
    }
    if (!tips->phrases[SAY_FIRST_SHOVE] && shove_is_worthwhile(view))
        tell_once(&teller, SAY_FIRST_SHOVE, ACTION_SHOVE);
    const bool calm = view_nearest_threat(view) == NULL;
    tell_of_ground(&teller, calm);
    if (!calm)
        return;
    if (view->lair_count > 0)
        tell_once(&teller, SAY_FIRST_LAIR, ACTION_HELP);
    if (view->knows_stairs)
        tell_once(&teller, SAY_FIRST_STAIRS, ACTION_DESCEND);
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++) {
        if (view_sees(view, loot->at)) {
            tell_of_class(&teller, loot->item.class);
            if (!loot_is_on_show(loot))
                tell_once(&teller, SAY_FIRST_ITEM, ACTION_PICK_UP);
        }
    }
    /* Exploring may have picked a thing up before there was time to tell of it. */
    for (const SeenItem *item = view->pack; item < view->pack + PACK_SLOTS; item++)
        if (item->count > 0 && !item->worn && item->class != CLASS_FOOD &&
            item->class != CLASS_MISSILE)
            tell_of_class(&teller, item->class);
}
