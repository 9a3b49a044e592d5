/* Content for tests. */
#pragma once

#include "content/content.h"
#include "rules/play.h"
#include "support/test.h"

/* The built-in content with one file replaced, unless `text` is NULL. Free it; NULL on an error. */
static inline Content *content_with(DataFile file, const char *text, Error *error)
{
    DataTexts data = {0};
    data.texts[file] = text != NULL ? strdup(text) : NULL;
    Content *content = content_load(&data, ABILITIES, "mod", error);
    data_free(&data);
    return content;
}

/* The built-in content, with these monsters in place of its own unless they are NULL. Free it. */
static inline Content *content_with_monsters(const char *monsters)
{
    Error error;
    Content *content = content_with(DATA_MONSTERS, monsters, &error);
    if (content == NULL)
        fail_msg("%s", error.text);
    return content;
}
