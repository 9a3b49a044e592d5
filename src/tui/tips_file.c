#include "base/file.h"
#include "base/places.h"
#include "tips.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_SIZE = 80, LARGEST_FILE = 1 << 20 };

void tips_load(Tips *tips)
{
    const Path path = data_path("hints");
    Error ignored;
    char *text = file_read_text(path.at, LARGEST_FILE, &ignored);
    snprintf(tips->lines, sizeof tips->lines, "\n%s", text != NULL ? text : "");
    free(text);
}

bool tips_has(const Tips *tips, const char *name)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "\n%s\n", name);
    /* With no room to note a hint, it would come every turn. */
    return strstr(tips->lines, line) != NULL ||
           strlen(tips->lines) + LINE_SIZE > sizeof tips->lines;
}

void tips_add(Tips *tips, const char *name)
{
    const size_t length = strlen(tips->lines);
    snprintf(tips->lines + length, sizeof tips->lines - length, "%s\n", name);
    const Path path = data_path("hints");
    const int file = create_file(path.at, O_WRONLY | O_APPEND | O_NONBLOCK);
    if (file >= 0) {
        dprintf(file, "%s\n", name);
        close(file);
    }
}
