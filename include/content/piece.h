/* A set piece, as pieces.ini draws it. docs/modding.md explains each key. */
#pragma once

#include "content/ground.h"

/* An index into Content.pieces. */
typedef int PieceId;

enum {
    NO_PIECE = 0,
    MAX_PIECES = 64,
    MAX_PIECE_WIDTH = 15,
    MAX_PIECE_HEIGHT = 9,
    MAX_PIECE_THINGS = 16, /* Monsters and items together. */
    MAX_PIECES_A_FLOOR = 9,
    MAX_LETTERS = 8, /* The letters of a legend, from 'a'. */
};

enum { GLYPH_TREASURE = '*' };

/* Who plays a letter of the legend: a monster of the first role that the run can fill, or else any
 * monster if that will do. */
typedef struct {
    Role roles[ROLE_COUNT];
    int role_count;
    bool takes_any;
} Casting;

typedef struct {
    bool open;
    GroundId ground;
    bool is_exact; /* The legend names the ground's state, so the seed does not pick one. */
    char holds;    /* A letter with a part, the glyph of a class of item, GLYPH_TREASURE or 0. */
} PieceCell;

/* The last row of its body is the front. From there all of it can be reached. */
typedef struct {
    char id[ID_SIZE];
    Range floors;
    bool dealt; /* Whether the floors may draw it by lot. */

    Size size;
    PieceCell cells[MAX_PIECE_HEIGHT][MAX_PIECE_WIDTH];
    Casting parts[MAX_LETTERS];

    Rect body;     /* Holds the open cells. The walls outside it are its shell. */
    Point mouth;   /* The bare cell nearest the middle of the front. */
    Rect lair;     /* May be empty. */
    bool swallows; /* It has a fall in it. */
} Piece;

static inline bool glyph_is_part(char glyph)
{
    return glyph >= 'a' && glyph < 'a' + MAX_LETTERS;
}

static inline const PieceCell *piece_cell(const Piece *piece, Point p)
{
    return &piece->cells[p.y][p.x];
}

static inline Rect piece_bounds(const Piece *piece)
{
    return (Rect){0, 0, piece->size.width, piece->size.height};
}
