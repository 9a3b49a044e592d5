#include "recordings.h"

#include "pilot/bot.h"
#include "sample.h"
#include "scratch.h"
#include "store/shelf.h"
#include "support/start.h"

#include <unistd.h>

enum { MOST_SEEDS = 500, WAITS_TO_A_DEED = 11, HOUSE_DEPTH = 17, SPARE_HP = 999 };

typedef struct {
    Recording recording;
    Dungeon dungeon;
    Game game;
    Events events;
    Bot bot;
    View view;
} Player;

/* Plays from the start, and says whether the run is the one wanted. */
typedef bool Script(Player *player, int turns);

static bool play(Player *player, Command command)
{
    if (game_apply(&player->game, &player->dungeon, command, &player->events) != ACCEPTED)
        return false;
    recording_add(&player->recording, &player->game, &command, &player->events);
    return true;
}

static Recording next_recording(uint64_t *seed, Script *script, int depth, int turns)
{
    for (int tried = 0; tried < MOST_SEEDS; tried++) {
        Player *player = allocate(1, sizeof *player);
        Choice choice = sample_choice(++*seed);
        choice.depth = depth;
        recording_begin(&player->recording, &choice, RUN_REAL);
        player->dungeon = choice_dungeon(&player->recording.choice);
        game_start(&player->game, &player->dungeon, depth, &player->events);
        recording_add(&player->recording, &player->game, NULL, &player->events);
        const bool wanted = script(player, turns);
        Recording recording = player->recording;
        free(player);
        if (wanted)
            return recording;
        recording_free(&recording);
    }
    die("none of %d seeds gave the run that is needed", MOST_SEEDS);
}

static Recording first_recording(Script *script, int depth, int turns)
{
    return next_recording(&(uint64_t){0}, script, depth, turns);
}

static bool play_bot(Player *player)
{
    view_update(&player->view, &player->game, player->dungeon.content, false);
    return player->game.ending == ENDING_NONE &&
           play(player, bot_choose(&player->bot, &player->view));
}

static bool win(Player *player, int turns)
{
    while (player->game.turn < turns && play_bot(player))
        continue;
    return player->game.ending == ENDING_WON;
}

Recording recording_of_win(void)
{
    return first_recording(win, 1, 100000);
}

static bool lose(Player *player, int turns)
{
    return !win(player, turns) && player->game.ending == ENDING_DIED;
}

Recording recording_of_death(uint64_t *seed)
{
    return next_recording(seed, lose, 1, 100000);
}

/* No hero lasts that long unaided, so this one is fed and healed, and idles when it is safe. */
static bool dawdle(Player *player, int turns)
{
    Game *game = &player->game;
    for (int deeds = 0; game->turn < turns;) {
        game->hero.fed_until = game->turn + player->dungeon.content->hero.max_food;
        game->creatures[HERO].hp = game->creatures[HERO].max_hp;
        view_update(&player->view, game, player->dungeon.content, false);
        const bool idle = player->view.monster_count == 0 && game->turn < WAITS_TO_A_DEED * deeds;
        deeds += !idle;
        if (!(idle ? play(player, (Command){.kind = COMMAND_WAIT}) : play_bot(player)) ||
            game->ending != ENDING_NONE)
            return false;
    }
    return true;
}

Recording recording_of_length(int turns)
{
    return first_recording(dawdle, 1, turns);
}

static bool has_event(const Events *events, EventKind kind)
{
    for (int i = 0; i < events->count; i++)
        if (events->at[i].kind == kind)
            return true;
    return false;
}

/* Puts the hero in the middle of a house, and takes a step. */
static bool trespass(Player *player, int turns)
{
    (void)turns;
    Game *game = &player->game;
    const Lair *lair = &game->lairs[0];
    const Point middle = rect_centre(lair->box);
    if (!lair->house || !game_cell_has(game, middle, CELL_OPEN) ||
        game_cell_has(game, middle, CELL_TAKEN | CELL_NO_FOOTING))
        return false;
    game->creatures[HERO].at = middle;
    game->creatures[HERO].hp = game->creatures[HERO].max_hp = SPARE_HP;
    game_refresh(game, player->dungeon.content);
    return play(player, (Command){.kind = COMMAND_MOVE, .direction = EAST}) &&
           has_event(&player->events, EVENT_HOUSE_WAKES);
}

Recording recording_of_house(void)
{
    return first_recording(trespass, HOUSE_DEPTH, 0);
}

void recording_write(const Recording *recording, int last, const char *path)
{
    Recording part;
    recording_begin_like(&part, recording, recording->choice.depth == 1 ? RUN_REAL : RUN_PRACTICE,
                         NOT_STATED);
    recording_copy(&part, recording, (Range){0, last});
    unlink(path);
    make_folders_for(path);
    Error error;
    if (!run_file_write(path, &part, &error))
        die("%s", error.text);
    recording_free(&part);
}

int recording_remotest(const Recording *recording)
{
    int remotest = 0;
    int most = 0;
    for (int i = 0, lines = 0; i < recording->entries.count; i++) {
        lines = recording->entries.at[i].kind == ENTRY_CHANGE ? lines + 1 : 0;
        if (lines >= most) {
            most = lines;
            remotest = i;
        }
    }
    return remotest;
}
