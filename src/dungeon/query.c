/* Testing one seed, with as little building as its clauses allow. */
#include "dungeon/query.h"

#include "builder.h"

#include <string.h>

typedef struct {
    const Query *query;
    Dungeon dungeon;
    Floor *floor;
    Finding *findings;           /* By clause; depth 0 until one is found. */
    Depths untried[MAX_CLAUSES]; /* Shallower than the finding, if there is one. */
} Trial;

static bool holds_species(const Floor *floor, SpeciesId species)
{
    for (int i = 0; i < floor->monsters.count; i++)
        if (floor->monsters.at[i].species == species)
            return true;
    return false;
}

static bool holds_kind(const Floor *floor, KindId kind)
{
    for (int i = 0; i < floor->items.count; i++)
        if (floor->items.at[i].item.kind == kind)
            return true;
    for (int i = 0; i < floor->monsters.count; i++)
        if (floor->monsters.at[i].carried.kind == kind)
            return true;
    return false;
}

static bool holds_ground(const Floor *floor, const Ground *kind)
{
    for (int state = 0; state < kind->states; state++)
        if (memchr(floor->ground, kind->first + state, (size_t)map_area(&floor->map)) != NULL)
            return true;
    return false;
}

static bool holds_piece(const Floor *floor, PieceId piece)
{
    for (int i = 0; i < floor->pieces.count; i++)
        if (floor->pieces.at[i].id == piece)
            return true;
    return false;
}

static bool meets_term(const Content *content, const Floor *floor, const Term *term)
{
    switch (term->kind) {
    case TERM_FLOOR:
        return range_holds(term->range, floor->depth);
    case TERM_LAYOUT:
        return floor->layout == term->layout;
    case TERM_MONSTER:
        return holds_species(floor, term->id);
    case TERM_ITEM:
        return holds_kind(floor, term->id);
    case TERM_GROUND:
        return holds_ground(floor, &content->grounds[term->id]);
    case TERM_PIECE:
        return holds_piece(floor, term->id);
    case TERM_TWIST:
        return floor->twist == term->id;
    case TERM_HOUSE:
        return floor_has_house(floor);
    case TERM_ROOMS:
        return range_holds(term->range, floor->rooms.count);
    case TERM_WALK:
        return range_holds(term->range, floor->walk);
    }
    return false;
}

static bool meets_clause(const Content *content, const Floor *floor, const Clause *clause)
{
    for (int i = 0; i < clause->term_count; i++)
        if (!meets_term(content, floor, &clause->terms[i]))
            return false;
    return true;
}

/* What the seed tells of a depth before anything is built. */
static bool is_promising(const Dungeon *dungeon, const Clause *clause, int depth)
{
    for (int i = 0; i < clause->term_count; i++) {
        const Term *term = &clause->terms[i];
        if ((term->kind == TERM_LAYOUT && dungeon_layout(dungeon, depth) != term->layout) ||
            (term->kind == TERM_TWIST && dungeon_twist(dungeon, depth) != term->id) ||
            (term->kind == TERM_MONSTER && !dungeon_may_hold_species(dungeon, term->id)) ||
            (term->kind == TERM_ITEM && !dungeon_may_hold_kind(dungeon, term->id, depth)) ||
            (term->kind == TERM_HOUSE && !dungeon_wants_house(dungeon, depth)))
            return false;
    }
    return true;
}

static void record(Trial *trial, int clause, Finding finding)
{
    trial->findings[clause] = finding;
    trial->untried[clause] &= depth_bit(finding.depth) - 1;
}

/* Builds a floor, and puts it to every clause that it can answer. */
static void try_floor(Trial *trial, int depth, Stage stage)
{
    const Floor *floor = trial->floor;
    dungeon_build(&trial->dungeon, depth, stage, (Observer){0}, trial->floor);
    for (int i = 0; i < trial->query->clause_count; i++) {
        const Clause *clause = &trial->query->clauses[i];
        if ((trial->untried[i] & depth_bit(depth)) == 0 || clause->stage > stage)
            continue;
        trial->untried[i] &= ~depth_bit(depth);
        if (meets_clause(trial->query->content, floor, clause))
            record(trial, i,
                   (Finding){(int16_t)depth, (int16_t)floor->rooms.count, (int16_t)floor->walk});
    }
}

static bool try_clause(Trial *trial, int index)
{
    const Clause *clause = &trial->query->clauses[index];
    for (int depth = 1; trial->untried[index] >= depth_bit(depth); depth++) {
        if ((trial->untried[index] & depth_bit(depth)) == 0 ||
            !is_promising(&trial->dungeon, clause, depth))
            continue;
        if (clause->builds)
            try_floor(trial, depth, clause->stage);
        else
            record(trial, index, (Finding){.depth = (int16_t)depth});
    }
    return trial->findings[index].depth != 0;
}

bool query_test(const Query *query, uint64_t seed, Floor *floor, Match *match)
{
    *match = (Match){.seed = seed};
    Trial trial = {query, {.seed = seed, .content = query->content}, floor, match->findings, {0}};
    for (int i = 0; i < query->clause_count; i++)
        trial.untried[i] = query->clauses[i].depths;

    /* Clauses that need no floor cost next to nothing, so they go first. */
    for (int i = 0; i < query->clause_count; i++)
        if (!query->clauses[i].builds && !try_clause(&trial, i))
            return false;
    for (int i = 0; i < query->clause_count; i++)
        if (query->clauses[i].builds && !try_clause(&trial, i))
            return false;
    return true;
}
