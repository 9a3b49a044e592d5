/* Monsters, items and cells. */
#include "view/describe.h"

#include "view/foresight.h"
#include "view/imagine.h"
#include "view/wording.h"

#include <stdio.h>

void page_add(Page *page, Tone tone, Text text)
{
    LIST_ADD(page, (Paragraph){text, tone});
}

static void add(Page *page, Text text)
{
    if (text.at[0] != '\0')
        page_add(page, TONE_PLAIN, text);
}

static Text signed_text(int number)
{
    Text text;
    snprintf(text.at, sizeof text.at, "%+d", number);
    return text;
}

/* The fewest and the most hits that take away this much health, the first at its own odds. A
 * monster wakes at the first, and may come free at any. */
static Range hits_to_kill(const Fighter *hero, const SeenCreature *monster)
{
    Fighter foe = monster->fighter;
    const Range first = odds_of(hero, &foe).damage;
    foe.asleep = false;
    const int best = odds_of(hero, &foe).damage.max;
    foe.pinned = false;
    const int worst = odds_of(hero, &foe).damage.min;
    return (Range){1 + divide_up(max_int(0, monster->hp - first.max), max_int(1, best)),
                   1 + divide_up(max_int(0, monster->hp - first.min), max_int(1, worst))};
}

typedef struct {
    Odds yours, its;
    Odds windup; /* Of no damage if it has none. */
    Range your_hits;
    int turns_to_die; /* The fewest; 0 if it cannot hurt. */
} Duel;

static Duel duel_with(const View *view, const SeenCreature *monster)
{
    Duel duel = {.yours = odds_of(&view->hero.fighter, &monster->fighter),
                 .its = odds_of(&monster->fighter, &view->hero.fighter),
                 .your_hits = hits_to_kill(&view->hero.fighter, monster)};
    const Talents *tricks = &view_species(view, monster)->tricks;
    for (const Talent *trick = tricks->at; trick < talents_end(tricks); trick++)
        if (trick->ability->area != AREA_NONE)
            duel.windup =
                odds_sure(windup_damage(trick, monster->fighter.damage), &view->hero.fighter);
    duel.turns_to_die = foresee_turns_to_die(view, monster);
    return duel;
}

Text describe_odds(const View *view, const SeenCreature *monster, bool brief)
{
    const Species *species = view_species(view, monster);
    const Duel duel = duel_with(view, monster);
    static const Phrase FORMS[2][2] = {{SAY_ODDS, SAY_ODDS_SHORT},
                                       {SAY_ODDS_HARMLESS, SAY_ODDS_HARMLESS_SHORT}};
    const Phrase form = FORMS[duel.turns_to_die == 0][brief];
    const Text hits = range_text(duel.your_hits);
    return text_fill(phrase(form), (Blanks){.key = (char[]){species->glyph, '\0'},
                                            .monster = species->name,
                                            .n = duel.yours.chance,
                                            .text = hits.at,
                                            .m = duel.turns_to_die});
}

Text describe_aim(const View *view, int slot, const SeenCreature *monster)
{
    const char *name = view_species(view, monster)->name;
    const Hero hero = imagine_hero(view);
    Odds odds;
    if ((view->pack[slot].kind == NO_KIND && view->pack[slot].class == CLASS_POTION) ||
        !odds_of_launch(&hero, view->content, &hero.pack[slot], &monster->fighter, &odds))
        return text_of(name);
    const Text damage = range_text(odds.damage);
    return SAY(AIM_ODDS, .monster = name, .n = odds.chance, .text = damage.at);
}

static void describe_talent(const Talent *talent, Page *page)
{
    if (talent->ability != NULL && talent->ability->about != NULL)
        add(page,
            text_fill(talent->ability->about, (Blanks){.n = talent->power, .m = talent->turns}));
}

static void describe_talents(const Talents *talents, Page *page)
{
    for (const Talent *talent = talents->at; talent < talents_end(talents); talent++)
        describe_talent(talent, page);
}

static Text gear_figures(const View *view, const SeenItem *gear, Phrase form)
{
    const ItemKind *kind = &view->content->kinds[gear->kind];
    const Text label = item_label(view->content, gear);
    const Text damage = range_text(weapon_damage(kind, gear->bonus));
    const Text edge = signed_text(gear->class == CLASS_WEAPON ? weapon_accuracy(kind, gear->bonus)
                                                              : kind->evasion);
    return text_fill(phrase(form), (Blanks){.item = label.at,
                                            .text = damage.at,
                                            .other = edge.at,
                                            .n = armour_percent(kind, gear->bonus)});
}

static void describe_gear(const View *view, const SeenItem *gear, Page *page)
{
    const bool weapon = gear->class == CLASS_WEAPON;
    const SeenItem *worn = view_worn(view, gear->class);
    const Text bare = range_text(view->content->hero.damage);
    add(page, gear_figures(view, gear, weapon ? SAY_ITEM_WEAPON : SAY_ITEM_ARMOUR));
    if (worn == NULL)
        add(page, weapon ? SAY(ITEM_NO_WEAPON, .text = bare.at) : SAY_PLAIN(ITEM_NO_ARMOUR));
    else if (!gear->worn)
        add(page, gear_figures(view, worn, weapon ? SAY_ITEM_WORN_WEAPON : SAY_ITEM_WORN_ARMOUR));
}

void describe_item(const View *view, const SeenItem *item, Page *page)
{
    const ItemKind *kind = &view->content->kinds[item->kind];
    if (item->kind == NO_KIND) {
        add(page,
            item->class == CLASS_POTION ? SAY_PLAIN(UNKNOWN_POTION) : SAY_PLAIN(UNKNOWN_SCROLL));
        return;
    }
    const Text damage = range_text(item_damage(kind, view->level));
    add(page, text_of(kind->about));
    if (class_is_gear(item->class))
        describe_gear(view, item, page);
    else if (kind->damage.max > 0)
        add(page, SAY(ITEM_DAMAGE, .text = damage.at));
    if (kind->food > 0)
        add(page, SAY(ITEM_FOOD, .n = kind->food, .m = view->food));
    describe_talents(&kind->traits, page);
    describe_talent(&kind->effect, page);
    if (item->class == CLASS_WAND)
        add(page, SAY(ITEM_CHARGES, .n = item->charges));
}

Text describe_cost(const View *view, const SeenLoot *loot)
{
    if (loot->price == 0)
        return text_of(loot->offer ? phrase(SAY_LOOK_OFFER) : "");
    return text_fill(phrase(loot->price > view->gold ? SAY_LOOK_TOO_DEAR : SAY_LOOK_PRICE),
                     (Blanks){.n = loot->price, .m = view->gold});
}

Text describe_relic(const ItemKind *relic)
{
    return SAY(RELIC, .item = relic->name, .text = relic->about);
}

void describe_relics(const View *view, Page *page)
{
    for (int i = 0; i < MAX_RELICS && view->relics[i] != NO_KIND; i++)
        add(page, describe_relic(&view->content->kinds[view->relics[i]]));
}

static void describe_conditions(const SeenCreature *creature, Page *page)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        if (creature->turns_left[condition] > 0)
            add(page, SAY(LOOK_CONDITION, .text = CONDITION_WORDING[condition].label,
                          .n = creature->turns_left[condition]));
}

static Text blow_text(Phrase form, Odds odds, Range hits)
{
    const Text damage = range_text(odds.damage);
    const Text count = range_text(hits);
    return text_fill(phrase(form),
                     (Blanks){.n = odds.chance, .text = damage.at, .other = count.at});
}

static void describe_monster(const View *view, const SeenCreature *monster, Page *page)
{
    const Species *species = view_species(view, monster);
    const Duel duel = duel_with(view, monster);
    const Text name = species_label(species);
    page_add(page, TONE_HEADING,
             SAY(LOOK_MONSTER, .key = (char[]){species->glyph, '\0'}, .monster = name.at,
                 .n = monster->hp, .m = monster->max_hp, .text = monster_state(monster)));
    add(page, text_of(species->about));
    describe_talents(&species->tricks, page);
    if (species->steadfast)
        add(page, SAY_PLAIN(LOOK_STEADFAST));
    add(page, blow_text(SAY_LOOK_YOUR_BLOW, duel.yours, duel.your_hits));
    if (duel.turns_to_die > 0)
        add(page,
            blow_text(SAY_LOOK_ITS_BLOW, duel.its, (Range){duel.turns_to_die, duel.turns_to_die}));
    const int on_bare_floor =
        duel.turns_to_die > 0 ? foresee_turns_to_die_on_bare_floor(view, monster) : 0;
    if (on_bare_floor > duel.turns_to_die)
        add(page, SAY(LOOK_BARE_FLOOR, .n = on_bare_floor));
    else if (duel.turns_to_die > 0 && duel.turns_to_die * duel.its.damage.max < view->hero.hp)
        add(page, SAY_PLAIN(LOOK_MORE_THAN_BLOWS));
    if (duel.windup.damage.max > 0)
        add(page, blow_text(SAY_LOOK_ITS_WINDUP, duel.windup, (Range){0}));
    if (monster->fighter.speed != view->hero.fighter.speed)
        add(page, SAY(LOOK_SPEED, .n = 100 * monster->fighter.speed / view->hero.fighter.speed));
    describe_conditions(monster, page);
    const Text carried = item_label(view->content, &monster->carried);
    if (monster->carried.count > 0)
        add(page, SAY(LOOK_CARRIES, .item = carried.at));
}

static void describe_hero(const View *view, Page *page)
{
    const Fighter *fighter = &view->hero.fighter;
    const Text damage = range_text(fighter->damage);
    page_add(page, TONE_HEADING, SAY(LOOK_HERO, .n = view->level, .m = view->gold));
    add(page,
        SAY(LOOK_HERO_FIGHT, .text = damage.at, .n = fighter->accuracy, .m = fighter->armour));
    add(page,
        SAY(LOOK_HERO_XP, .n = view->xp, .m = xp_for_level(&view->content->hero, view->level + 1)));
    add(page, SAY(LOOK_HERO_FOOD, .n = view->food));
    if (view->hunted)
        add(page, SAY_PLAIN(LOOK_HUNTED));
    describe_conditions(&view->hero, page);
    describe_relics(view, page);
}

static Text ground_damage_text(const View *view, const Ground *ground)
{
    const Text damage = range_text(ground_damage(ground, view->depth));
    return SAY(ITEM_DAMAGE, .text = damage.at);
}

Text describe_trap(const View *view, const Ground *ground)
{
    const Talent *trap = &ground->trap;
    if (trap->ability == NULL)
        return text_of("");
    Text text = text_fill(trap->ability->as_trap,
                          (Blanks){.n = trap->power,
                                   .m = trap->turns,
                                   .text = CONDITION_WORDING[trap->condition].state});
    const Text damage = ground_damage_text(view, ground);
    if ((trap->ability->keys & (NEEDS_DAMAGE | TAKES_DAMAGE)) != 0)
        text_add_sentence(&text, damage.at);
    return text;
}

static void describe_ground(const View *view, Point p, Page *page)
{
    const Ground *ground = view_ground(view, p);
    Text text = text_fill(phrase(view_sees(view, p) ? SAY_LOOK_GROUND : SAY_LOOK_GROUND_REMEMBERED),
                          (Blanks){.key = (char[]){ground->glyph, '\0'}, .other = ground->name});
    const Text effect = ground->trap.ability != NULL || ground->damage.max == 0
                            ? describe_trap(view, ground)
                            : ground_damage_text(view, ground);
    text_add_sentence(&text, ground->about);
    text_add_sentence(&text, effect.at);
    add(page, text);
    if (ground->burns && foresee_fire(view, p))
        page_add(page, TONE_BAD, SAY_PLAIN(LOOK_CATCHES));
}

static Phrase terrain_phrase(const View *view, Point p)
{
    if (!view_knows(view, p))
        return SAY_LOOK_UNKNOWN;
    if (!view_has(view, p, CELL_OPEN))
        return SAY_LOOK_WALL;
    if (point_equal(p, view->stairs))
        return view->locked       ? SAY_LOOK_LOCKED
               : view->last_floor ? SAY_LOOK_WAY_OUT
                                  : SAY_LOOK_STAIRS;
    return view_sees(view, p) ? SAY_LOOK_FLOOR : SAY_LOOK_REMEMBERED;
}

void describe_cell(const View *view, Point p, Page *page)
{
    const int before = page->count;
    const SeenCreature *monster = view_monster_at(view, p);
    const SeenLoot *loot = view_loot_at(view, p);
    if (monster != NULL)
        describe_monster(view, monster, page);
    else if (point_equal(p, view->hero.at))
        describe_hero(view, page);
    if (loot != NULL) {
        page_add(page, TONE_HEADING, item_label(view->content, &loot->item));
        add(page, describe_cost(view, loot));
        describe_item(view, &loot->item, page);
    }
    if (view_knows(view, p) && view_ground(view, p)->first != PLAIN_GROUND)
        describe_ground(view, p, page);
    if (view_is_danger(view, p))
        page_add(page, TONE_BAD, SAY_PLAIN(LOOK_DANGER));
    if (view_lair_at(view, p) != NULL && view_has(view, p, CELL_OPEN))
        page_add(page, TONE_WARNING, SAY_PLAIN(LOOK_LAIR));
    if (page->count == before || (view->knows_stairs && point_equal(p, view->stairs)))
        add(page, text_fill(phrase(terrain_phrase(view, p)),
                            (Blanks){.item = content_prize_name(view->content)}));
}
