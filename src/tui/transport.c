#include "transport.h"

enum { SHORTEST_DELAY = 5, LONGEST_DELAY = 3200 };

static bool is_moving(const Transport *transport)
{
    return transport->playing && transport->at < transport->last;
}

int transport_wait(const Transport *transport)
{
    return is_moving(transport) ? transport->delay : FOREVER;
}

static int frames_asked(const Transport *transport, Input input)
{
    switch (input.key) {
    case K_HOME:
        return -transport->last - 1;
    case K_END:
        return transport->last + 1;
    case K_PAGE_UP:
        return -TRANSPORT_LEAP;
    case K_PAGE_DOWN:
        return TRANSPORT_LEAP;
    case K_WHEEL_UP:
    case K_WHEEL_DOWN:
        return input_rise(input);
    default:
        break;
    }
    const bool back =
        input.key == K_LEFT || input.key == ',' || input.action == ACTION_TO_MOVE(WEST);
    const bool on =
        input.key == K_RIGHT || input.key == '.' || input.action == ACTION_TO_MOVE(EAST);
    return back || on ? on - back : TRANSPORT_LEAP * input_rise(input);
}

void transport_handle(Transport *transport, Input input)
{
    if (input.key == K_TIMEOUT) {
        transport->at++;
    } else if (input.key == ' ') {
        transport->playing = !is_moving(transport);
        transport->at = transport->at < transport->last ? transport->at : 0;
    } else if (input.key == '+' || input.key == '=') {
        transport->delay /= transport->delay / 2 >= SHORTEST_DELAY ? 2 : 1;
    } else if (input.key == '-') {
        transport->delay *= transport->delay * 2 <= LONGEST_DELAY ? 2 : 1;
    } else if (frames_asked(transport, input) != 0) {
        transport->at = clamp(transport->at + frames_asked(transport, input), 0, transport->last);
        transport->playing = false;
    }
}

void transport_offer(const Transport *transport, Offers *offers)
{
    offer(offers, is_moving(transport) ? SAY_DO_PAUSE : SAY_DO_PLAY, ' ');
    offer(offers, SAY_DO_STEP, K_RIGHT);
    offer(offers, SAY_DO_SPEED, '+');
}
