/* The kinds of monster that a run meets. All kinds are shuffled, and each need of the run takes the
 * first that meets it: the roles of each stretch, then enough kinds for each depth, then any. */
#include "sites.h"

enum { LEAST_AT_A_DEPTH = 4 };

/* The first keeps corridors from being safe, and set pieces ask for the rest. */
static const Role WANTED_ROLES[] = {ROLE_FLUSHER, ROLE_SHOOTER, ROLE_MOVER, ROLE_SWIMMER};

typedef struct {
    const Content *content;
    SpeciesId deck[MAX_SPECIES];
    int deck_size;
    bool dealt[MAX_SPECIES];
    int dealt_count;
    int roamers[LAST_DEPTH + 1]; /* How many of the dealt kinds roam each depth. */
} Cast;

static int species_weight(const Species *species, int depth)
{
    return range_holds(species->floors, depth) && !species->guardian && !species->boss
               ? species->weight
               : 0;
}

bool may_place_species(const Content *content, SpeciesId id, int depth)
{
    return species_weight(&content->species[id], depth) > 0 || lair_may_hold(content, id, depth) ||
           (id == content->guardian && depth == LAST_DEPTH);
}

bool species_guards(const Species *species)
{
    return talents_placing(&species->tricks, PLACED_ON_GUARD) != NULL;
}

bool species_roams(const Species *species)
{
    return !species_guards(species) && !talents_play(&species->tricks, ROLE_SWIMMER);
}

/* What it summons is met too. */
static void deal(Cast *cast, SpeciesId id)
{
    if (id == NO_SPECIES || cast->dealt[id])
        return;
    const Species *species = &cast->content->species[id];
    cast->dealt[id] = true;
    cast->dealt_count++;
    if (species_roams(species))
        for (int depth = 1; depth <= LAST_DEPTH; depth++)
            cast->roamers[depth] += range_holds(species->floors, depth);
    for (int i = 0; i < species->tricks.count; i++)
        deal(cast, species->tricks.at[i].summons);
}

/* One that only looks in for a floor may never be met, so it is the last resort. */
static void fill_stretch(Cast *cast, const SpeciesId *players, int player_count, Range stretch)
{
    SpeciesId best = NO_SPECIES;
    int best_merit = 0;
    for (int i = 0; i < player_count; i++) {
        const SpeciesId id = players[i];
        const Species *species = &cast->content->species[id];
        const int floors = min_int(species->floors.max, stretch.max) -
                           max_int(species->floors.min, stretch.min) + 1;
        const int merit = 2 * min_int(floors, 2) + cast->dealt[id];
        if (floors > 0 && merit > best_merit) {
            best = id;
            best_merit = merit;
        }
    }
    deal(cast, best);
}

static void fill_role(Cast *cast, Role role)
{
    SpeciesId players[MAX_SPECIES] = {0};
    int count = 0;
    for (int i = 0; i < cast->deck_size; i++) {
        players[count] = cast->deck[i];
        count += talents_play(&cast->content->species[cast->deck[i]].tricks, role);
    }
    for (int first = 1; first <= LAST_DEPTH; first += STRETCH_FLOORS)
        fill_stretch(cast, players, count, (Range){first, first + STRETCH_FLOORS - 1});
}

static void fill_depth(Cast *cast, int depth)
{
    for (int i = 0; i < cast->deck_size && cast->roamers[depth] < LEAST_AT_A_DEPTH; i++) {
        const Species *species = &cast->content->species[cast->deck[i]];
        if (range_holds(species->floors, depth) && species_roams(species))
            deal(cast, cast->deck[i]);
    }
}

static void deal_cast(Cast *cast, uint64_t seed)
{
    const Content *content = cast->content;
    for (SpeciesId id = 1; id < content->species_end; id++)
        if (species_weight(&content->species[id], content->species[id].floors.min) > 0)
            cast->deck[cast->deck_size++] = id;
    Rng rng = rng_stream(seed, STREAM_CAST, 0);
    rng_shuffle(&rng, cast->deck, cast->deck_size);

    for (int i = 0; i < COUNT_OF(WANTED_ROLES); i++)
        fill_role(cast, WANTED_ROLES[i]);
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        fill_depth(cast, depth);
    for (int i = 0; i < cast->deck_size && cast->dealt_count < content->deal.monsters; i++)
        deal(cast, cast->deck[i]);
}

void deal_species(const Dungeon *dungeon, bool dealt[MAX_SPECIES])
{
    const bool meets_all = dungeon->content->deal.monsters == 0;
    Cast cast = {.content = dungeon->content};
    if (!meets_all)
        deal_cast(&cast, dungeon->seed);
    for (SpeciesId id = 0; id < MAX_SPECIES; id++)
        dealt[id] = meets_all || cast.dealt[id];
}

bool dungeon_may_hold_species(const Dungeon *dungeon, SpeciesId id)
{
    const Species *species = &dungeon->content->species[id];
    bool dealt[MAX_SPECIES];
    deal_species(dungeon, dealt);
    return dealt[id] || species->boss || species->guardian;
}

void weigh_species(const Content *content, const bool *dealt, int depth, int weights[MAX_SPECIES])
{
    for (SpeciesId id = 0; id < content->species_end; id++)
        weights[id] = dealt[id] * species_weight(&content->species[id], depth);
}

void dungeon_species_weights(const Dungeon *dungeon, int depth, int weights[MAX_SPECIES])
{
    bool dealt[MAX_SPECIES];
    deal_species(dungeon, dealt);
    weigh_species(dungeon->content, dealt, depth, weights);
}
