/* A sentence on each kind of thing, the first time that it is seen. */
#pragma once

#include "view/text.h"
#include "view/view.h"

/* What has been told. All zeroes is nothing. */
typedef struct {
    bool phrases[PHRASE_COUNT];
    bool species[MAX_SPECIES];
    bool grounds[MAX_GROUNDS];
} Tips;

/* Counts as told what a hero who has come this far must have seen. */
void tips_catch_up(Tips *tips, const View *view);
