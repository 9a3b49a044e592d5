/* A whole run of the bot, and the referee who says when it is stuck. */
#include "base/memory.h"
#include "pilot/bot.h"

#include <string.h>

enum { MAX_IDLE_TURNS = 200 };

/* A gain is a new floor, a kill, a thing taken or used up, or a step on fresh ground. Between gains
 * the hero may cross each cell once and heal once. Every other turn is idle, so a loop shows long
 * before hunger ends it. */
typedef struct {
    int depth, kills, chores;
    int gains;
    int best_hp, idle_turns;     /* Since the last gain. */
    int trodden[PLAY_MAX_CELLS]; /* The count of gains when the hero was last there; 0 if never. */
} Referee;

/* Each thing on the floor is still to be taken and used, and each in the pack to be used. */
static int count_chores(const Game *game)
{
    int chores = 0;
    for (const Loot *loot = game->loot; loot < game->loot + game->loot_count; loot++)
        chores += loot->dropped ? 0 : 2 * loot->item.count;
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        chores += game->hero.pack[slot].count;
    return chores;
}

static bool is_getting_on(Referee *referee, const Game *game)
{
    const Creature *hero = &game->creatures[HERO];
    int *trodden = &referee->trodden[hero->at.y * game->size.width + hero->at.x];
    if (game->depth != referee->depth)
        memset(referee->trodden, 0, sizeof referee->trodden);
    const int chores = count_chores(game);
    if (*trodden == 0 || game->hero.kills != referee->kills || chores < referee->chores) {
        referee->gains++;
        referee->chores = chores;
        referee->best_hp = referee->idle_turns = 0;
    }
    referee->idle_turns += *trodden == referee->gains && hero->hp <= referee->best_hp;
    referee->best_hp = max_int(referee->best_hp, hero->hp);
    referee->depth = game->depth;
    referee->kills = game->hero.kills;
    *trodden = referee->gains;
    return referee->idle_turns < MAX_IDLE_TURNS;
}

static bool play_down_to(int last_depth, Game *game, const Dungeon *dungeon, BotStyle style,
                         Spectator spectator)
{
    View *view = allocate(1, sizeof *view);
    Referee *referee = allocate(1, sizeof *referee);
    Bot bot = {.style = style};
    while (game->ending == ENDING_NONE && game->depth <= last_depth &&
           is_getting_on(referee, game)) {
        view_update(view, game, dungeon->content, false);
        const Command command = bot_choose(&bot, view);
        Events events;
        if (game_apply(game, dungeon, command, &events) != ACCEPTED)
            break;
        if (spectator.see != NULL)
            spectator.see(spectator.context, game, command, &events);
    }
    free(referee);
    free(view);
    return game->ending != ENDING_NONE || game->depth > last_depth;
}

bool bot_play(Game *game, const Dungeon *dungeon, BotStyle style, Spectator spectator)
{
    return play_down_to(LAST_DEPTH, game, dungeon, style, spectator);
}

bool bot_play_floor(Game *game, const Dungeon *dungeon, BotStyle style, Spectator spectator)
{
    return play_down_to(game->depth, game, dungeon, style, spectator);
}
