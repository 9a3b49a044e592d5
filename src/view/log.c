#include "view/log.h"

#include "view/names.h"
#include "view/wording.h"

#include <string.h>

void log_next_moment(Log *log)
{
    log->moment++;
}

void log_add(Log *log, int turn, Tone tone, Text text)
{
    Message *last = &log->ring[(log->total + LOG_CAPACITY - 1) % LOG_CAPACITY];
    if (log->total > 0 && strcmp(last->text.at, text.at) == 0)
        *last = (Message){text, tone, last->repeats + 1, turn, log->moment};
    else
        log->ring[log->total++ % LOG_CAPACITY] = (Message){text, tone, 1, turn, log->moment};
}

static EventWording wording_of(const Event *event)
{
    const ConditionWording *condition = &CONDITION_WORDING[event->condition];
    const bool bad = event->condition >= FIRST_BAD_CONDITION;
    const bool on_hero = event->who == NO_SPECIES;
    if (event->kind == EVENT_CONDITION_ENDS)
        return (EventWording){TONE_PLAIN, condition->hero_ends, NULL};
    if (event->kind == EVENT_CONDITION_STARTS)
        return (EventWording){bad == on_hero ? TONE_BAD : TONE_GOOD,
                              on_hero ? condition->hero_starts : condition->monster_starts, NULL};
    if (event->kind == EVENT_HEALED && on_hero && event->amount == 0)
        return (EventWording){TONE_PLAIN, phrase(SAY_ALREADY_WELL), NULL};
    const EventWording wording = EVENT_WORDING[event->kind];
    if (!on_hero || wording.for_hero == NULL)
        return wording;
    const bool welcome =
        event->kind == EVENT_HEALED || event->kind == EVENT_GROWS || event->kind == EVENT_TELEPORTS;
    return (EventWording){welcome ? TONE_GOOD : TONE_BAD, wording.for_hero, NULL};
}

void log_events(Log *log, const Game *game, const Content *content, const Events *events)
{
    KindId learned = NO_KIND;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        const EventWording wording = wording_of(event);
        if (wording.usual == NULL)
            continue;
        const SeenItem item = view_item(game, content, (Item){.kind = event->item});
        const char *noun = item_noun(content, &item);
        const char *text = event->kind == EVENT_ARRIVES
                               ? content_stretch(content, game->depth)->name
                               : item_look(&item);
        const Text stack =
            event->amount > 1 ? SAY(STACK, .item = noun, .n = event->amount) : text_of(noun);
        log_add(log, game->turn, wording.tone,
                text_fill(wording.usual, (Blanks){.monster = content->species[event->who].name,
                                                  .item = stack.at,
                                                  .text = text,
                                                  .n = event->amount}));
        /* A thing that was tried in vain should at least teach what it is for. */
        learned = event->kind == EVENT_LEARNS ? item.kind : learned;
        if (event->kind == EVENT_FIZZLES && learned != NO_KIND)
            log_add(log, game->turn, TONE_HINT, text_of(content->kinds[learned].about));
    }
}

int log_count(const Log *log)
{
    return min_int(log->total, LOG_CAPACITY);
}

const Message *log_recent(const Log *log, int age)
{
    return &log->ring[(log->total - 1 - age) % LOG_CAPACITY];
}

Text message_text(const Message *message)
{
    return message->repeats == 1 ? message->text
                                 : SAY(REPEATED, .text = message->text.at, .n = message->repeats);
}
