/* Lets the pilot play an errand in a scene, until it stops. */
#pragma once

#include "pilot/pilot.h"
#include "support/scene.h"

static const Errand EXPLORE = {.kind = ERRAND_EXPLORE};
static const Errand REST = {.kind = ERRAND_REST};
static const Errand FIGHT = {.kind = ERRAND_FIGHT};

static inline Stop fly_with(Pilot *pilot, Scene *s, Errand errand)
{
    refresh(s);
    pilot_begin(pilot, &s->view, errand);
    Command command;
    Stop stop;
    while ((stop = pilot_next(pilot, &s->view, &command)) == STOP_NONE) {
        assert_int_equal(attempt(s, command), ACCEPTED);
        assert_true(pilot->steps < 5000);
    }
    return stop;
}

static inline Stop fly(Scene *s, Errand errand)
{
    return fly_with(&(Pilot){0}, s, errand);
}
