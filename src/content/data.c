/* The texts of the data files: built in, or from a mod's folder.
 *
 * A mod that is not loaded must not seem to be. So every name in the folder is looked at, and a
 * file that was plainly meant as data, but has none of the names, is an error. */
#include "base/file.h"
#include "base/ini.h"
#include "base/text.h"
#include "content/content.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The Makefile makes these from data/. */
extern const unsigned char BUILTIN_monsters[], BUILTIN_items[], BUILTIN_ground[], BUILTIN_floors[],
    BUILTIN_pieces[];

const char *const DATA_FILE_NAMES[] = {"monsters.ini", "items.ini",  "ground.ini",
                                       "floors.ini",   "pieces.ini", NULL};

static const unsigned char *const BUILTIN[DATA_FILE_COUNT] = {
    [DATA_MONSTERS] = BUILTIN_monsters, [DATA_ITEMS] = BUILTIN_items,
    [DATA_GROUND] = BUILTIN_ground,     [DATA_FLOORS] = BUILTIN_floors,
    [DATA_PIECES] = BUILTIN_pieces,
};

/* Hidden files, backups, and the INI files of others. */
static const char *const PASSED_OVER[] = {
    "[.#~]*",       "*~",     "*[-_. ]bak*", "*backup*",    "*[-_. ]old*", "old[-_. ]*",
    "*[-_. ]orig*", "*copy*", "config.ini",  "desktop.ini", NULL};

/* With the endings that Notepad and TextEdit add unasked. */
static const char *const MEANT_AS_DATA[] = {"*.ini", "*.ini ", "*.ini.txt", "*.ini.rtf", NULL};

static bool matches(const char *name, const char *const *patterns)
{
    for (; *patterns != NULL; patterns++)
        if (fnmatch(*patterns, name, 0) == 0)
            return true;
    return false;
}

/* The file whose name starts with the first `length` bytes of `name`, or DATA_FILE_COUNT. */
static DataFile find_file(const char *name, size_t length)
{
    DataFile file = 0;
    while (file < DATA_FILE_COUNT && strncmp(name, DATA_FILE_NAMES[file], length) != 0)
        file++;
    return file;
}

static bool note_record(void *found, IniEntry *entry, Error *error)
{
    (void)error;
    *(bool *)found |= entry->section_line != 0;
    return true;
}

static bool holds_a_record(const char *path)
{
    Error ignored;
    bool found = false;
    char *text = file_read_text(path, DATA_FILE_LIMIT, &ignored);
    if (text != NULL)
        ini_read(path, text, (IniVisitor){.accept = note_record, .context = &found}, &ignored);
    free(text);
    return found;
}

/* `name` is in lower case. Only its text tells whether floors.txt is data or a drawing. */
static bool is_misnamed(const char *name, const char *path)
{
    if (matches(name, PASSED_OVER))
        return false;
    return matches(name, MEANT_AS_DATA) ||
           (strstr(name, ".ini") == NULL &&
            find_file(name, strcspn(name, ".")) != DATA_FILE_COUNT && holds_a_record(path));
}

static bool fail_with_names(Error *error, const char *path, const char *problem)
{
    char names[512] = "";
    for (int file = 0; file < DATA_FILE_COUNT; file++)
        text_list_add(names, sizeof names, DATA_FILE_NAMES[file]);
    return fail(error, "%s %s; --data reads %s, and NAME.patch.ini for each", path, problem, names);
}

static DataFile find_patch(const char *name)
{
    DataFile file = 0;
    while (file < DATA_FILE_COUNT && strcmp(name, data_patch_name(file).at) != 0)
        file++;
    return file;
}

static bool read_entry(const char *folder, const char *entry, DataTexts *data, Error *error)
{
    char path[2 * PATH_MAX];
    char name[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, entry);
    snprintf(name, sizeof name, "%s", entry);
    text_lower(name);
    const bool is_patch = find_patch(name) != DATA_FILE_COUNT;
    const DataFile file = is_patch ? find_patch(name) : find_file(name, strlen(name) + 1);
    if (file == DATA_FILE_COUNT)
        return !is_misnamed(name, path) || fail_with_names(error, path, "would not be read");
    DataName *found = is_patch ? &data->patch_names[file] : &data->text_names[file];
    if (found->at[0] != '\0')
        return fail(error, "%s has both %s and %s; keep one", folder, found->at, entry);
    text_copy(found->at, sizeof found->at, entry);

    char *text = file_read_text(path, DATA_FILE_LIMIT, error);
    if (text == NULL)
        return false;
    if (is_patch)
        data->patches[file] = text;
    else if (strcmp(text, (const char *)BUILTIN[file]) != 0)
        data->texts[file] = text;
    else
        free(text);
    return true;
}

static bool read_entries(const char *folder, struct dirent *const *entries, int count,
                         DataTexts *data, Error *error)
{
    for (int i = 0; i < count; i++)
        if (!read_entry(folder, entries[i]->d_name, data, error))
            return false;
    for (int file = 0; file < DATA_FILE_COUNT; file++)
        if (data->text_names[file].at[0] != '\0' || data->patches[file] != NULL)
            return true;
    return fail_with_names(error, folder, "holds no data file");
}

bool data_read(const char *folder, DataTexts *data, Error *error)
{
    *data = (DataTexts){0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0 && errno == ENOTDIR)
        return fail(error, "%s is not a folder; --data takes the folder that holds the files",
                    folder);
    if (count < 0)
        return fail(error, "%s: %s; --data takes a folder", folder, strerror(errno));
    const bool read = read_entries(folder, entries, count, data, error);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return read;
}

DataName data_patch_name(DataFile file)
{
    DataName patch;
    const char *name = DATA_FILE_NAMES[file];
    snprintf(patch.at, sizeof patch.at, "%.*s.patch.ini", (int)strcspn(name, "."), name);
    return patch;
}

bool data_is_format_1(const DataTexts *data, DataFile file)
{
    /* Such a run gains the other files when it goes on, and they are of their own time. */
    return data->is_format_1 && data->texts[file] != NULL &&
           (file == DATA_MONSTERS || file == DATA_ITEMS || file == DATA_FLOORS);
}

const char *data_text(const DataTexts *data, DataFile file)
{
    return data->texts[file] != NULL ? data->texts[file] : (const char *)BUILTIN[file];
}

bool data_is_builtin(const DataTexts *data)
{
    for (int file = 0; file < DATA_FILE_COUNT; file++)
        if (data->texts[file] != NULL || data->patches[file] != NULL)
            return false;
    return true;
}

void data_free(DataTexts *data)
{
    for (int file = 0; file < DATA_FILE_COUNT; file++) {
        free(data->texts[file]);
        free(data->patches[file]);
    }
    *data = (DataTexts){0};
}
