#include "base/parse.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

bool parse_uint64(const char *text, uint64_t *value)
{
    if (*text == '\0' || text[strspn(text, "0123456789")] != '\0')
        return false;
    errno = 0;
    const unsigned long long number = strtoull(text, NULL, 10);
    if (errno != 0)
        return false;
    *value = number;
    return true;
}

/* Reads a number and the spaces around it. Returns the rest, or NULL. */
static const char *read_int(const char *text, Range limits, int *value)
{
    char *rest = NULL;
    const intmax_t number = strtoimax(text, &rest, 10);
    if (rest == text || number < limits.min || number > limits.max)
        return NULL;
    *value = (int)number;
    return rest + strspn(rest, " \t");
}

bool parse_int(const char *text, Range limits, int *value)
{
    int number = 0;
    const char *rest = read_int(text, limits, &number);
    if (rest == NULL || *rest != '\0')
        return false;
    *value = number;
    return true;
}

static bool parse_pair(const char *text, const char *separators, Range limits, int pair[2])
{
    const char *rest = read_int(text, limits, &pair[0]);
    return rest != NULL && *rest != '\0' && strchr(separators, *rest) != NULL &&
           parse_int(rest + 1, limits, &pair[1]);
}

bool parse_range(const char *text, Range limits, Range *range)
{
    int ends[2] = {0};
    if (parse_int(text, limits, &ends[0]))
        ends[1] = ends[0];
    else if (!parse_pair(text, "-", limits, ends) || ends[0] > ends[1])
        return false;
    *range = (Range){ends[0], ends[1]};
    return true;
}

bool parse_size(const char *text, Size largest, Size *size)
{
    int sides[2] = {0};
    if (!parse_pair(text, "xX", (Range){1, INT_MAX}, sides) || sides[0] > largest.width ||
        sides[1] > largest.height)
        return false;
    *size = (Size){sides[0], sides[1]};
    return true;
}

bool parse_point(const char *text, Point *point)
{
    int pair[2] = {0};
    if (!parse_pair(text, ",", (Range){0, INT_MAX}, pair))
        return false;
    *point = (Point){pair[0], pair[1]};
    return true;
}

bool parse_switch(const char *text, bool *value)
{
    static const char *const NO_THEN_YES[] = {"no", "yes", "off", "on", "false", "true", NULL};
    int index = 0;
    if (!parse_name(text, NO_THEN_YES, &index))
        return false;
    *value = index % 2 == 1;
    return true;
}

bool parse_name(const char *text, const char *const *names, int *index)
{
    for (int i = 0; names[i] != NULL; i++) {
        if (text_same_name(text, names[i])) {
            *index = i;
            return true;
        }
    }
    return false;
}

const char *list_names(const char *const *names, char *list, size_t size)
{
    list[0] = '\0';
    for (; *names != NULL; names++)
        text_list_add(list, size, *names);
    return list;
}
