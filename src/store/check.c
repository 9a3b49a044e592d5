/* Playing a recording's commands again. This is the only part of reading that runs the rules. */
#include "format_1.h"
#include "schema.h"
#include "store/arrivals.h"

static bool same_events(const Events *a, const Events *b, const Content *content)
{
    bool same = a->count == b->count;
    for (int i = 0; i < a->count && same; i++) {
        json_t *change = parts_diff(EVENT_PARTS, &a->at[i], &b->at[i], content);
        same = a->at[i].kind == b->at[i].kind && json_object_size(change) == 1; /* The kind. */
        json_decref(change);
    }
    return same;
}

/* The first field in which the two differ, or NULL. */
static const char *difference(const Game *recorded, const Game *played, const Content *content)
{
    const char *found = NULL;
    json_t *change = parts_diff(GAME_PARTS, recorded, played, content);
    for (const Part *part = GAME_PARTS; part->key != NULL && found == NULL; part++)
        if (!part->always && json_object_get(change, part->key) != NULL)
            found = part->key;
    json_decref(change);
    return recorded->depth != played->depth ? "depth" : found;
}

typedef struct {
    Game recorded, played;
    Game blurred[2];
    RecordedTurn turn;
    Events events;
} Rehearsal;

/* Format 1 told of a turn in other events, so of such a run only the state is compared. */
static const char *compare(const Recording *recording, Rehearsal *run)
{
    const Content *content = recording->choice.content;
    if (recording->first_format == 1) {
        run->blurred[0] = run->recorded;
        run->blurred[1] = run->played;
        format_1_blur(&run->blurred[0], content);
        format_1_blur(&run->blurred[1], content);
        return difference(&run->blurred[0], &run->blurred[1], content);
    }
    const char *field = difference(&run->recorded, &run->played, content);
    return field != NULL || same_events(&run->events, &run->turn.events, content) ? field
                                                                                  : "events";
}

static bool rehearse(const Recording *recording, Rehearsal *run, Error *error)
{
    const Dungeon dungeon = choice_dungeon(&recording->choice);
    for (int index = 0; index < recording->entries.count; index++) {
        if (!recording_step(recording, index, &run->recorded, &run->turn, NULL, error))
            return false;
        if (index == 0 && run->turn.has_command) {
            run->played = run->recorded; /* Practice that began part of the way through a run. */
            continue;
        }
        Outcome outcome = ACCEPTED;
        if (index > 0)
            outcome = game_apply(&run->played, &dungeon, run->turn.command, &run->events);
        else if (!game_start_as(&run->played, &dungeon, run->recorded.depth,
                                recording->choice.hero_text, &run->events, error))
            return fail(error, "%s: %s", recording->name, error->text);

        const char *field = outcome != ACCEPTED ? "command" : compare(recording, run);
        if (field != NULL && recording_is_of_another_dungeon(recording))
            return fail(error,
                        "%s: turn %d differs from the recording, in its %s; the run began in "
                        "dungeon %d, and this version plays dungeon %d",
                        recording->name, run->recorded.turn, field, recording->dungeon,
                        DUNGEON_NUMBER);
        if (field != NULL)
            return fail(error, "%s: turn %d differs from the recording, in its %s", recording->name,
                        run->recorded.turn, field);
    }
    return true;
}

bool recording_check(const Recording *recording, Error *error)
{
    Rehearsal *run = allocate(1, sizeof *run);
    const bool same = rehearse(recording, run, error);
    free(run);
    return same;
}

bool recording_hero(const Recording *recording, int index, HeroText *text)
{
    const Dungeon dungeon = choice_dungeon(&recording->choice);
    Rehearsal *run = allocate(1, sizeof *run);
    Error error;
    bool same = recording_seek(recording, index, &run->recorded, NULL, &error);
    *text = same ? hero_text_of(&run->recorded, dungeon.content) : (HeroText){""};
    same = same && !recording_is_of_another_dungeon(recording) &&
           game_start_as(&run->played, &dungeon, run->recorded.depth, text->at, &run->events,
                         &error) &&
           difference(&run->recorded, &run->played, dungeon.content) == NULL;
    free(run);
    return same;
}
