/* The program on the terminal of support/pty.h, watched from outside through /proc. */
#pragma once

#include "support/pty.h"

typedef struct {
    clockid_t clock;
    int quiet_ms; /* A program that sleeps for this long is taken to wait for a key. */
    double cpu;   /* Since its launch. */
} Watch;

/* What a program did from a key until it waited for the next. */
typedef struct {
    double cpu, bytes;
} Reaction;

/* Returns once the program has drawn a map and waits for a key. End with pty_kill. */
Watch watch_start(const char *command, int quiet_ms);

Reaction watch_press(Watch *watch, char key);

/* In bytes. */
double watch_resident_memory(void);

/* How often the program has been woken since its launch. */
double watch_wake_ups(void);
