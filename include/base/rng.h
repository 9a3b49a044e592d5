/* Random streams (SplitMix64). Make one draw a statement: compilers differ on the order in which
 * they evaluate arguments and operands. */
#pragma once

#include "base/geometry.h"

typedef struct {
    uint64_t state;
} Rng;

/* Each purpose has its own stream, so that a change to one moves nothing in another.
 * The values are part of what a seed means: add at the end only. */
typedef enum {
    STREAM_PLAN,
    STREAM_TERRAIN,
    STREAM_LIGHT,
    STREAM_STAIRS,
    STREAM_HOUSES,
    STREAM_MONSTERS,
    STREAM_ITEMS,
    STREAM_LOOKS,
    STREAM_KIT,
    STREAM_PLAY,
    STREAM_PIECES,
    STREAM_DRESSING,
    STREAM_TWISTS,
    STREAM_CAST,
    STREAM_PIECE_FILLING,
    STREAM_STANDS,
    STREAM_RELICS,
    STREAM_SHOPS,
    STREAM_WARES,
    STREAM_LAIR,
    STREAM_BOSS,
} Purpose;

/* `index` tells apart the streams of one purpose: usually it is the depth. */
Rng rng_stream(uint64_t seed, Purpose purpose, uint64_t index);

void rng_shuffle(Rng *rng, int *values, int count);

/* An index, drawn in proportion to its weight; -1 if all weights are zero. */
int rng_weighted(Rng *rng, const int *weights, int count);

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* From 0 to `limit` - 1; `limit` must be positive. The bias is under `limit` in 2^32. */
static inline int rng_below(Rng *rng, int limit)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)limit) >> 32);
}

/* Both ends are included. */
static inline int rng_between(Rng *rng, int min, int max)
{
    return min + rng_below(rng, max - min + 1);
}

static inline int rng_in(Rng *rng, Range range)
{
    return rng_between(rng, range.min, range.max);
}

static inline bool rng_coin(Rng *rng)
{
    return rng_below(rng, 2) == 1;
}

static inline bool rng_percent(Rng *rng, int chance)
{
    return rng_below(rng, 100) < chance;
}

static inline Point rng_point(Rng *rng, Rect rect)
{
    const int x = rect.x + rng_below(rng, rect.w);
    const int y = rect.y + rng_below(rng, rect.h);
    return (Point){x, y};
}
