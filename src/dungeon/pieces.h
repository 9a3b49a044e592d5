/* Set pieces. Their walls and ground come first, and depend on no monster or item. */
#pragma once

#include "builder.h"

/* Whether the lot may ever fall on this piece at a depth. */
bool piece_suits_depth(const Content *content, PieceId id, int depth);

/* Places as many as the plan asks for and the floor has room for. Like place_piece, it leaves the
 * floor's flood as it spreads from the start. */
void place_pieces(const Builder *builder);

/* Looks for a site, and builds the piece there. False if it found none. */
bool place_piece(const Builder *builder, PieceId id, Rng *rng);

/* Puts monsters and items in the pieces that are placed. */
void fill_pieces(const Builder *builder);

/* False only if `fill_pieces` never borrows one from another depth, whatever the seed. */
bool pieces_may_borrow(const Content *content, SpeciesId id, int depth);
