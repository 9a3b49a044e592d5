/* The bot repeats itself, and knows no more than a player. */
#include "pilot/bot.h"
#include "support/builtin.h"
#include "support/scene.h"
#include "support/soak.h"
#include "support/start.h"

#include <assert.h>

/* A second bot, which is shown each turn of a run and must foretell the next command. */
typedef struct {
    const Content *content;
    bool misled; /* Whether all that the hero cannot know is changed first. */
    Rng rng;
    Bot bot;
    Command foretold;
    Game game;
    View view;
} Shadow;

static void trade_kind(Item *item, KindId a, KindId b)
{
    if (item->kind == a || item->kind == b)
        item->kind = a + b - item->kind;
}

/* Each unknown potion or scroll keeps its look, and becomes another. */
static void change_unknown_kinds(Game *game, const Content *content)
{
    for (KindId b = 2; b < content->kind_end; b++) {
        const KindId a = b - 1;
        if (game_knows(game, a) || game_knows(game, b) ||
            content->kinds[a].class != content->kinds[b].class)
            continue;
        const Lore lore = game->lore[a];
        game->lore[a] = game->lore[b];
        game->lore[b] = lore;
        for (int slot = 0; slot < PACK_SLOTS; slot++)
            trade_kind(&game->hero.pack[slot], a, b);
        for (int i = 0; i < game->loot_count; i++)
            trade_kind(&game->loot[i].item, a, b);
        for (int i = 0; i < game->creature_count; i++)
            trade_kind(&game->creatures[i].carried, a, b);
    }
}

static void change_unseen_things(Game *game, const Content *content, Rng *rng)
{
    for (Creature *c = game->creatures + 1; c < game->creatures + game->creature_count; c++) {
        if (c->hp == 0 || game_sight_has(game, c->at, SIGHT_VISIBLE))
            continue;
        c->species = rng_between(rng, 1, content->species_end - 1);
        c->mood = (Mood)rng_between(rng, MOOD_ASLEEP, MOOD_FLEEING);
        c->hp = rng_below(rng, c->max_hp);
    }
    for (Loot *loot = game->loot; loot < game->loot + game->loot_count; loot++)
        if (!loot->seen)
            loot->item.kind = rng_below(rng, content->kind_end);
    for (Lair *lair = game->lairs; lair < game->lairs + game->lair_count; lair++)
        if (!lair->seen)
            *lair = (Lair){0};
    if (!game_sight_has(game, game->stairs, SIGHT_SEEN))
        game->stairs = (Point){0, 0};
}

static void change_unseen_terrain(Game *game, const Content *content, Rng *rng)
{
    /* The player is shown where a breath will fall, even if it crosses the dark to get there. */
    for (const Creature *c = game->creatures; c < game->creatures + game->creature_count; c++)
        if (c->windup != 0 && game_sight_has(game, c->at, SIGHT_VISIBLE))
            return;
    for (int index = 0; index < game->size.width * game->size.height; index++) {
        if ((game->sight[index] & SIGHT_SEEN) == 0)
            game->cells[index] ^= CELL_OPEN | CELL_LIT;
        if ((game->sight[index] & SIGHT_VISIBLE) != 0)
            continue;
        /* Ground that was once seen may have burnt or been trodden since. */
        game->ground[index] = (GroundId)rng_below(rng, content->ground_end);
        const Ground *ground = &content->grounds[game->ground[index]];
        game->cells[index] = (game->cells[index] & CELL_LASTING) | ground->flags;
        game->sight[index] ^= ground->glows ? SIGHT_GLOWS : 0;
    }
}

static void foretell(Shadow *shadow, const Game *game)
{
    shadow->game = *game;
    if (shadow->misled) {
        change_unknown_kinds(&shadow->game, shadow->content);
        change_unseen_things(&shadow->game, shadow->content, &shadow->rng);
        change_unseen_terrain(&shadow->game, shadow->content, &shadow->rng);
    }
    view_update(&shadow->view, &shadow->game, shadow->content, false);
    shadow->foretold = bot_choose(&shadow->bot, &shadow->view);
}

static void follow(void *context, const Game *game, Command command, const Events *events)
{
    (void)events;
    Shadow *shadow = context;
    assert_same_command(command, shadow->foretold);
    if (game->ending == ENDING_NONE)
        foretell(shadow, game);
}

static void play_with_shadow(int runs, bool misled)
{
    static Shadow shadow;
    static Game game;
    Content *content = content_with_monsters(NULL);
    assert(content != NULL);
    for (int run = 0; run < runs; run++) {
        const BotStyle style = (BotStyle)(run % 3);
        const Dungeon dungeon = {.seed = (uint64_t)run, .content = content};
        shadow = (Shadow){content, misled, .rng = {dungeon.seed}, .bot = {.style = style}};
        Events events;
        game_start(&game, &dungeon, LAST_DEPTH - (2 + run * 2) % LAST_DEPTH, &events);
        foretell(&shadow, &game);
        assert_true(bot_play(&game, &dungeon, style, (Spectator){follow, &shadow}));
    }
    free(content);
}

TEST(the_same_sights_bring_the_same_commands)
{
    play_with_shadow(3, false);
}

TEST(changing_all_that_a_player_cannot_know_changes_no_command)
{
    play_with_shadow(soak(6), true);
}

RUN_TESTS(cmocka_unit_test(the_same_sights_bring_the_same_commands),
          cmocka_unit_test(changing_all_that_a_player_cannot_know_changes_no_command))
