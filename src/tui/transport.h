/* Play, pause, speed and stepping, for anything made of frames. */
#pragma once

#include "offers.h"
#include "ui.h"

enum { TRANSPORT_LEAP = 20 };

typedef struct {
    int at, last;
    bool playing;
    int delay; /* Milliseconds a frame. */
} Transport;

/* How long to wait for input before the next frame is due. */
int transport_wait(const Transport *transport);

/* Acts on the keys that it knows, and on K_TIMEOUT. */
void transport_handle(Transport *transport, Input input);

void transport_offer(const Transport *transport, Offers *offers);

static inline bool transport_quits(Input input)
{
    return input_backs_out(input) || input.key == 'q';
}
