/* A sentence on each kind of thing, the first time that it is seen. */
#pragma once

#include "settings/settings.h"
#include "view/log.h"
#include "view/view.h"

/* What has been told. All zeroes is nothing. */
typedef struct {
    bool phrases[PHRASE_COUNT];
    bool species[MAX_SPECIES];
} Tips;

/* Counts as told what a hero who has come this far must have seen. */
void tips_catch_up(Tips *tips, const View *view);

/* Tells of what is in view, as far as the messages' pane has room. The rest waits. */
void tips_tell(Tips *tips, const View *view, const Settings *settings, Log *log, Rect pane);
