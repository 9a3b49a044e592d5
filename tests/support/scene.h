/* A test draws its situation, plays, and asserts the result as a picture.
 *
 * Scenes have content of their own (scene_content.c), in which nobody misses and damage is fixed.
 * Rows of a picture are parted by "\n", and coordinates count from its top left corner. */
#pragma once

#include "rules/play.h"
#include "support/test.h"
#include "view/view.h"

typedef struct {
    Content content; /* The scene's own copy, so a test may change any number. */
    Drawing drawing;
    Dungeon dungeon;
    Game game;
    Creature *hero;
    View view;     /* Kept up to date. */
    Events events; /* Of the last command. */
    Rect frame;    /* Where the picture lies on the floor. */
} Scene;

const Content *scene_content(void);

/* A lit floor on which all but guards hunt the hero. It lasts until the next scene is made.
 * Stairs that are not drawn need a spare '.', and stay out of the pictures. */
Scene *scene(const char *picture);

/* Call after changing the game by hand. */
void refresh(Scene *s);

/* Puts out the light, and makes the hero forget what they have seen. */
void darken(Scene *s);

Point at(const Scene *s, int x, int y);

/* The first living monster with this glyph, in the order of the picture. */
Creature *monster(Scene *s, char glyph);
Species *species(Scene *s, char glyph);
int count_monsters(const Scene *s);

KindId kind_id(const Scene *s, const char *id);
ItemKind *kind(Scene *s, const char *id);

/* Puts one in the first free slot; a wand has two charges. Returns the slot. */
int give(Scene *s, const char *id);
/* Likewise, and puts it on without taking a turn. */
Item *wear(Scene *s, const char *id);

void set_condition(Scene *s, Creature *creature, Condition condition, int turns);

/* Checks the game afterwards, and that a refusal left every byte of it alone. */
Outcome attempt(Scene *s, Command command);

/* Plays words such as "e e ne wait descend", none of which may be refused. */
void play(Scene *s, const char *words);
/* Tries one such word. */
Outcome try_to(Scene *s, const char *word);
void wait_turns(Scene *s, int turns);

/* Each gives the hero the item first. */
void use(Scene *s, const char *id);
void throw_at(Scene *s, const char *id, int x, int y);
void zap_at(Scene *s, const char *id, int x, int y);

/* How often the last command told of this. */
int told(const Scene *s, EventKind event);
int told_of(const Scene *s, const char *ability);

/* The floor as it is. */
const char *scene_picture(const Scene *s);
/* What the hero knows: ' ' is unknown, and '*' a marked cell with nobody on it. */
const char *view_picture(const Scene *s);

#define assert_scene(s, picture) assert_string_equal(scene_picture(s), picture)
#define assert_view(s, picture) assert_string_equal(view_picture(s), picture)

/* Fails the test unless the game passes game_check. */
void assert_sound(const Game *game, const Content *content);

void assert_same_command(Command a, Command b);
