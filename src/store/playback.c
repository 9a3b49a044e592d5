/* Applying a recording's lines. */
#include "line.h"
#include "read_int.h"
#include "schema.h"

#include <string.h>

/* Seeking reads at least this many turns, for the sake of their messages. */
enum { TURNS_OF_MESSAGES = 60 };

static bool read_turn(const json_t *line, const Content *content, RecordedTurn *turn, Error *error)
{
    json_t *command = json_object_get(line, "do");
    const json_t *events = json_object_get(line, "events");
    turn->has_command = command != NULL;
    turn->command = (Command){0};
    if (command != NULL && !parts_patch(COMMAND_PARTS, command, &turn->command, content, error))
        return false;
    if ((events != NULL && !json_is_array(events)) ||
        json_array_size(events) > COUNT_OF(turn->events.at))
        return fail(error, "the events are not a list, or are too many");
    turn->events.count = (int)json_array_size(events);
    for (int i = 0; i < turn->events.count; i++) {
        turn->events.at[i] = (Event){0};
        if (!parts_patch(EVENT_PARTS, json_array_get(events, (size_t)i), &turn->events.at[i],
                         content, error))
            return false;
    }
    return true;
}

static bool apply_line(const Recording *recording, int index, const json_t *line, Game *game,
                       RecordedTurn *turn, Error *error)
{
    const Content *content = recording->choice.content;
    if (line == NULL)
        return fail(error, "it is not JSON");
    if (recording->entries.at[index].kind != ENTRY_CHANGE)
        memset(game, 0, sizeof *game);
    if (!read_turn(line, content, turn, error) ||
        !parts_patch(GAME_PARTS, json_object_get(line, "set"), game, content, error))
        return false;
    if (game->turn != recording->first_turn + index || (index > 0 && !turn->has_command))
        return fail(error, "it is not the next turn");
    return game_check(game, content, error);
}

/* Leaves out game_refresh, which only the last of several entries needs. */
static bool apply(const Recording *recording, int index, Game *game, RecordedTurn *turn, Log *log,
                  Error *error)
{
    const Entry *entry = &recording->entries.at[index];
    json_t *line = line_parse(recording->bytes + entry->offset, entry->length);
    const bool applied = apply_line(recording, index, line, game, turn, error);
    json_decref(line);
    if (!applied)
        return fail(error, "%s: line %d: %s", recording->name, entry->line, error->text);
    if (log != NULL) {
        log_next_moment(log);
        log_events(log, game, recording->choice.content, &turn->events);
    }
    return true;
}

bool recording_step(const Recording *recording, int index, Game *game, RecordedTurn *turn, Log *log,
                    Error *error)
{
    if (!apply(recording, index, game, turn, log, error))
        return false;
    game_refresh(game, recording->choice.content);
    return true;
}

bool recording_seek(const Recording *recording, int index, Game *game, Log *log, Error *error)
{
    int next = max_int(0, index - (log != NULL ? TURNS_OF_MESSAGES : 0));
    while (recording->entries.at[next].kind == ENTRY_CHANGE)
        next--;
    if (log != NULL)
        log->total = 0;
    RecordedTurn turn;
    for (; next < index; next++)
        if (!apply(recording, next, game, &turn, log, error))
            return false;
    return recording_step(recording, index, game, &turn, log, error);
}

int recording_arrival(const Recording *recording, int index)
{
    while (index > 0 && recording->entries.at[index].kind != ENTRY_ARRIVAL)
        index--;
    return index;
}

static int stated_depth(const Recording *recording, int index)
{
    const Entry *entry = &recording->entries.at[index];
    json_t *line = line_parse(recording->bytes + entry->offset, entry->length);
    int depth = 0;
    const bool stated =
        read_int_member(json_object_get(line, "set"), "depth", 1, LAST_DEPTH, &depth);
    json_decref(line);
    return stated ? depth : 0;
}

int recording_depth(const Recording *recording, int index)
{
    /* A whole state is slow to parse, and the short line after it is of the same floor. */
    const Entry *entries = recording->entries.at;
    const bool has_short_sequel = entries[index].kind != ENTRY_CHANGE &&
                                  index < recording_last(recording) &&
                                  entries[index + 1].kind == ENTRY_CHANGE;
    const int depth = has_short_sequel ? stated_depth(recording, index + 1) : 0;
    return depth != 0 ? depth : stated_depth(recording, index);
}

int recording_find_floor(const Recording *recording, int depth)
{
    for (int index = 0; index < recording->entries.count; index++)
        if ((index == 0 || recording->entries.at[index].kind == ENTRY_ARRIVAL) &&
            recording_depth(recording, index) == depth)
            return index;
    return NOT_STATED;
}

bool recording_is_whole(const Recording *recording, Error *error)
{
    return recording->flaw != FLAW_DAMAGED ||
           fail(error, "%s: damaged at line %d; it is whole up to turn %d", recording->name,
                recording->damaged_line, recording_last_turn(recording));
}
