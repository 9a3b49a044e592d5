/* Adding to a recording. */
#include "header.h"
#include "line.h"
#include "schema.h"

#include <assert.h>
#include <string.h>

/* Bounds the lines that going to a turn must apply, however long the hero stays on one floor. */
enum { CHECKPOINT_TURNS = 250 };

static json_t *first_line(const Recording *model, RunKind kind, int taken_at)
{
    json_t *header = header_json(&model->choice, kind);
    json_object_set_new(header, "dungeon", json_integer(model->dungeon));
    if (model->first_format != RUN_FORMAT)
        json_object_set_new(header, "first_format", json_integer(model->first_format));
    if (taken_at != NOT_STATED)
        json_object_set_new(header, "taken_at", json_integer(taken_at));
    if (model->is_retry)
        json_object_set_new(header, "retry", json_true());
    if (model->origin.id.at[0] != '\0')
        json_object_set_new(header, "from", json_string(model->origin.id.at));
    return header;
}

void recording_add_header(Recording *recording)
{
    line_append(recording, first_line(recording, recording->kind, recording->taken_at));
}

void recording_begin(Recording *recording, Choice *choice, RunKind kind)
{
    const int taken_at = kind == RUN_PRACTICE ? 0 : NOT_STATED;
    *recording = (Recording){.name = "this run",
                             .kind = kind,
                             .choice = *choice,
                             .taken_at = taken_at,
                             .format = RUN_FORMAT,
                             .first_format = RUN_FORMAT,
                             .dungeon = DUNGEON_NUMBER};
    *choice = (Choice){0};
    recording_add_header(recording);
}

void recording_begin_like(Recording *recording, const Recording *model, RunKind kind, int taken_at)
{
    *recording = (Recording){.name = "this run"};
    json_t *header = first_line(model, kind, taken_at);
    Error error;
    const bool loaded = header_read(header, NULL, recording, &error);
    assert(loaded && "what loaded once loads again");
    (void)loaded;
    recording->place = model->place;
    recording->origin = model->origin;
    line_append(recording, header);
}

void recording_copy(Recording *recording, const Recording *from, Range range)
{
    for (int index = range.min; index <= range.max; index++) {
        const Entry *entry = &from->entries.at[index];
        line_append_body(recording, from->bytes + entry->offset + BODY_AT, entry->length - BODY_AT);
    }
    recording->first_turn = from->first_turn + range.min;
}

static EntryKind next_kind(const Recording *recording, const Game *game)
{
    if (recording->entries.count == 0 || game->arrival_turn == game->turn)
        return ENTRY_ARRIVAL;
    return (game->turn - game->arrival_turn) % CHECKPOINT_TURNS == 0 ? ENTRY_CHECKPOINT
                                                                     : ENTRY_CHANGE;
}

static json_t *events_json(const Events *events, const Content *content)
{
    json_t *list = json_array();
    for (int i = 0; i < events->count; i++)
        json_array_append_new(list, parts_diff(EVENT_PARTS, &(Event){0}, &events->at[i], content));
    return list;
}

void recording_add(Recording *recording, const Game *game, const Command *command,
                   const Events *events)
{
    const Content *content = recording->choice.content;
    const EntryKind kind = next_kind(recording, game);
    if (recording->entries.count == 0)
        recording->first_turn = game->turn;
    json_t *line = json_object();
    if (kind != ENTRY_CHANGE) {
        /* A whole state is a change from nothing. */
        free(recording->last);
        recording->last = allocate(1, sizeof *recording->last);
        json_object_set_new_nocheck(line, "whole",
                                    json_string(kind == ENTRY_ARRIVAL ? "arrival" : "checkpoint"));
    }
    assert(recording->last != NULL);
    if (command != NULL)
        json_object_set_new_nocheck(line, "do",
                                    parts_diff(COMMAND_PARTS, &(Command){0}, command, content));
    if (events->count > 0)
        json_object_set_new_nocheck(line, "events", events_json(events, content));
    json_object_set_new_nocheck(line, "set",
                                parts_diff(GAME_PARTS, recording->last, game, content));
    line_append(recording, line);
    game_copy(recording->last, game);
}

void recording_add_turn(void *recording, const Game *game, Command command, const Events *events)
{
    recording_add(recording, game, &command, events);
}

void recording_free(Recording *recording)
{
    choice_free(&recording->choice);
    free(recording->bytes);
    free(recording->entries.at);
    free(recording->last);
    *recording = (Recording){0};
}
