/* A kind of monster, as monsters.ini gives it. docs/modding.md explains each key. */
#pragma once

#include "content/ability.h"

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], about[ABOUT_SIZE];
    char glyph;
    Colour colour;

    int hp;
    Range damage;
    int accuracy, evasion, armour;
    int speed; /* The hero's is 100. */
    int xp;

    Talents tricks;

    Range floors;
    int weight; /* How often the dungeon places it on those floors. */
    int asleep; /* The chance that it starts so. */
    bool guardian;
    bool boss;
    char ground[ID_SIZE]; /* The id of what a boss's lair must have; empty for any. */
    bool steadfast;       /* No push moves it. */
} Species;
