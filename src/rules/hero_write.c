/* From a hero to the line. What is zero is left out, unless a practice kit may differ. */
#include "hero_words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2) static void add(HeroText *text, const char *format, ...)
{
    const size_t length = strlen(text->at);
    va_list values;
    va_start(values, format);
    vsnprintf(text->at + length, sizeof text->at - length, format, values);
    va_end(values);
}

static void add_unless_zero(HeroText *text, const char *key, int value)
{
    if (value != 0)
        add(text, " %s=%d", key, value);
}

int look_number(const Game *game, const Content *content, KindId kind)
{
    int number = 0;
    for (KindId id = 1; id < content->kind_end; id++)
        number += content->kinds[id].class == content->kinds[kind].class &&
                  game->lore[id].look <= game->lore[kind].look;
    return number;
}

static void add_body(HeroText *text, const Game *game, const HeroPlan *plan)
{
    const Hero *hero = &game->hero;
    const Creature *body = &game->creatures[HERO];
    add_unless_zero(text, "turn", game->turn);
    add(text, " level=%d", hero->level);
    if (hero->xp != xp_for_level(plan, hero->level))
        add(text, " xp=%d", hero->xp);
    add(text, " hp=%d", body->hp);
    if (body->hp != body->max_hp)
        add(text, "/%d", body->max_hp);
    if (hero->fed_until - game->turn != min_int(plan->food, plan->max_food))
        add(text, " food=%d", hero->fed_until - game->turn);
    add_unless_zero(text, "gold", hero->gold);
    add_unless_zero(text, "spent", hero->spent);
    int ways = KILL_WAY_COUNT;
    while (ways > 0 && hero->kills_by[ways - 1] == 0)
        ways--;
    for (int way = 0; way < ways; way++)
        add(text, "%s%d", way == 0 ? " kills=" : "/", hero->kills_by[way]);
    add_unless_zero(text, "shove", max_int(0, hero->shove_turn - game->turn));
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        add_unless_zero(text, CONDITION_NAMES[condition],
                        max_int(0, body->until[condition] - game->turn));
}

static void add_item(HeroText *text, const Game *game, const Content *content, const Item *item)
{
    const ItemKind *kind = &content->kinds[item->kind];
    const bool is_spare = class_is_gear(kind->class) && !item->worn;
    add(text, " %s", is_spare ? "(" : "");
    if (game_knows(game, item->kind))
        add(text, "%s", kind->id);
    else
        add(text, "%s#%d", CLASS_NAMES[kind->class], look_number(game, content, item->kind));
    if (item->bonus != 0)
        add(text, "%+d", item->bonus);
    if (kind->class == CLASS_WAND)
        add(text, "*%d", item->charges);
    else if (item->count > 1)
        add(text, "*%d", item->count);
    add(text, "%s", is_spare ? ")" : "");
}

static void add_pack(HeroText *text, const Game *game, const Content *content)
{
    const Item *pack = game->hero.pack;
    int slots = PACK_SLOTS;
    while (slots > 1 && pack[slots - 1].kind == NO_KIND)
        slots--;
    for (int slot = 0; slot < slots; slot++) {
        if (pack[slot].kind == NO_KIND)
            add(text, " -");
        else
            add_item(text, game, content, &pack[slot]);
    }
}

static bool carries(const Hero *hero, KindId kind)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        if (hero->pack[slot].kind == kind)
            return true;
    return false;
}

HeroText hero_text_of(const Game *game, const Content *content)
{
    HeroText text = {""};
    add(&text, "dungeon=%d", DUNGEON_NUMBER);
    add_body(&text, game, &content->hero);
    add_pack(&text, game, content);
    const KindId *relics = game->hero.relics;
    for (int i = 0; i < MAX_RELICS && relics[i] != NO_KIND; i++)
        add(&text, " %s", content->kinds[relics[i]].id);
    if (relics[0] == NO_KIND && game->depth > 1)
        add(&text, " relics=none");

    /* A thing that the pack names is known without saying. */
    int known = 0;
    for (KindId id = 1; id < content->kind_end; id++)
        if (game->lore[id].known && !carries(&game->hero, id))
            add(&text, "%s%s", known++ == 0 ? " known=" : "/", content->kinds[id].id);
    if (known == 0 && game->depth > 1)
        add(&text, " known=none");
    return text;
}
