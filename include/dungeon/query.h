/* What a search asks of a seed: clauses, each of terms that one floor must all meet. */
#pragma once

#include "dungeon/dungeon.h"

enum { MAX_CLAUSES = 32, MAX_TERMS = 16 };

typedef enum {
    TERM_FLOOR,
    TERM_LAYOUT,
    TERM_MONSTER,
    TERM_ITEM,
    TERM_GROUND,
    TERM_PIECE,
    TERM_TWIST,
    TERM_HOUSE,
    TERM_ROOMS,
    TERM_WALK,
} TermKind;

extern const char *const TERM_NAMES[];

typedef struct {
    TermKind kind;
    union {
        Range range; /* Of the depth, the rooms or the walk. */
        const Layout *layout;
        int id; /* Of a monster, an item, a kind of ground, a piece or a twist. */
    };
} Term;

/* Bit N stands for depth N. */
typedef uint32_t Depths;

typedef struct {
    Term terms[MAX_TERMS];
    int term_count;
    Depths depths; /* Those on which some seed might meet it, as far as the data tells. */
    Stage stage;   /* How much of a floor its terms look at, */
    bool builds;   /* if any. */
} Clause;

/* Start from all zeroes and the content. */
typedef struct {
    const Content *content;
    Clause clauses[MAX_CLAUSES];
    int clause_count;
} Query;

/* The first floor that meets a clause. It has rooms and a walk only if the clause asks of them. */
typedef struct {
    int16_t depth, rooms, walk;
} Finding;

typedef struct {
    uint64_t seed;
    Finding findings[MAX_CLAUSES];
} Match;

static inline bool term_takes_id(TermKind kind)
{
    return kind >= TERM_MONSTER && kind <= TERM_TWIST;
}

/* The ids that such a term takes, from 1. Past the last it is NULL, and for a gap it is empty. */
const char *term_id(const Content *content, TermKind kind, int id);

/* Adds a clause such as "floor=1-3 item=longsword". */
bool query_add(Query *query, const char *text, Error *error);

/* Whether the seed meets every clause; if so it fills `match`. `floor` is working space. */
bool query_test(const Query *query, uint64_t seed, Floor *floor, Match *match);

static inline Depths depth_bit(int depth)
{
    return (Depths)1 << depth;
}
