/* Which set pieces a floor gets, and who and what is in them. */
#include "pieces.h"

#include "dungeon/loot.h"
#include "pose.h"

enum { MAX_PIECES_TRIED = 5, CHAMPION_LEAD = 2 };

/* Where a role's monster is looked for, from the depth of the floor. */
static const int NEARBY_DEPTHS[] = {0, -1, 1, -2, 2, -3, -4, -5};

bool piece_suits_depth(const Content *content, PieceId id, int depth)
{
    const Piece *piece = &content->pieces[id];
    return content->plans[depth].pieces.max > 0 && piece->dealt &&
           range_holds(piece->floors, depth) && !(piece->swallows && depth % STRETCH_FLOORS == 0);
}

/* The run's pieces are shuffled, and each depth takes the first that is left and suits it. Writes
 * the depth that took each, or 0. */
static void deal_pieces(const Dungeon *dungeon, int homes[MAX_PIECES])
{
    const int count = dungeon->content->piece_end - 1;
    PieceId deck[MAX_PIECES];
    for (int i = 0; i < count; i++)
        deck[i] = i + 1;
    Rng rng = rng_stream(dungeon->seed, STREAM_PIECES, 0);
    rng_shuffle(&rng, deck, count);
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        int i = 0;
        while (i < count &&
               (homes[deck[i]] != 0 || !piece_suits_depth(dungeon->content, deck[i], depth)))
            i++;
        if (i < count)
            homes[deck[i]] = depth;
    }
}

/* A floor tries its own piece, then those that no floor took, so a run seldom meets one twice. */
void place_pieces(const Builder *builder)
{
    enum { OTHERS = 1, SPARE = 50, OWN = 1000000 };
    const Content *content = builder->content;
    const int depth = builder->floor->depth;
    if (builder->plan->pieces.max == 0 || !floor_options_follow_plan(&builder->dungeon->options))
        return;
    int homes[MAX_PIECES] = {0};
    deal_pieces(builder->dungeon, homes);
    int weights[MAX_PIECES] = {0};
    for (PieceId id = 1; id < content->piece_end; id++)
        if (piece_suits_depth(content, id, depth))
            weights[id] = homes[id] == depth ? OWN : homes[id] == 0 ? SPARE : OTHERS;

    Rng rng = builder_stream(builder, STREAM_PIECES);
    const int wanted = rng_in(&rng, builder->plan->pieces);
    for (int placed = 0, misses = 0; placed < wanted && misses < MAX_PIECES_TRIED;) {
        const PieceId id = rng_weighted(&rng, weights, content->piece_end);
        if (id < 0)
            break;
        weights[id] = 0;
        if (place_piece(builder, id, &rng))
            placed++;
        else
            misses++;
    }
}

/* Whether a kind of monster can stand on a cell of a piece, and would. */
static bool is_at_home(const Builder *builder, const Species *species, Point at)
{
    const Map *map = &builder->floor->map;
    const Ground *ground = &builder->content->grounds[builder->floor->ground[map_index(map, at)]];
    return (!map_has(map, at, CELL_NO_FOOTING) || talents_play(&species->tricks, ROLE_FLIER)) &&
           (ground->conducts || !talents_play(&species->tricks, ROLE_SWIMMER));
}

/* With no `role`, any kind will do but a guard, which is too strong to come unasked. */
static SpeciesId draw_species(const Builder *builder, const Role *role, int depth, Point at,
                              Rng *rng)
{
    const Content *content = builder->content;
    int weights[MAX_SPECIES];
    weigh_species(content, builder->dealt, depth, weights);
    for (SpeciesId id = 1; id < content->species_end; id++) {
        const Species *species = &content->species[id];
        if (weights[id] > 0 && !(is_at_home(builder, species, at) &&
                                 (role != NULL ? talents_play(&species->tricks, *role)
                                               : !talents_play(&species->tricks, ROLE_GUARD))))
            weights[id] = 0;
    }
    return max_int(NO_SPECIES, rng_weighted(rng, weights, content->species_end));
}

static int champion_depth(int depth)
{
    return min_int(depth + CHAMPION_LEAD, LAST_DEPTH);
}

/* Of the run's kinds that roam further down, the first that is worth most experience. */
static SpeciesId find_champion(const Builder *builder, Point at)
{
    const Content *content = builder->content;
    int weights[MAX_SPECIES];
    weigh_species(content, builder->dealt, champion_depth(builder->floor->depth), weights);
    SpeciesId best = NO_SPECIES;
    for (SpeciesId id = 1; id < content->species_end; id++) {
        const Species *species = &content->species[id];
        if (weights[id] > 0 && species_roams(species) && is_at_home(builder, species, at) &&
            (best == NO_SPECIES || species->xp > content->species[best].xp))
            best = id;
    }
    return best;
}

static SpeciesId cast_role(const Builder *builder, Role role, Point at, Rng *rng)
{
    if (role == ROLE_CHAMPION)
        return find_champion(builder, at);
    const int depth = builder->floor->depth;
    SpeciesId id = NO_SPECIES;
    for (int i = 0; i < COUNT_OF(NEARBY_DEPTHS) && id == NO_SPECIES; i++)
        if (range_holds((Range){1, LAST_DEPTH}, depth + NEARBY_DEPTHS[i]))
            id = draw_species(builder, &role, depth + NEARBY_DEPTHS[i], at, rng);
    return id;
}

static SpeciesId cast_part(const Builder *builder, const Casting *part, Point at, Rng *rng)
{
    const int depth = builder->floor->depth;
    SpeciesId id = NO_SPECIES;
    for (int i = 0; i < part->role_count && id == NO_SPECIES; i++)
        id = cast_role(builder, part->roles[i], at, rng);
    return id == NO_SPECIES && part->takes_any ? draw_species(builder, NULL, depth, at, rng) : id;
}

static bool may_play(const Content *content, SpeciesId id, Role role, int depth)
{
    const Species *species = &content->species[id];
    if (role == ROLE_CHAMPION)
        return species_roams(species) && may_place_species(content, id, champion_depth(depth));
    if (!talents_play(&species->tricks, role))
        return false;
    bool lives_near = false;
    for (int i = 0; i < COUNT_OF(NEARBY_DEPTHS); i++)
        lives_near |= may_place_species(content, id, depth + NEARBY_DEPTHS[i]);
    return lives_near;
}

static bool asks_for(const Piece *piece, Role role)
{
    for (const Casting *part = piece->parts; part < piece->parts + MAX_LETTERS; part++)
        for (int i = 0; i < part->role_count; i++)
            if (part->roles[i] == role)
                return true;
    return false;
}

static bool is_asked_for(const Content *content, Role role, int depth)
{
    for (PieceId piece = 1; piece < content->piece_end; piece++)
        if (piece_suits_depth(content, piece, depth) && asks_for(&content->pieces[piece], role))
            return true;
    return false;
}

bool pieces_may_borrow(const Content *content, SpeciesId id, int depth)
{
    for (int role = 0; role < ROLE_COUNT; role++)
        if (may_play(content, id, (Role)role, depth) && is_asked_for(content, (Role)role, depth))
            return id != content->guardian && !content->species[id].boss;
    return false;
}

/* A meal or a handful of darts is not worth the price of a treasure. */
static bool is_drawn_as(ItemClass class, char glyph)
{
    return glyph == GLYPH_TREASURE ? class != CLASS_FOOD && class != CLASS_MISSILE
                                   : class_glyph(class) == glyph;
}

/* No item, if the depth has none of the class. */
static Item draw_item(const Builder *builder, char glyph, Rng *rng)
{
    const Content *content = builder->content;
    const int depth = builder->floor->depth;
    if (glyph == class_glyph(CLASS_GOLD))
        return loot_item(content, content->gold, depth, rng);
    int weights[MAX_KINDS];
    loot_weights(content, depth, weights);
    for (KindId id = 1; id < content->kind_end; id++)
        if (!is_drawn_as(content->kinds[id].class, glyph))
            weights[id] = 0;
    const KindId kind = rng_weighted(rng, weights, content->kind_end);
    if (kind < 0)
        return (Item){0};
    const Item item = loot_item(content, kind, depth, rng);
    return glyph == GLYPH_TREASURE ? loot_bettered(content, item) : item;
}

/* One letter is one kind of monster. All start asleep, so that they keep their places. */
static void fill_piece(const Builder *builder, const FloorPiece *placed, Rng *rng)
{
    Floor *floor = builder->floor;
    const Piece *piece = &builder->content->pieces[placed->id];
    const Pose pose = pose_of(piece, placed->turning);
    const Point mouth = {placed->box.x - pose.box.x, placed->box.y - pose.box.y};
    SpeciesId players[MAX_LETTERS] = {0};
    FOR_EACH_POINT (p, piece->body) {
        const char glyph = piece_cell(piece, p)->holds;
        const Point at = pose_point(&pose, mouth, p);
        if (glyph_is_part(glyph)) {
            SpeciesId *player = &players[glyph - 'a'];
            if (*player == NO_SPECIES)
                *player = cast_part(builder, &piece->parts[glyph - 'a'], at, rng);
            if (*player != NO_SPECIES)
                LIST_ADD(&floor->monsters,
                         (FloorMonster){.species = *player, .at = at, .asleep = true});
        } else if (glyph != 0) {
            const Item item = draw_item(builder, glyph, rng);
            if (item.kind != NO_KIND)
                LIST_ADD(&floor->items, (FloorItem){.item = item, .at = at});
        }
    }
    observe(&builder->observer, STEP_PIECE_FILLED, placed->box, placed->id);
}

void fill_pieces(const Builder *builder)
{
    const Floor *floor = builder->floor;
    Rng rng = builder_stream(builder, STREAM_PIECE_FILLING);
    for (int i = 0; i < floor->pieces.count; i++)
        fill_piece(builder, &floor->pieces.at[i], &rng);
}
