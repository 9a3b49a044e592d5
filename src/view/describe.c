/* Monsters, items and cells. */
#include "view/describe.h"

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

/* The fewest and the most hits that take away this much health, the first at its own odds. */
static Range hits_to_kill(int hp, Range first, Range later)
{
    return (Range){1 + divide_up(max_int(0, hp - first.max), max_int(1, later.max)),
                   1 + divide_up(max_int(0, hp - first.min), max_int(1, later.min))};
}

static bool winds_up(Trick trick)
{
    return trick == TRICK_SMASHES || trick == TRICK_BREATHES || trick == TRICK_QUAKES ||
           trick == TRICK_EXPLODES;
}

typedef struct {
    Odds yours, its;
    Odds windup; /* Of no damage if it has none. */
    Range your_hits, its_hits;
} Duel;

static Duel duel_with(const View *view, const SeenCreature *monster)
{
    Fighter awake = monster->fighter;
    awake.asleep = false;
    Duel duel = {.yours = odds_of(&view->hero.fighter, &monster->fighter),
                 .its = odds_of(&monster->fighter, &view->hero.fighter)};
    duel.your_hits =
        hits_to_kill(monster->hp, duel.yours.damage, odds_of(&view->hero.fighter, &awake).damage);
    duel.its_hits = hits_to_kill(view->hero.hp, duel.its.damage, duel.its.damage);
    const Species *species = view_species(view, monster);
    if (winds_up(species->trick))
        duel.windup = odds_sure(windup_damage(species, &monster->fighter), &view->hero.fighter);
    return duel;
}

Text describe_odds(const View *view, const SeenCreature *monster, bool brief)
{
    const Species *species = view_species(view, monster);
    const Duel duel = duel_with(view, monster);
    static const Phrase FORMS[2][2] = {{SAY_ODDS, SAY_ODDS_SHORT},
                                       {SAY_ODDS_HARMLESS, SAY_ODDS_HARMLESS_SHORT}};
    const Phrase form = FORMS[duel.its.damage.max == 0][brief];
    const Text hits = range_text(duel.your_hits);
    const int worst = max_int(1, max_int(duel.its.damage.max, duel.windup.damage.max));
    return text_fill(phrase(form), (Blanks){.key = (char[]){species->glyph, '\0'},
                                            .monster = species->name,
                                            .n = duel.yours.chance,
                                            .text = hits.at,
                                            .m = max_int(1, divide_up(view->hero.hp, worst))});
}

Text describe_aim(const View *view, int slot, const SeenCreature *monster)
{
    const SeenItem *item = &view->pack[slot];
    const ItemKind *kind = &view->content->kinds[item->kind];
    const char *name = view_species(view, monster)->name;
    const bool by_effect = item->class == CLASS_POTION || item->class == CLASS_WAND ||
                           (item->class == CLASS_MISSILE && kind->effect != EFFECT_NONE);
    if (by_effect && !effect_does_damage(kind->effect))
        return text_of(name);
    const Odds odds = by_effect ? odds_sure(item_damage(kind, view->level), &monster->fighter)
                                : odds_of(&view->throwing[slot], &monster->fighter);
    const Text damage = range_text(odds.damage);
    return SAY(AIM_ODDS, .monster = name, .n = odds.chance, .text = damage.at);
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
    if (kind->effect == EFFECT_HEAL)
        add(page, SAY(ITEM_HEALS, .n = kind->power));
    if (kind->effect == EFFECT_CONDITION)
        add(page, SAY(ITEM_TURNS, .n = kind->turns));
    if (item->class == CLASS_WAND)
        add(page, SAY(ITEM_CHARGES, .n = item->charges));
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
    page_add(page, TONE_HEADING,
             SAY(LOOK_MONSTER, .key = (char[]){species->glyph, '\0'}, .monster = species->name,
                 .n = monster->hp, .m = monster->max_hp, .text = monster_state(monster)));
    add(page, text_of(species->about));
    add(page, blow_text(SAY_LOOK_YOUR_BLOW, duel.yours, duel.your_hits));
    if (duel.its.damage.max > 0)
        add(page, blow_text(SAY_LOOK_ITS_BLOW, duel.its, duel.its_hits));
    if (duel.windup.damage.max > 0)
        add(page, blow_text(SAY_LOOK_ITS_WINDUP, duel.windup, (Range){0}));
    if (monster->fighter.speed != view->hero.fighter.speed)
        add(page, SAY(LOOK_SPEED, .n = 100 * monster->fighter.speed / view->hero.fighter.speed));
    describe_conditions(monster, page);
    if (monster->carried.count > 0)
        add(page, SAY(LOOK_CARRIES, .item = item_noun(view->content, &monster->carried)));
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
    describe_conditions(&view->hero, page);
}

static Phrase terrain_phrase(const View *view, Point p)
{
    if (!view_has(view, p, CELL_SEEN))
        return SAY_LOOK_UNKNOWN;
    if (!view_has(view, p, CELL_OPEN))
        return SAY_LOOK_WALL;
    if (point_equal(p, view->stairs))
        return view->locked       ? SAY_LOOK_LOCKED
               : view->last_floor ? SAY_LOOK_WAY_OUT
                                  : SAY_LOOK_STAIRS;
    return view_has(view, p, CELL_VISIBLE) ? SAY_LOOK_FLOOR : SAY_LOOK_REMEMBERED;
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
        describe_item(view, &loot->item, page);
    }
    if (view_is_danger(view, p))
        page_add(page, TONE_BAD, SAY_PLAIN(LOOK_DANGER));
    if (view_lair_at(view, p) != NULL && view_has(view, p, CELL_OPEN))
        page_add(page, TONE_WARNING, SAY_PLAIN(LOOK_LAIR));
    if (page->count == before || (view->knows_stairs && point_equal(p, view->stairs)))
        add(page, text_fill(phrase(terrain_phrase(view, p)),
                            (Blanks){.item = content_prize_name(view->content)}));
}
