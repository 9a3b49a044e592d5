/* A search: the first line is its seed, and each other a clause. */
#include "base/text.h"
#include "dungeon/query.h"
#include "fuzz.h"
#include "rules/play.h"

#include <string.h>

static void try_seed(const Query *query, const Seed *seed)
{
    Floor floor = {0};
    Match match;
    if (query_test(query, seed->value, &floor, &match))
        for (int i = 0; i < query->clause_count; i++)
            assert((query->clauses[i].depths & depth_bit(match.findings[i].depth)) != 0);
    floor_free(&floor);
}

static bool read_seed(const char *text, Seed *seed)
{
    Error error = {""};
    if (!accepted(seed_parse(text, seed, &error), &error))
        return false;
    /* The spelling that is shown must give the same seed. */
    Seed again;
    const bool reads = seed_parse(seed->text, &again, &error);
    assert(reads && again.value == seed->value && text_is_plain(seed->text));
    return true;
}

void fuzz(const char *bytes, size_t length)
{
    static const Content *content;
    Error error = {""};
    if (content == NULL)
        content = content_load(&(DataTexts){0}, ABILITIES, NULL, &error);
    Query query = {.content = content};
    Seed seed;
    char *text = strndup(bytes, length);
    char *rest = text;
    bool good = read_seed(strsep(&rest, "\n"), &seed);
    while (good && rest != NULL)
        good = accepted(query_add(&query, strsep(&rest, "\n"), &error), &error);
    if (good)
        try_seed(&query, &seed);
    free(text);
}
