/* config.ini. What is read can be written, and means the same when it is read again. */
#include "fuzz.h"
#include "settings/settings.h"

#include <string.h>

static char *written(const Settings *settings)
{
    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);
    settings_write(settings, file);
    fclose(file);
    for (size_t i = 0; i < length; i++)
        assert(text[i] == '\n' || (text[i] >= ' ' && text[i] <= '~'));
    return text;
}

void fuzz(const char *bytes, size_t length)
{
    char *text = fuzz_text(bytes, length, SETTINGS_FILE_LIMIT);
    Settings settings;
    Error error = {""};
    if (text != NULL && accepted(settings_parse("config.ini", text, &settings, &error), &error)) {
        Settings again;
        char *copy = written(&settings);
        const bool reads = settings_parse("copy", copy, &again, &error);
        assert(reads && again.theme == settings.theme);
        assert(memcmp(again.actions, settings.actions, sizeof again.actions) == 0);
        free(copy);
    }
    free(text);
}
