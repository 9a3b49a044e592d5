/* Everything that data/ defines, checked so that a game on it can be played. */
#pragma once

#include "content/ground.h"
#include "content/piece.h"
#include "content/plan.h"
#include "content/species.h"

/* Goes up when the built-in content or the generator changes what a seed holds. */
enum { DUNGEON_NUMBER = 2 };

/* In the order of loading. */
typedef enum {
    DATA_MONSTERS,
    DATA_ITEMS,
    DATA_GROUND,
    DATA_FLOORS,
    DATA_PIECES,
    DATA_FILE_COUNT
} DataFile;

extern const char *const DATA_FILE_NAMES[];

enum { DATA_FILE_LIMIT = 256 * 1024 };

typedef struct {
    char at[32];
} DataName;

/* The texts of a mod; NULL where it has none. */
typedef struct {
    char *texts[DATA_FILE_COUNT];   /* Each replaces a built-in file, */
    char *patches[DATA_FILE_COUNT]; /* and each of these is laid over the file in force. */
    /* As they are spelt on disk; empty if they are not from there. */
    DataName text_names[DATA_FILE_COUNT], patch_names[DATA_FILE_COUNT];
    /* They come from a run file of format 1, and mean what they did then: a key that does nothing
     * is passed over, and abilities have the defaults of that time. */
    bool is_format_1;
} DataTexts;

/* Index 0 of each array is empty, so that an id of 0 means none. */
typedef struct {
    Species species[MAX_SPECIES];
    int species_end;
    ItemKind kinds[MAX_KINDS];
    int kind_end;
    Ground grounds[MAX_GROUNDS];
    int ground_end;
    HeroPlan hero;
    Stretch stretches[STRETCH_COUNT];
    Deal deal;
    Terrain terrains[MAX_TERRAINS];
    int terrain_count;
    Twist twists[MAX_TWISTS];
    int twist_end;
    Plan plans[LAST_DEPTH + 1];
    Piece pieces[MAX_PIECES];
    int piece_end;

    SpeciesId guardian; /* May be none. */
    KindId gold, prize;
    GroundId fire;        /* What burning ground becomes; plain if nothing burns. */
    GroundId grass;       /* What is sown: the first that blocks sight until it is trodden. */
    GroundId water, trap; /* What relics lay: the first that conducts, and the first trap. */
    AbilityTable abilities;
} Content;

/* Reads those of the files and patches that `folder` has. One that equals the built-in file counts
 * as absent. Refuses a folder that has none, or has one misnamed. Call data_free even after a
 * failure. */
bool data_read(const char *folder, DataTexts *data, Error *error);

/* NAME.patch.ini */
DataName data_patch_name(DataFile file);

/* Whether this text is one that a run of format 1 held. */
bool data_is_format_1(const DataTexts *data, DataFile file);

/* The text in force: the replacement, or else the built-in file. */
const char *data_text(const DataTexts *data, DataFile file);

bool data_is_builtin(const DataTexts *data);

void data_free(DataTexts *data);

/* Returns the content, to be freed, or NULL. Messages name the texts as files of `folder`. */
Content *content_load(const DataTexts *data, AbilityTable abilities, const char *folder,
                      Error *error);

/* These return 0 for an unknown id. Letter case does not matter. */
SpeciesId content_find_species(const Content *content, const char *id);
KindId content_find_kind(const Content *content, const char *id);
PieceId content_find_piece(const Content *content, const char *id);
TwistId content_find_twist(const Content *content, const char *id);
/* Takes the id of a kind, for its first row, or of one of its states. */
GroundId content_find_ground(const Content *content, const char *id);
GroundId content_ground_of_glyph(const Content *content, char glyph);

typedef struct {
    Range bonus, count, charges;
} ItemLimits;

/* A word of a kit: "bread", "dart*5" or "longsword+2". It may write over the word. */
bool content_parse_item(const Content *content, char *word, ItemLimits limits, Item *item,
                        Error *error);

static inline const Stretch *content_stretch(const Content *content, int depth)
{
    return &content->stretches[(depth - 1) / STRETCH_FLOORS];
}

static inline const char *content_prize_name(const Content *content)
{
    return content->kinds[content->prize].name;
}
