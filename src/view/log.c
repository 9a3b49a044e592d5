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
        *last = (Message){text, tone, last->repeats + 1, turn, log->moment, false};
    else
        log->ring[log->total++ % LOG_CAPACITY] = (Message){text, tone, 1, turn, log->moment, false};
}

void log_add_lasting(Log *log, int turn, Tone tone, Text text)
{
    log_add(log, turn, tone, text);
    log->ring[(log->total - 1) % LOG_CAPACITY].lasting = true;
}

static Telling telling_of(const Event *event)
{
    const ConditionWording *condition = &CONDITION_WORDING[event->condition];
    const bool bad = event->condition >= FIRST_BAD_CONDITION;
    if (event->kind == EVENT_CONDITION_ENDS)
        return (Telling){.on_hero = condition->hero_ends};
    if (event->kind == EVENT_CONDITION_STARTS)
        return (Telling){bad ? TONE_GOOD : TONE_BAD, condition->monster_starts,
                         .on_hero = condition->hero_starts, bad ? TONE_BAD : TONE_GOOD,
                         .lasting = event->whom == THE_HERO};
    if (event->kind == EVENT_HEALED && event->whom == THE_HERO && event->amount == 0)
        return (Telling){.on_hero = phrase(SAY_ALREADY_WELL)};
    if (event->ability == NULL)
        return EVENT_WORDING[event->kind];
    return event->kind == EVENT_WINDS_UP ? event->ability->warning : event->ability->telling;
}

/* Puts the sentence that fits who did it to whom in the place of the usual one. */
static Telling wording_of(const Event *event)
{
    const Telling telling = telling_of(event);
    const char *fitting = NULL;
    if (event->whom == THE_HERO && telling.on_hero != NULL)
        return (Telling){telling.on_hero_tone, telling.on_hero, .lasting = telling.lasting};
    if (event->by == THE_HERO)
        fitting = telling.by_hero;
    else if (who_is_monster(event->by) && who_is_monster(event->whom))
        fitting = telling.between;
    return (Telling){telling.tone, fitting != NULL ? fitting : telling.usual,
                     .lasting = telling.lasting};
}

void log_events(Log *log, const Game *game, const Content *content, const Events *events)
{
    KindId learned = NO_KIND;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        const Telling wording = wording_of(event);
        if (wording.usual == NULL)
            continue;
        const SeenItem item =
            view_item(game, content, (Item){event->item, event->amount, .bonus = event->bonus});
        const char *text = event->kind == EVENT_ARRIVES
                               ? content_stretch(content, game->depth)->name
                           : event->kind == EVENT_TWIST ? content->twists[game->twist].name
                                                        : item_look(&item);
        const Text name = item_name(content, &item);
        (wording.lasting ? log_add_lasting : log_add)(
            log, game->turn, wording.tone,
            text_fill(wording.usual,
                      (Blanks){.monster = who_name(
                                   content, who_is_monster(event->whom) ? event->whom : event->by),
                               .other = who_name(content, event->by),
                               .item = name.at,
                               .where = content->grounds[event->ground].name,
                               .text = text,
                               .n = event->amount}));
        /* A thing that was tried in vain should at least teach what it is for. */
        learned = event->kind == EVENT_LEARNS ? item.kind : learned;
        if (event->kind == EVENT_FIZZLES && learned != NO_KIND)
            log_add(log, game->turn, TONE_HINT,
                    SAY(ITS_USE, .text = content->kinds[learned].about));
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
