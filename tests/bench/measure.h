/* Medians of samples. */
#pragma once

#include <time.h>

/* Something to be measured again and again. */
typedef struct {
    double (*sample)(const void *context);
    const void *context;
} Probe;

typedef struct {
    double ours, others;
} Pair;

/* Sorts the samples. */
double median(double *samples, int count);

double measure(int rounds, Probe probe);

/* The two take turns, so that the machine's noise falls on both. */
Pair measure_pair(int rounds, Probe ours, Probe others);

double seconds_on(clockid_t clock);
