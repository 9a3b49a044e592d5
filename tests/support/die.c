#include "support/die.h"

#include "support/test.h"

#include <stdio.h>

void die(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fail_msg("%s", message);
    abort(); /* cmocka has jumped away, but does not declare that it will. */
}
