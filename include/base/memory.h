/* Allocation. Every input has a limit, so running out of memory ends the program. */
#pragma once

#include <stddef.h>

_Noreturn void out_of_memory(void);

/* Zeroed. */
void *allocate(size_t count, size_t size);

/* Like realloc: new bytes are not zeroed. */
void *reallocate(void *memory, size_t count, size_t size);

/* Returns `array`, moved if need be, with room for one element more than `count`. */
static inline void *make_room(void *array, int count, int *capacity, size_t size)
{
    if (count < *capacity)
        return array;
    *capacity = count < 64 ? 64 : 2 * count;
    return reallocate(array, (size_t)*capacity, size);
}

/* A growing array; all zeroes is the empty one. Free `at`. */
#define LIST_OF(Type) \
    struct {          \
        Type *at;     \
        int count;    \
        int capacity; \
    }

#define LIST_ADD(list, ...)                                                                    \
    ((list)->at = make_room((list)->at, (list)->count, &(list)->capacity, sizeof *(list)->at), \
     (list)->at[(list)->count] = (__VA_ARGS__), (void)(list)->count++)
