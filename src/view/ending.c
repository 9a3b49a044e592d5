/* How a run ended. */
#include "view/describe.h"

#include <string.h>

Text describe_ending(const View *view)
{
    static const Phrase DEATHS[CAUSE_COUNT] = {
        [CAUSE_NONE] = SAY_END_GAVE_UP,  [CAUSE_MONSTER] = SAY_END_KILLED,
        [CAUSE_HERO] = SAY_END_OWN_HAND, [CAUSE_ITEM] = SAY_END_OWN_ITEM,
        [CAUSE_GROUND] = SAY_END_GROUND, [CAUSE_POISON] = SAY_END_POISON,
        [CAUSE_HUNGER] = SAY_END_HUNGER};
    const Content *content = view->content;
    if (view->ending == ENDING_WON)
        return view->has_prize ? SAY(END_WON, .item = content_prize_name(content))
                               : SAY_PLAIN(END_CLEARED);
    return text_fill(phrase(DEATHS[view->death.cause]),
                     (Blanks){.n = view->depth,
                              .monster = who_name(content, view->death.by),
                              .text = content->grounds[view->death.ground].name,
                              .item = content->kinds[view->death.kind].name});
}

Text describe_score(int points, bool assisted)
{
    return text_fill(phrase(assisted ? SAY_END_SCORE_ASSISTED : SAY_END_SCORE),
                     (Blanks){.n = points});
}

void describe_build(const View *view, Page *page)
{
    enum { RELICS_IN_A_LINE = 5 };
    static const ItemClass GEAR[] = {CLASS_WEAPON, CLASS_ARMOUR};
    Text line = SAY(END_LEVEL, .n = view->level);
    for (int i = 0; i < COUNT_OF(GEAR); i++) {
        const SeenItem *worn = view_worn(view, GEAR[i]);
        if (worn != NULL) {
            const Text label = item_label(view->content, worn);
            text_add_to_list(&line, label.at);
        }
    }
    page_add(page, TONE_PLAIN, line);
    for (int i = 0; i < MAX_RELICS && view->relics[i] != NO_KIND;) {
        Text names = text_of("");
        for (int n = 0; n < RELICS_IN_A_LINE && i < MAX_RELICS && view->relics[i] != NO_KIND; n++)
            text_add_to_list(&names, view->content->kinds[view->relics[i++]].name);
        page_add(page, TONE_PLAIN, SAY(END_RELICS, .text = names.at));
    }
}

void describe_unknown(const Game *game, const Content *content, Page *page)
{
    bool met[MAX_KINDS] = {false};
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        met[game->hero.pack[slot].kind] = true;
    for (int i = 0; i < game->loot_count; i++)
        met[game->loot[i].item.kind] |= game->loot[i].seen;
    for (KindId id = 1; id < content->kind_end; id++) {
        const SeenItem item = view_item(game, content, (Item){.kind = id});
        if (met[id] && !game_knows(game, id))
            page_add(page, TONE_PLAIN,
                     SAY(END_WAS, .text = item_look(&item), .item = content->kinds[id].name));
    }
}

void describe_daily(const View *view, const char *date, int points, bool assisted, Page *page)
{
    char progress[LAST_DEPTH + 1] = "";
    memset(progress, '.', LAST_DEPTH);
    memset(progress, '#', (size_t)view->depth);
    if (view->ending != ENDING_WON)
        progress[view->depth - 1] = 'x';
    page_add(page, TONE_PLAIN, SAY(SHARE_TITLE, .text = date));
    page_add(page, TONE_PLAIN,
             SAY(SHARE_PROGRESS, .text = progress, .n = view->depth, .m = LAST_DEPTH));
    page_add(page, TONE_PLAIN, describe_ending(view));
    describe_build(view, page);
    page_add(page, TONE_PLAIN,
             text_fill(phrase(assisted ? SAY_SHARE_SCORE_ASSISTED : SAY_SHARE_SCORE),
                       (Blanks){.n = points, .m = view->turn}));
    page_add(page, TONE_PLAIN, SAY(SHARE_COMMAND, .text = date));
}
