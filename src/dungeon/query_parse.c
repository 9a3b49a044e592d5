/* From the text of a clause to its terms. */
#include "base/parse.h"
#include "base/text.h"
#include "dungeon/query.h"
#include "pieces.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *const TERM_NAMES[] = {"floor", "layout", "monster", "item", "ground", "piece",
                                  "twist", "house",  "rooms",   "walk", NULL};

static const char SPACES[] = " \t\n";
static const char SIGNS[] = "<>=!";

/* A term in three parts, such as "rooms", ">=" and "6". */
typedef struct {
    char name[64], sign[8], value[64];
} Words;

/* Copies `length` bytes, or as many as fit, and returns what follows them and any spaces. */
static const char *take(const char *text, size_t length, char *word, size_t size)
{
    snprintf(word, size, "%.*s", (int)length, text);
    return text + length + strspn(text + length, SPACES);
}

static const char *split_term(const char *text, Words *words)
{
    text = take(text, strcspn(text, "<>=! \t\n"), words->name, sizeof words->name);
    text = take(text, strspn(text, SIGNS), words->sign, sizeof words->sign);
    const size_t length = words->sign[0] != '\0' ? strcspn(text, SPACES) : 0;
    return take(text, length, words->value, sizeof words->value);
}

static bool parse_bounds(const Words *words, Range limits, Range *range)
{
    *range = limits;
    if (strcmp(words->sign, ">=") == 0)
        return parse_int(words->value, limits, &range->min);
    if (strcmp(words->sign, "<=") == 0)
        return parse_int(words->value, limits, &range->max);
    return strcmp(words->sign, "=") == 0 && parse_range(words->value, limits, range);
}

const char *term_id(const Content *content, TermKind kind, int id)
{
    switch (kind) {
    case TERM_MONSTER:
        return id < content->species_end ? content->species[id].id : NULL;
    case TERM_ITEM:
        return id < content->kind_end ? content->kinds[id].id : NULL;
    case TERM_PIECE:
        return id < content->piece_end ? content->pieces[id].id : NULL;
    case TERM_TWIST:
        return id < content->twist_end ? content->twists[id].id : NULL;
    default:
        if (id >= content->ground_end)
            return NULL;
        return content->grounds[id].first == id ? content->grounds[id].id : "";
    }
}

static bool parse_id(const Content *content, const char *text, Term *term, Error *error)
{
    const char *id = NULL;
    for (term->id = 1; (id = term_id(content, term->kind, term->id)) != NULL; term->id++)
        if (id[0] != '\0' && strcasecmp(id, text) == 0)
            return true;

    char known[sizeof error->text] = "";
    for (int other = 1; (id = term_id(content, term->kind, other)) != NULL; other++)
        if (id[0] != '\0')
            text_list_add(known, sizeof known, id);
    const char *name = TERM_NAMES[term->kind];
    if (known[0] == '\0')
        return fail(error, "unknown %s '%s'; the data has none", name, text);
    return fail(error, "unknown %s '%s'; the %ss are %s", name, text,
                term->kind == TERM_GROUND ? "ground id" : name, known);
}

static bool parse_term(const Content *content, const Words *words, Term *term, Error *error)
{
    int kind = 0;
    char names[128];
    if (!parse_name(words->name, TERM_NAMES, &kind))
        return fail(error, "unknown term '%s%s%s'; the terms are %s", words->name, words->sign,
                    words->value, list_names(TERM_NAMES, names, sizeof names));
    term->kind = (TermKind)kind;
    const char *name = TERM_NAMES[kind];
    switch (term->kind) {
    case TERM_FLOOR:
        return parse_bounds(words, (Range){1, LAST_DEPTH}, &term->range) ||
               fail(error, "write floor=N or floor=A-B, from 1 to %d, not '%s%s%s'", LAST_DEPTH,
                    name, words->sign, words->value);
    case TERM_ROOMS:
    case TERM_WALK:
        return parse_bounds(words, (Range){0, INT_MAX}, &term->range) ||
               fail(error, "write %s=N, %s>=N or %s<=N, in quotes for the shell, not '%s%s%s'",
                    name, name, name, name, words->sign, words->value);
    case TERM_HOUSE:
        return words->sign[0] == '\0' || fail(error, "write house alone, with no value");
    default:
        break;
    }

    if (strcmp(words->sign, "=") != 0)
        return fail(error, "write %s=NAME, not '%s%s%s'", name, name, words->sign, words->value);
    if (term->kind == TERM_LAYOUT)
        return layout_find(words->value, &term->layout, error);
    return parse_id(content, words->value, term, error);
}

static bool plans_layout(const Plan *plan, const Layout *layout)
{
    for (int i = 0; i < plan->layouts.count; i++)
        if (plan->layouts.at[i].layout == layout)
            return true;
    return false;
}

/* A plan's bounds on rooms rule out nothing: the generator gives up on them in the end. */
static bool is_possible(const Content *content, const Term *term, int depth)
{
    switch (term->kind) {
    case TERM_FLOOR:
        return range_holds(term->range, depth);
    case TERM_LAYOUT:
        return plans_layout(&content->plans[depth], term->layout);
    case TERM_MONSTER:
        return may_place_species(content, term->id, depth) ||
               pieces_may_borrow(content, term->id, depth);
    case TERM_ITEM:
        return may_place_kind(content, term->id, depth);
    case TERM_PIECE:
        return piece_suits_depth(content, term->id, depth);
    case TERM_TWIST:
        return may_have_twist(content, term->id, depth);
    case TERM_HOUSE:
        return content->plans[depth].house;
    default:
        return true;
    }
}

static void add_term(const Content *content, Clause *clause, Term term)
{
    clause->terms[clause->term_count++] = term;
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        if ((clause->depths & depth_bit(depth)) != 0 && !is_possible(content, &term, depth))
            clause->depths &= ~depth_bit(depth);
    if (term.kind == TERM_FLOOR || term.kind == TERM_LAYOUT)
        return;
    const bool is_early =
        term.kind == TERM_ROOMS || term.kind == TERM_WALK || term.kind == TERM_PIECE;
    const Stage stage = is_early ? STAGE_STAIRS : STAGE_WHOLE;
    clause->builds = true;
    if (stage > clause->stage)
        clause->stage = stage;
}

bool query_add(Query *query, const char *text, Error *error)
{
    if (query->clause_count == MAX_CLAUSES)
        return fail(error, "too many clauses; the limit is %d", MAX_CLAUSES);
    Clause clause = {.depths = depth_bit(LAST_DEPTH + 1) - depth_bit(1)};
    for (text += strspn(text, SPACES); *text != '\0';) {
        if (clause.term_count == MAX_TERMS)
            return fail(error, "too many terms in one clause; the limit is %d", MAX_TERMS);
        Words words;
        Term term;
        text = split_term(text, &words);
        if (!parse_term(query->content, &words, &term, error))
            return false;
        add_term(query->content, &clause, term);
    }
    if (clause.term_count == 0)
        return fail(error, "a clause is empty; give terms such as 'floor=1 rooms>=6'");
    query->clauses[query->clause_count++] = clause;
    return true;
}
