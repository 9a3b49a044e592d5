/* What the parts of the look-ahead share. */
#pragma once

#include "bot_parts.h"
#include "pilot/lookahead.h"

struct Lookahead {
    const View *view;
    const Memory *memory;
    Game start; /* The present, under one guess at what is unknown. */

    /* Of the try in hand. */
    Game game;
    View seen;
    Game aside; /* For a glance at one turn more. */
};

/* Whether a monster could stand there unseen, as far as the hero knows. */
static inline bool is_hiding_place(const View *view, Point p)
{
    return view_has(view, p, CELL_OPEN) && !view_has(view, p, CELL_HAZARD | CELL_NO_FOOTING) &&
           !view_sees(view, p);
}

/* lookahead.c: the present, with the monsters in memory, under the guesses of these dice. */
void imagine_present(const Lookahead *ahead, uint64_t dice, Game *game);

/* lookahead_candidates.c: a wait, and each step, blow and shove that the rules allow. */
void list_moves(const Lookahead *ahead, Candidates *candidates);

/* lookahead_openings.c */

/* A shove that would do more than the best of blows. It is looked for only near a brink. */
bool find_telling_shove(Lookahead *ahead, const Game *game, Command *shove);

/* The candidates that cost nothing and are no blow, and yet would harm a monster or strengthen the
 * hero at once, or lead to a telling shove. */
void list_openings(Lookahead *ahead, Candidates *openings);

/* lookahead_value.c */

/* What the hero has: experience, pack and body. Only differences mean anything. */
int value_of_means(const Game *game, const Content *content);

/* What a living hero's wounds and enemies will yet cost. */
int cost_of_plight(const Game *game, const Content *content);

/* Of the item that a command uses up, if it is known; else 0. */
int price_of(const View *view, Command command);
