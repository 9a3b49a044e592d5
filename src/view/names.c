#include "view/names.h"

#include "view/wording.h"

const char *item_look(const SeenItem *item)
{
    if (item->look == 0)
        return "";
    return item->class == CLASS_POTION ? POTION_LOOKS[item->look - 1]
                                       : SCROLL_LOOKS[item->look - 1];
}

const char *item_noun(const Content *content, const SeenItem *item)
{
    return item->kind != NO_KIND ? content->kinds[item->kind].name : item_look(item);
}

Text item_name(const Content *content, const SeenItem *item)
{
    const char *noun = item_noun(content, item);
    if (item->bonus != 0)
        return text_fill(phrase(item->bonus > 0 ? SAY_GEAR_PLUS : SAY_GEAR_MINUS),
                         (Blanks){.item = noun, .n = abs(item->bonus)});
    return item->count > 1 ? SAY(STACK, .item = noun, .n = item->count) : text_of(noun);
}

Text item_label(const Content *content, const SeenItem *item)
{
    const char *noun = item_noun(content, item);
    if (item->class == CLASS_GOLD)
        return SAY(GOLD, .item = noun, .n = item->count);
    return item->class == CLASS_WAND ? SAY(WAND, .item = noun, .n = item->charges)
                                     : item_name(content, item);
}

Colour item_colour(const Content *content, const SeenItem *item)
{
    if (item->class == CLASS_POTION && item->look > 0)
        return POTION_COLOURS[item->look - 1];
    /* A colour of its own would give a scroll away. */
    return item->class == CLASS_SCROLL ? COLOUR_WHITE : content->kinds[item->kind].colour;
}

const char *who_name(const Content *content, Who who)
{
    return content->species[who_is_monster(who) ? who : NO_SPECIES].name;
}

Text species_label(const Species *species)
{
    return species_is_boss(species) ? SAY(BOSS, .monster = species->name) : text_of(species->name);
}

const char *monster_state(const SeenCreature *monster)
{
    if (monster->windup != 0)
        return phrase(SAY_WINDING_UP);
    for (int condition = CONDITION_COUNT - 1; condition >= 0; condition--)
        if (monster->turns_left[condition] > 0)
            return CONDITION_WORDING[condition].state;
    return monster->dormant ? phrase(SAY_DORMANT) : MOOD_WORDING[monster->mood];
}

Text shove_text(const View *view)
{
    return view->shove_wait == 0 ? SAY_PLAIN(STATUS_SHOVE_READY)
                                 : SAY(STATUS_SHOVE_WAIT, .n = view->shove_wait);
}

Phrase phrase_here(const View *view, Phrase form)
{
    static const Phrase PAIRS[][2] = {{SAY_STAIRS_UNKNOWN, SAY_OUT_UNKNOWN},
                                      {SAY_FIRST_STAIRS, SAY_OUT_FIRST},
                                      {SAY_AT_STAIRS, SAY_OUT_HERE},
                                      {SAY_AROUND_STAIRS, SAY_OUT_AROUND},
                                      {SAY_STOP_EXPLORED, SAY_OUT_EXPLORED},
                                      {SAY_STOP_ONLY_LAIR_LEFT, SAY_OUT_ONLY_LAIR_LEFT},
                                      {SAY_STOP_LAIR_AND_HAZARD_LEFT, SAY_OUT_LAIR_AND_HAZARD_LEFT},
                                      {SAY_STOP_ONLY_HAZARD_LEFT, SAY_OUT_ONLY_HAZARD_LEFT},
                                      {SAY_DO_DESCEND, SAY_DO_GET_OUT},
                                      {SAY_DO_STAIRS, SAY_DO_WAY_OUT}};
    for (int i = 0; i < COUNT_OF(PAIRS) && view->depth == LAST_DEPTH; i++)
        if (PAIRS[i][0] == form)
            return PAIRS[i][1];
    return form;
}

Text range_text(Range range)
{
    return text_fill(range.min == range.max ? "{n}" : phrase(SAY_RANGE),
                     (Blanks){.n = range.min, .m = range.max});
}
