/* What things are called, and how they look, as far as the hero knows them. */
#pragma once

#include "view/text.h"
#include "view/view.h"

/* "red potion"; empty for an item with no disguise. */
const char *item_look(const SeenItem *item);

/* Its name if it is known, or else its look. */
const char *item_noun(const Content *content, const SeenItem *item);

/* With its count or bonus. */
Text item_name(const Content *content, const SeenItem *item);

/* Likewise, or with its charges. */
Text item_label(const Content *content, const SeenItem *item);

Colour item_colour(const Content *content, const SeenItem *item);

/* Empty unless it is a monster. */
const char *who_name(const Content *content, Who who);

static inline bool species_is_boss(const Species *species)
{
    return species->boss || species->guardian;
}

/* Its name, which says if it is a boss. */
Text species_label(const Species *species);

/* The one thing most worth knowing about what a monster is doing. */
const char *monster_state(const SeenCreature *monster);

/* Whether the shove is ready, or when it will be. */
Text shove_text(const View *view);

/* The form of a phrase that suits this floor: on the last, the stairs are the way out. */
Phrase phrase_here(const View *view, Phrase form);

/* "3-7", or "5". */
Text range_text(Range range);
