/* Run files that are not in play: reading, summing up and writing them whole. */
#include "base/file.h"
#include "base/parse.h"
#include "header.h"
#include "line.h"
#include "read_int.h"
#include "store/shelf.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HEAD_BYTES = 1024, TAIL_BYTES = 12 * 1024 };

bool run_file_read(const char *path, const char *data_folder, Recording *recording, Error *error)
{
    *recording = (Recording){.flaw = FLAW_UNREADABLE};
    const int descriptor = file_open(path);
    if (descriptor < 0)
        return fail(error, "%s: %s", path, strerror(errno));
    const bool read = recording_read(recording, descriptor, path, data_folder, error);
    close(descriptor);
    recording->place = place_of_file(path);
    return read;
}

static bool summarise_head(int descriptor, RunSummary *summary)
{
    char line[HEAD_BYTES];
    const ssize_t got = pread(descriptor, line, HEAD_BYTES, 0);
    const char *end = got > 0 ? memchr(line, '\n', (size_t)got) : NULL;
    if (end == NULL)
        return false;
    const size_t length = (size_t)(end - line);
    json_t *header = line_is_sound(line, length, NULL) ? line_parse(line, length) : NULL;
    Error error;
    const bool good = header_read_brief(header, &summary->seed, &summary->kind, &error);
    json_decref(header);
    return good;
}

static bool summarise_last_line(const char *line, size_t length, RunSummary *summary)
{
    json_t *json = line_parse(line, length);
    const json_t *state = json_object_get(json, "set");
    const char *ending = json_string_value(json_object_get(state, "ending"));
    int index = ENDING_NONE;
    const bool good = read_int_member(state, "depth", 1, LAST_DEPTH, &summary->depth) &&
                      read_int_member(state, "turn", 0, MAX_TALLY, &summary->turn) &&
                      (ending == NULL || parse_name(ending, ENDING_NAMES, &index));
    json_decref(json);
    summary->ending = (Ending)index;
    return good;
}

/* The start of the line that ends just before `end`, or NULL if it starts before `bytes`. */
static const char *line_before(const char *bytes, const char *end)
{
    for (const char *start = end - 1; start > bytes; start--)
        if (start[-1] == '\n')
            return start;
    return NULL;
}

static bool summarise_tail(int descriptor, RunSummary *summary)
{
    char bytes[TAIL_BYTES];
    const off_t size = lseek(descriptor, 0, SEEK_END);
    const ssize_t got =
        pread(descriptor, bytes, TAIL_BYTES, size > TAIL_BYTES ? size - TAIL_BYTES : 0);
    if (got <= 0 || bytes[got - 1] != '\n')
        return false;
    const char *last = line_before(bytes, bytes + got);
    const char *previous = last != NULL ? line_before(bytes, last) : NULL;
    if (previous == NULL || last - previous <= BODY_AT)
        return false;
    const size_t length = (size_t)(bytes + got - 1 - last);
    return line_is_sound(last, length, previous) && summarise_last_line(last, length, summary);
}

bool run_summarise_whole(const char *path, RunSummary *summary, Error *error)
{
    Recording recording;
    bool good = run_file_read(path, NULL, &recording, error);
    *summary =
        (RunSummary){.seed = recording.choice.seed, .kind = recording.kind, .flaw = recording.flaw};
    if (good) {
        const Entry *last = &recording.entries.at[recording_last(&recording)];
        good = summarise_last_line(recording.bytes + last->offset, last->length, summary) ||
               fail(error, "%s: line %d is not a turn", path, last->line);
    }
    recording_free(&recording);
    return good;
}

bool run_summarise(const char *path, RunSummary *summary, Error *error)
{
    *summary = (RunSummary){0};
    const int descriptor = file_open(path);
    /* The ends will do for a file just as the game wrote it, which nearly every file is. */
    const bool good = descriptor >= 0 && summarise_head(descriptor, summary) &&
                      summarise_tail(descriptor, summary);
    if (descriptor >= 0)
        close(descriptor);
    return good || run_summarise_whole(path, summary, error);
}

bool run_file_has_no_turn(const char *path)
{
    RunSummary summary = {0};
    const int descriptor = file_open(path);
    /* A turn at the end settles it without the header, which may hold every data file. */
    const bool ends_in_a_turn =
        descriptor >= 0 && summarise_tail(descriptor, &summary) && summary.turn > 0;
    if (descriptor >= 0)
        close(descriptor);
    if (ends_in_a_turn)
        return false;
    Error error;
    run_summarise(path, &summary, &error);
    return summary_has_no_turn(&summary);
}

/* Locks a file and empties it, unless that would lose something. */
static bool take_file(int descriptor, const char *path, Error *error)
{
    RunSummary old;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK
                   ? fail(error, "%s is in use by another process; choose another name", path)
                   : fail(error, "%s cannot be locked: %s", path, strerror(errno));
    if (lseek(descriptor, 0, SEEK_END) != 0 &&
        !(run_summarise(path, &old, error) && old.kind == RUN_BOT))
        return fail(error, "%s exists and is not a recording of the bot; choose another name",
                    path);
    return ftruncate(descriptor, 0) == 0 || fail(error, "%s: %s", path, strerror(errno));
}

bool run_file_write(const char *path, const Recording *recording, Error *error)
{
    if (recording->length > RUN_FILE_LIMIT)
        return fail(error, "%s: the run is too long; the limit is %d KiB", path,
                    RUN_FILE_LIMIT / 1024);
    FILE *file = fopen(path, "a");
    if (file == NULL)
        return fail(error, "%s: %s", path, strerror(errno));
    const int descriptor = fileno(file);
    struct stat status;
    const bool is_stream = fstat(descriptor, &status) == 0 && !S_ISREG(status.st_mode);
    if (!is_stream && !take_file(descriptor, path, error)) {
        fclose(file);
        return false;
    }
    const bool written =
        fwrite(recording->bytes, 1, recording->length, file) == recording->length &&
        fflush(file) == 0 && (is_stream || (sync_file(descriptor) && sync_folder_of(path)));
    return (fclose(file) == 0 && written) || fail(error, "%s: %s", path, strerror(errno));
}
