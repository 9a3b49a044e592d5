/* Bad input returns an error; only a bug asserts. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))

/* One line, safe to print whatever input it quotes. */
typedef struct {
    char text[1024];
} Error;

/* The arguments may include error->text, to add to an earlier message. */
PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

/* Sets the error and is false, for `return fail(...)`. */
#define fail(...) (error_set(__VA_ARGS__), false)
