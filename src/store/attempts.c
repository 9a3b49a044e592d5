#include "store/attempts.h"

#include "header.h"
#include "ledger.h"
#include "read_int.h"

#include <string.h>

static void count_turn(Attempt *attempt, int health_lost, const Events *events)
{
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        if (event->kind == EVENT_HEALED && event->whom == THE_HERO)
            health_lost += min_int(event->amount, MAX_HP);
        attempt->things_used += event->kind == EVENT_EATS || event->kind == EVENT_DRINKS ||
                                event->kind == EVENT_READS || event->kind == EVENT_ZAPS ||
                                event->kind == EVENT_THROWS;
    }
    attempt->health_lost = min_int(attempt->health_lost + max_int(0, health_lost), MAX_TALLY);
    attempt->turns++;
}

static bool measure(const Recording *recording, int entry, Game *game, Arrival *arrival,
                    Attempt *attempt)
{
    Error error;
    if (recording->entries.at[entry].kind != ENTRY_ARRIVAL ||
        !recording_seek(recording, entry, game, NULL, &error))
        return false;
    *arrival = (Arrival){game->depth, hero_text_of(game, recording->choice.content)};
    *attempt = (Attempt){0};
    const int kills = game->hero.kills;
    while (game->depth == arrival->depth && game->ending == ENDING_NONE) {
        const int hp = game->creatures[HERO].hp;
        RecordedTurn turn;
        if (entry == recording_last(recording) ||
            !recording_step(recording, ++entry, game, &turn, NULL, &error))
            return false;
        count_turn(attempt, hp - game->creatures[HERO].hp, &turn.events);
        attempt->result = game->ending == ENDING_DIED            ? ATTEMPT_DIED
                          : turn.command.kind == COMMAND_DESCEND ? ATTEMPT_CLEARED
                                                                 : ATTEMPT_FELL;
    }
    attempt->kills = game->hero.kills - kills;
    return game->ending != ENDING_GAVE_UP && attempt->turns > 0;
}

bool attempt_measure(const Recording *recording, int entry, Arrival *arrival, Attempt *attempt)
{
    Game *game = allocate(1, sizeof *game);
    const bool ended = measure(recording, entry, game, arrival, attempt);
    free(game);
    return ended;
}

typedef struct {
    const Arrival *arrival;
    Attempts *found;
} Search;

static void take_attempt(json_t *json, int line, void *context)
{
    (void)line;
    const Search *search = context;
    const char *hero = json_string_value(json_object_get(json, "hero"));
    Attempt attempt = {.result = json_is_true(json_object_get(json, "cleared")) ? ATTEMPT_CLEARED
                                 : json_is_true(json_object_get(json, "fell"))  ? ATTEMPT_FELL
                                                                                : ATTEMPT_DIED};
    if (json_integer_value(json_object_get(json, "floor")) == search->arrival->depth &&
        hero != NULL && strcmp(hero, search->arrival->hero.at) == 0 &&
        read_int_member(json, "turns", 1, MAX_TALLY, &attempt.turns) &&
        read_int_member(json, "health_lost", 0, MAX_TALLY, &attempt.health_lost) &&
        read_int_member(json, "kills", 0, MAX_TALLY, &attempt.kills) &&
        read_int_member(json, "things_used", 0, MAX_TALLY, &attempt.things_used))
        LIST_ADD(search->found, attempt);
}

static bool read_attempts(const Path *path, const Arrival *arrival, Attempts *found)
{
    Error error;
    *found = (Attempts){0};
    return ledger_read(path->at, take_attempt, &(Search){arrival, found}, &error);
}

static bool write_attempt(const Path *path, const Arrival *arrival, Attempt attempt)
{
    return ledger_add(path->at,
                      json_pack("{si ss sb sb si si si si}", "floor", arrival->depth, "hero",
                                arrival->hero.at, "cleared", attempt.result == ATTEMPT_CLEARED,
                                "fell", attempt.result == ATTEMPT_FELL, "turns", attempt.turns,
                                "health_lost", attempt.health_lost, "kills", attempt.kills,
                                "things_used", attempt.things_used));
}

bool attempts_add(const Recording *recording, const Arrival *arrival, Attempt attempt,
                  Attempts *all)
{
    const Path path = dungeon_path("attempts", &recording->choice, recording->dungeon);
    const bool added = read_attempts(&path, arrival, all) && write_attempt(&path, arrival, attempt);
    LIST_ADD(all, attempt);
    return added;
}

static bool is_same(Attempt a, Attempt b)
{
    return a.result == b.result && a.turns == b.turns && a.health_lost == b.health_lost &&
           a.kills == b.kills && a.things_used == b.things_used;
}

void attempts_adopt(const Recording *recording, int entry)
{
    Arrival arrival;
    Attempt attempt;
    if (!attempt_measure(recording, entry, &arrival, &attempt))
        return;
    const Path path = dungeon_path("attempts", &recording->choice, recording->dungeon);
    Attempts stored;
    bool is_new = read_attempts(&path, &arrival, &stored);
    for (int i = 0; i < stored.count; i++)
        is_new &= !is_same(stored.at[i], attempt);
    /* A failure loses nothing: the run's file holds the play, and the next retry tries again. */
    if (is_new)
        write_attempt(&path, &arrival, attempt);
    free(stored.at);
}
