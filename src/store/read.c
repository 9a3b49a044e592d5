/* Verifying a run file and finding its lines. Only the first two are parsed. */
#include "base/file.h"
#include "base/text.h"
#include "format_1.h"
#include "header.h"
#include "line.h"
#include "read_int.h"

#include <ctype.h>
#include <string.h>

static bool refuse(Recording *recording, Flaw flaw, const char *why, Error *error)
{
    recording->flaw = flaw;
    return fail(error, "%s: %s", recording->name, why);
}

/* A write that was cut short leaves the start of a line, or after a power cut zeroes. Whole lines
 * with something else in place of their line ends are no such thing. */
static bool is_torn(const char *line, size_t length, const char *previous)
{
    if ((line[0] != '{' && line[0] != '\0') || memchr(line, '\r', length) != NULL)
        return false;
    for (size_t end = 1; end <= 2 && end < length; end++)
        if (line_is_sound(line, length - end, previous))
            return false;
    return true;
}

/* Editors and mail add these to the ends of lines. */
static size_t trimmed_length(const char *line, size_t length)
{
    while (length > 0 && (line[length - 1] == '\r' || isblank((unsigned char)line[length - 1])))
        length--;
    return length;
}

/* Indexes the sound lines, and leaves `length` just past the last of them. */
static bool scan(Recording *recording, size_t start, size_t size, Error *error)
{
    for (int number = 1; start < size; number++) {
        char *line = recording->bytes + start;
        const char *newline = memchr(line, '\n', size - start);
        const size_t whole = newline != NULL ? (size_t)(newline - line) : size - start;
        if (whole > RUN_LINE_LIMIT) {
            error_set(error, "line %d is too long; the limit is %d KiB", number,
                      RUN_LINE_LIMIT / 1024);
            return refuse(recording, FLAW_UNREADABLE, error->text, error);
        }
        const size_t length = trimmed_length(line, whole);
        if (length > 0 && !line_is_sound(line, length, line_previous(recording))) {
            if (newline != NULL || !is_torn(line, length, line_previous(recording))) {
                recording->flaw = FLAW_DAMAGED;
                recording->damaged_line = number;
            }
            break;
        }
        if (length > 0)
            line_index(recording, start, length, number);
        line[whole] = '\n'; /* The last line may lack it; there is room where the NUL was. */
        recording->length = start += whole + 1;
    }
    return true;
}

/* The first line that is not empty; NULL if it is no JSON object. */
static json_t *parse_header(const char *text)
{
    const char *line = text + strspn(text, " \t\r\n");
    const size_t length = strcspn(line, "\n");
    return length <= RUN_LINE_LIMIT ? line_parse(line, length) : NULL;
}

/* Comes before the sums, which a later format may make in another way. */
static bool check_format(Recording *recording, const json_t *header, Error *error)
{
    const json_int_t format = json_integer_value(json_object_get(header, "format"));
    if (format <= RUN_FORMAT)
        return true;
    error_set(error,
              "its format %lld is newer than this version's %d; upgrade Stairwell to open it",
              (long long)format, RUN_FORMAT);
    return refuse(recording, FLAW_NEWER, error->text, error);
}

static bool check_has_entries(Recording *recording, Error *error)
{
    if (recording->entries.count > 0)
        return true;
    if (recording->flaw == FLAW_NONE)
        return refuse(recording, FLAW_EMPTY, "it ends before its first whole turn", error);
    error_set(error, "it is not a run file, or is damaged at line %d", recording->damaged_line);
    return refuse(recording, FLAW_UNREADABLE, error->text, error);
}

static bool read_start(Recording *recording, json_t *header, const char *data_folder, Error *error)
{
    if (!header_read(header, data_folder, recording, error))
        return refuse(recording, FLAW_UNREADABLE, error->text, error);

    if (recording->format == 1)
        format_1_upgrade(recording);

    const Entry *first = &recording->entries.at[0];
    json_t *line = line_parse(recording->bytes + first->offset, first->length);
    const bool whole =
        first->kind != ENTRY_CHANGE &&
        read_int_member(json_object_get(line, "set"), "turn", 0, MAX_TALLY, &recording->first_turn);
    json_decref(line);
    return whole ||
           refuse(recording, FLAW_UNREADABLE, "it does not begin with a whole state", error);
}

bool recording_read(Recording *recording, int descriptor, const char *name, const char *data_folder,
                    Error *error)
{
    *recording = (Recording){.flaw = FLAW_UNREADABLE};
    text_copy(recording->name, sizeof recording->name, name);
    FileBytes file;
    if (!file_read_open(descriptor, name, RUN_FILE_LIMIT, &file, error))
        return false;
    recording->flaw = FLAW_NONE;
    recording->bytes = file.bytes;
    recording->capacity = file.length + 1;

    const size_t start = file_mark_length(file.bytes);
    json_t *header = parse_header(file.bytes + start);
    const bool read =
        check_format(recording, header, error) && scan(recording, start, file.length, error) &&
        check_has_entries(recording, error) && read_start(recording, header, data_folder, error);
    json_decref(header);
    return read;
}
