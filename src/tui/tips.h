/* The hints that a player has had, in any run. They are kept in the data folder, a name a line. */
#pragma once

#include <stdbool.h>

typedef struct {
    char lines[8192]; /* A newline is before and after each name. */
} Tips;

/* A file that cannot be read or written only means that hints come again. */
void tips_load(Tips *tips);

bool tips_has(const Tips *tips, const char *name);

void tips_add(Tips *tips, const char *name);
