/* Descriptions: of a monster, an item, a cell, the surroundings and the end of a run. */
#pragma once

#include "view/names.h"

typedef struct {
    Text text;
    Tone tone;
} Paragraph;

/* All zeroes is empty. Free `at`. */
typedef LIST_OF(Paragraph) Page;

void page_add(Page *page, Tone tone, Text text);

/* One line; the `brief` one fits a narrow screen. */
Text describe_odds(const View *view, const SeenCreature *monster, bool brief);

/* The odds of throwing or zapping what is in a slot at a monster; its name if there are none. */
Text describe_aim(const View *view, int slot, const SeenCreature *monster);

/* What it does, and how it compares with what is worn. */
void describe_item(const View *view, const SeenItem *item, Page *page);

/* What taking it costs: gold, or a shrine's other relics. Empty if it is free. */
Text describe_cost(const View *view, const SeenLoot *loot);

/* Its name and its rule. */
Text describe_relic(const ItemKind *relic);

/* Each that the hero holds. */
void describe_relics(const View *view, Page *page);

/* What a plate does when it goes off. Empty for other ground. */
Text describe_trap(const View *view, const Ground *ground);

void describe_cell(const View *view, Point p, Page *page);

/* From the hero, such as "2 north 3 east". */
Text describe_offset(const View *view, Point p);

/* What is around, most urgent first, with directions and distances. */
void describe_surroundings(const View *view, Page *page);

Text describe_ending(const View *view);

Text describe_score(int points, bool assisted);

/* What the hero was: level, weapon, armour and relics. */
void describe_build(const View *view, Page *page);

/* What each potion and scroll was that the hero held, or saw on this floor, and never knew. */
void describe_unknown(const Game *game, const Content *content, Page *page);

/* A few lines to paste to a friend. */
void describe_daily(const View *view, const char *date, int points, bool assisted, Page *page);
