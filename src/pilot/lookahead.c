/* One try: imagine the game, play the command, fight on by habit, and see what is left. */
#include "base/memory.h"
#include "lookahead_parts.h"

void imagine_present(const Lookahead *ahead, uint64_t dice, Game *game)
{
    Rng guesses = {dice};
    imagine(ahead->view, &guesses, game);
    const Memory *memory = ahead->memory;
    for (int id = 0; id < memory->sighting_end; id++) {
        const SeenCreature *monster = &memory->sightings[id].monster;
        if (monster->hp > 0 && !view_sees(ahead->view, monster->at))
            imagine_unseen(ahead->view, monster, &guesses, game);
    }
}

Lookahead *lookahead_begin(const View *view, const Memory *memory)
{
    /* It is large, and nothing in it is read before it is written. */
    Lookahead *ahead = reallocate(NULL, 1, sizeof *ahead);
    ahead->view = view;
    ahead->memory = memory;
    imagine_present(ahead, 0, &ahead->start);
    return ahead;
}

void lookahead_end(Lookahead *ahead)
{
    free(ahead);
}

static bool is_at_peace(const Game *game)
{
    for (int id = HERO + 1; id < game->creature_count; id++)
        if (game->creatures[id].mood == MOOD_HUNTING)
            return false;
    return !creature_is(&game->creatures[HERO], CONDITION_POISONED);
}

static void play_out(Lookahead *ahead, Command command, uint64_t dice, int turns)
{
    const Dungeon dungeon = imagined_dungeon(ahead->view, dice);
    Game *game = &ahead->game;
    Stance stance = ahead->memory->stance;
    Events events;
    while (game_apply(game, &dungeon, command, &events) == ACCEPTED &&
           game->ending == ENDING_NONE && --turns > 0) {
        if (find_telling_shove(ahead, game, &command))
            continue;
        view_update(&ahead->seen, game, dungeon.content, false);
        if (!bot_fight_carefully(&stance, &ahead->seen, &command)) {
            if (is_at_peace(game) || view_nearest_threat(&ahead->seen) != NULL)
                return;
            command = WAIT;
        }
        command = bot_unless_rash(&stance, &ahead->seen, bot_unless_held(&ahead->seen, command));
    }
}

Prospect lookahead_try(Lookahead *ahead, Command command, Trial trial)
{
    const Content *content = ahead->view->content;
    Game *game = &ahead->game;
    Prospect prospect = {.tries = trial.tries};
    for (uint64_t dice = trial.dice; dice != trial.dice + (uint64_t)trial.tries; dice++) {
        imagine_present(ahead, dice, game);
        const int means = value_of_means(game, content);
        play_out(ahead, command, dice, trial.turns);
        if (game->ending == ENDING_DIED) {
            prospect.value -= VALUE_OF_LIFE;
            continue;
        }
        prospect.survivals++;
        prospect.value += value_of_means(game, content) - means - cost_of_plight(game, content);
    }
    return prospect;
}
