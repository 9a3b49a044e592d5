#include "base/ini.h"

#include "base/numbers.h"
#include "base/text.h"

#include <ini.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* inih's usual limits, with the NUL and a line's end. It cuts what is longer, and says nothing. */
enum { LINE_SIZE = 200, SECTION_SIZE = 50 };

/* All that inih takes for white space within a line. */
static const char BLANKS[] = " \t\v\f\r";

typedef struct {
    const char *rest;
    IniVisitor visitor;
    Error *error;
    /* In force while inih works. In a UTF-8 locale, macOS takes the last byte of 'à' for a space.
     */
    locale_t ascii;
    char text[LINE_SIZE]; /* The line that inih is reading. */
    char *value;          /* Within `text`, if that has a key. */
    char header[LINE_SIZE];
    const char *section; /* Within `header`. */
    int line, section_line;
    bool section_is_empty;
    int failed_line;
} Reader;

static bool is_comment(char first)
{
    return first == ';' || first == '#';
}

static bool is_blank(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r' && letter != '\n');
}

static bool has_prose_key(const Reader *reader, const char *line)
{
    char key[LINE_SIZE];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(line, "=:\n"), line);
    for (const char *const *prose = reader->visitor.prose_keys; prose != NULL && *prose != NULL;
         prose++)
        if (strcasecmp(text_trim(key), *prose) == 0)
            return true;
    return false;
}

/* Whether a comment's mark is part of a sentence, as in "enemy #1" or a wink. */
static bool belongs_to_prose(const char *mark)
{
    if (*mark == ';')
        return mark[1 + (mark[1] == '-')] == ')';
    const char after = mark[strspn(mark, "#")];
    return !is_blank(after) && after != '\n' && after != '\0';
}

/* Where the quote at `open` closes. One that never does, as in 'tis, is only itself. */
static size_t end_of_quote(const Reader *reader, const char *line, size_t open, size_t length)
{
    const bool plain = reader->visitor.plain_quotes;
    for (size_t i = open + 1; i < length; i++)
        if (line[i] == line[open] && (plain || line[i + 1] < 'a' || line[i + 1] > 'z'))
            return i;
    return plain ? length : open;
}

/* The length of a line without its comment. inih knows neither quotes nor '#' after a value. */
static size_t length_before_comment(const Reader *reader, const char *line, size_t length)
{
    char before = ' ';
    for (size_t i = 0; i < length; before = line[i++]) {
        if ((is_blank(before) || before == '=') && (line[i] == '"' || line[i] == '\''))
            i = end_of_quote(reader, line, i, length);
        else if (is_blank(before) && is_comment(line[i]) &&
                 !(i > 0 && belongs_to_prose(line + i) && has_prose_key(reader, line)))
            return i;
    }
    return length;
}

static bool close_section(Reader *reader)
{
    if (!reader->section_is_empty || reader->visitor.allow_empty_sections)
        return true;
    reader->line = reader->section_line;
    return fail(reader->error, "this section has no keys");
}

/* Refuses the lines that inih would accept with a part dropped. */
static bool check_line(Reader *reader, const char *line, const char *comment)
{
    if (line[0] != '[') {
        if (line[0] != '\0' && is_comment(comment[0]) &&
            strspn(comment + 1, BLANKS) == strcspn(comment + 1, "\n"))
            return fail(reader->error, "is the last '%c' a comment? Remove it, or write \"%c\"",
                        comment[0], comment[0]);
        return true;
    }
    if (strchr(line, ']') != line + strlen(line) - 1)
        return fail(reader->error, "expected [section] alone on its line");
    if (strlen(line) - strlen("[]") >= SECTION_SIZE)
        return fail(reader->error, "the section's name is too long; the limit is %d bytes",
                    SECTION_SIZE - 1);
    if (!close_section(reader))
        return false;
    reader->section_line = reader->line;
    reader->section_is_empty = true;
    return true;
}

static bool take_line(Reader *reader, char *line, size_t size)
{
    /* inih reads an indented line as more of the last value, so the indent goes. */
    const char *start = reader->rest;
    while (is_blank(*start))
        start++;
    /* Most lines are simple to their end: they have no comment, and no blank but the space. */
    const size_t simple = strcspn(start, ";#\t\v\f\r\n");
    const size_t whole = start[simple] == '\n' ? simple : strcspn(start, "\n");
    reader->rest = start + whole + (start[whole] == '\n');
    reader->line++;

    const size_t comment = simple == whole ? whole : length_before_comment(reader, start, whole);
    size_t length = comment;
    while (length > 0 && is_blank(start[length - 1]))
        length--;
    if (length + 3 > size)
        return fail(reader->error, "the line is too long; the limit is %zu bytes", size - 3);
    memcpy(line, start, length);
    line[length] = '\0';
    for (size_t i = simple; i < length; i++)
        if (is_blank(line[i]))
            line[i] = ' ';
    memcpy(reader->text, line, length + 1);
    /* inih is spared the value, which it would cut at " ;" even within quotes. */
    char *sign = strpbrk(line, "=:");
    if (sign != NULL && line[0] != '[') {
        reader->value = reader->text + (sign + 1 - line);
        sign[1] = '\0';
    }
    return check_line(reader, reader->text, start + comment);
}

static char *feed_line(char *line, int size, void *context)
{
    Reader *reader = context;
    uselocale(LC_GLOBAL_LOCALE);
    if (reader->failed_line != 0)
        return NULL;
    const bool more = *reader->rest != '\0';
    if (more ? take_line(reader, line, (size_t)min_int(size, LINE_SIZE)) : close_section(reader)) {
        uselocale(reader->ascii);
        return more ? line : NULL;
    }
    reader->failed_line = reader->line;
    return NULL;
}

static char *unquoted(char *value)
{
    const char quote = value[0];
    char *last = value + strlen(value) - 1;
    if ((quote != '"' && quote != '\'') || strchr(value + 1, quote) != last)
        return value;
    *last = '\0';
    return text_trim(value + 1);
}

/* Copies a section's name or a key to `room`, in the form in which it is compared. */
static const char *tidy_name(const char *name, char room[LINE_SIZE])
{
    memcpy(room, name, strlen(name) + 1);
    text_lower(room);
    return text_trim(room);
}

static bool visit(Reader *reader, const char *key)
{
    char *value = text_trim(reader->value);
    IniEntry entry = {reader->section, key, *value == '\0' ? value : unquoted(value), reader->line,
                      reader->section_line};
    if (*entry.value == '\0')
        return fail(reader->error, "'%s' has no value", key);
    if (!text_is_plain(entry.value))
        return fail(reader->error, "'%s' must be UTF-8 text with no control characters", key);
    const bool accepted = reader->visitor.accept(reader->visitor.context, &entry, reader->error);
    reader->line = entry.line;
    return accepted;
}

static int take_entry(void *context, const char *section, const char *key, const char *value)
{
    Reader *reader = context;
    uselocale(LC_GLOBAL_LOCALE);
    (void)value;
    char room[LINE_SIZE];
    if (reader->section_is_empty)
        reader->section = tidy_name(section, reader->header);
    reader->section_is_empty = false;
    if (!visit(reader, tidy_name(key, room)))
        reader->failed_line = reader->line;
    return 1;
}

bool ini_read(const char *name, const char *text, IniVisitor visitor, Error *error)
{
    Reader reader = {.rest = text, .visitor = visitor, .error = error, .section = ""};
    reader.ascii = newlocale(LC_CTYPE_MASK, "C", (locale_t)0);
    const int bad_line = ini_parse_stream(feed_line, &reader, take_entry, &reader);
    uselocale(LC_GLOBAL_LOCALE);
    freelocale(reader.ascii);
    if (bad_line != 0)
        return fail(error, "%s:%d: expected [section] or key = value", name, bad_line);
    if (reader.failed_line != 0)
        return fail(error, "%s:%d: %s", name, reader.failed_line, error->text);
    return true;
}
