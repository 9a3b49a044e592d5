/* The messages of a run, newest last. */
#pragma once

#include "rules/play.h"
#include "view/text.h"

enum { LOG_CAPACITY = 200 };

typedef struct {
    Text text;
    Tone tone;
    int repeats; /* How many times in a row it was said. */
    int turn;
    int moment;   /* Equals Log.moment while the message is news. */
    bool lasting; /* It tells of a loss or a change that the player must not miss. */
} Message;

/* All zeroes is empty. */
typedef struct {
    int total; /* Ever added; only the last LOG_CAPACITY are kept. */
    int moment;
    Message ring[LOG_CAPACITY];
} Log;

/* Makes old news of what has been said so far. */
void log_next_moment(Log *log);

void log_add(Log *log, int turn, Tone tone, Text text);

void log_add_lasting(Log *log, int turn, Tone tone, Text text);

/* Tells of a turn's events; `game` is the state after it. */
void log_events(Log *log, const Game *game, const Content *content, const Events *events);

int log_count(const Log *log);

/* 0 is the newest. */
const Message *log_recent(const Log *log, int age);

/* With its count, if it was repeated. */
Text message_text(const Message *message);
