#include "measure.h"

#include "base/memory.h"

#include <stdlib.h>

static int compare_samples(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double median(double *samples, int count)
{
    qsort(samples, (size_t)count, sizeof *samples, compare_samples);
    return samples[count / 2];
}

static void measure_all(int rounds, int count, const Probe *probes, double *medians)
{
    double *samples = allocate((size_t)rounds * (size_t)count, sizeof *samples);
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < count; i++)
            samples[i * rounds + round] = probes[i].sample(probes[i].context);
    for (int i = 0; i < count; i++)
        medians[i] = median(&samples[i * rounds], rounds);
    free(samples);
}

double measure(int rounds, Probe probe)
{
    double result = 0;
    measure_all(rounds, 1, &probe, &result);
    return result;
}

Pair measure_pair(int rounds, Probe ours, Probe others)
{
    double results[2];
    measure_all(rounds, 2, (Probe[]){ours, others}, results);
    return (Pair){results[0], results[1]};
}

double seconds_on(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
