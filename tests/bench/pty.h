/* A program on a terminal of 80x24, watched from outside through /proc. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t pid;
    clockid_t clock;
    int master;
    int quiet_ms;    /* A program that sleeps for this long is taken to wait for a key. */
    double cpu;      /* Since its launch. */
    bool shows_hero; /* Whether it has drawn an '@'. */
} Pty;

/* What a program did from a key until it waited for the next. */
typedef struct {
    double cpu, bytes;
} Reaction;

/* Returns once the program has drawn a map and waits for a key. End with pty_end. */
Pty pty_start(const char *command, int quiet_ms);

Reaction pty_press(Pty *pty, char key);

/* In bytes. */
double pty_resident_memory(const Pty *pty);

/* How often the program has been woken since its launch. */
double pty_wake_ups(const Pty *pty);

/* Kills it, so that it saves nothing more. */
void pty_end(Pty *pty);
