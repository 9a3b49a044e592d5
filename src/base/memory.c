#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

void out_of_memory(void)
{
    fputs("stairwell: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

static void *checked(void *memory)
{
    if (memory == NULL)
        out_of_memory();
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return checked(calloc(count > 0 ? count : 1, size));
}

void *reallocate(void *memory, size_t count, size_t size)
{
    return checked(realloc(memory, (count > 0 ? count : 1) * size));
}
