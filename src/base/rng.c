#include "base/rng.h"

Rng rng_stream(uint64_t seed, Purpose purpose, uint64_t index)
{
    /* Mixing after each part keeps neighbouring seeds, purposes and indexes unrelated. */
    Rng rng = {seed};
    rng.state = rng_next(&rng) ^ (uint64_t)purpose;
    rng.state = rng_next(&rng) ^ index;
    rng.state = rng_next(&rng);
    return rng;
}

void rng_shuffle(Rng *rng, int *values, int count)
{
    for (int last = count - 1; last > 0; last--) {
        const int other = rng_below(rng, last + 1);
        const int value = values[last];
        values[last] = values[other];
        values[other] = value;
    }
}

int rng_weighted(Rng *rng, const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    if (total == 0)
        return -1;
    int ticket = rng_below(rng, total);
    int index = 0;
    while (index < count - 1 && ticket >= weights[index])
        ticket -= weights[index++];
    return index;
}
