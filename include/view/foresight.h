/* What a command would bring, found by playing it on an imagined game in which no monster acts. */
#pragma once

#include "rules/play.h"
#include "view/view.h"

/* The worst comes last. */
typedef enum {
    HARM_NONE,
    HARM_LAIR,     /* A known lair may wake. */
    HARM_HAZARD,   /* The hero would end the turn on a plate or in fire, */
    HARM_MARKED,   /* or on a cell that a monster has marked. */
    HARM_BACKLASH, /* Their own blow, throw or shove may hurt them. */
    HARM_DEATH,    /* Poison or hunger would kill them. */
} Harm;

/* Whether the rules would play it. */
bool foresee_allowed(const View *view, Command command);

/* Of a step, a wait, a blow or a shove, with the dice at their worst. */
Harm foresee_harm(const View *view, Command command);

/* Whether a throw, a zap or a shove may hurt the hero. Never for a thing of unknown kind. */
bool foresee_backlash(const View *view, Command command);

/* Whether a blow at a monster may hurt the hero, once they are beside it. */
bool foresee_costly_blow(const View *view, const SeenCreature *monster);

/* Plays one turn. False if the rules refuse it. */
bool foresee(const View *view, Command command, Game *after, Events *events);

/* Likewise, but no wound kills this monster, so all that befalls it shows whatever the dice. */
bool foresee_sparing(const View *view, const SeenCreature *monster, Command command, Game *after,
                     Events *events);

/* Whether the hero can step that way, and no harm comes of it. */
bool foresee_safe_step(const View *view, Direction direction);

/* What marks and fire take from a hero who stays where they are. */
Range foresee_staying(const View *view);

/* Whether the poison at work, or the next pang of hunger, will kill a hero who does nothing. */
bool foresee_wasting(const View *view);

/* A known thing in the pack that ends their poison or their starving, or NULL. */
const SeenItem *foresee_cure(const View *view);

/* Whether all that is in view and at work can kill the hero in this one turn. */
bool foresee_deadly_turn(const View *view);

/* The fewest turns in which it can kill the hero; 0 if it cannot hurt them. */
int foresee_turns_to_die(const View *view, const SeenCreature *monster);

/* The same for one that can, if the floor had no ground. */
int foresee_turns_to_die_on_bare_floor(const View *view, const SeenCreature *monster);

/* Whether it has a way to reach or hit a hero who stands on a cell. */
bool foresee_can_get_at(const View *view, const SeenCreature *monster, Point p);

/* Whether a cell in view will be on fire when this turn ends. */
bool foresee_fire(const View *view, Point p);

/* Likewise, and it would hurt the hero. */
bool foresee_burning(const View *view, Point p);

/* Whether a cell is a plate, or a fire that can hurt the hero, or about to be one. */
bool foresee_hazard(const View *view, Point p);
