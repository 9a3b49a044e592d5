#include "base/seed.h"

#include "base/hash.h"
#include "base/parse.h"
#include "base/rng.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

bool seed_parse(const char *text, Seed *seed, Error *error)
{
    char typed[SEED_MAX_BYTES + 1];
    if (snprintf(typed, sizeof typed, "%s", text) > SEED_MAX_BYTES)
        return fail(error, "the seed is too long; the limit is %d bytes", SEED_MAX_BYTES);
    char *word = text_trim(typed);
    text_lower(word);
    if (*word == '\0')
        return fail(error, "the seed is empty; give a number or any text");
    if (!text_is_plain(word))
        return fail(error, "seed '%s' must be UTF-8 text with no control characters", word);

    if (word[strspn(word, "0123456789")] != '\0') {
        *seed = (Seed){.value = hash_bytes(HASH_START, word, strlen(word))};
        text_copy(seed->text, sizeof seed->text, word);
        return true;
    }
    uint64_t value = 0;
    if (!parse_uint64(word, &value))
        return fail(error, "seed %s is too large; numbers go from 0 to %" PRIu64, word, UINT64_MAX);
    *seed = seed_from_number(value);
    return true;
}

Seed seed_from_number(uint64_t value)
{
    Seed seed = {.value = value};
    snprintf(seed.text, sizeof seed.text, "%" PRIu64, value);
    return seed;
}

Seed seed_after(const Seed *first, uint64_t offset)
{
    return offset == 0 ? *first : seed_from_number(first->value + offset);
}

Seed seed_fresh(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    Rng rng = {(uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 40};
    return seed_from_number((uint64_t)rng_between(&rng, 1, 999999999));
}
