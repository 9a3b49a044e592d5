/* A game made from what the player knows, so that the real rules can say what would happen.
 *
 * It holds the monsters in view, the things and the ground that the hero remembers, and wall
 * wherever they have not looked. It knows nothing of the real seed or of the next floor: its dice
 * are the caller's, and leaving the floor wins. */
#pragma once

#include "rules/play.h"
#include "view/view.h"

/* `guesses` picks what each unknown potion and scroll is. What `game` held does not matter. */
void imagine(const View *view, Rng *guesses, Game *game);

/* Adds a monster that is out of view, as it was last seen, unless its cell is taken. */
void imagine_unseen(const View *view, const SeenCreature *monster, Rng *guesses, Game *game);

/* Takes those of the cells that the hero has never seen to be open. */
void imagine_open(const View *view, Rect cells, Game *game);

/* To play an imagined game in. Each number gives other dice. */
static inline Dungeon imagined_dungeon(const View *view, uint64_t dice)
{
    return (Dungeon){.seed = dice, .content = view->content};
}

/* The hero as the rules have them. What is unknown in the pack has no kind. */
Hero imagine_hero(const View *view);

/* The monster of an imagined game that stands for one in view. */
static inline const Creature *imagined_monster(const View *view, const Game *game,
                                               const SeenCreature *monster)
{
    return &game->creatures[HERO + 1 + (monster - view->monsters)];
}
