#include "dungeon/search.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>

enum { BATCH_SEEDS = 256, SLOTS_PER_JOB = 8, PATIENCE_NS = 100000000, SECOND_NS = 1000000000 };

/* Belongs to the thread that claimed it until it is ready, and then to the reader. */
typedef struct {
    Batch batch;
    bool ready;
} Slot;

struct Search {
    const Query *query;
    uint64_t first, count, batch_count;
    pthread_t threads[MAX_JOBS];
    int thread_count;
    Batch current; /* The reader's. */
    atomic_bool stopping;

    pthread_mutex_t lock; /* Guards the rest. */
    pthread_cond_t slot_freed, slot_filled;
    uint64_t claimed, delivered; /* Counts of batches. */
    Slot *slots;                 /* A ring: batch N goes in slot N modulo their number. */
    uint64_t slot_count;
};

static Batch test_batch(Search *search, uint64_t number, Floor *floor)
{
    const uint64_t start = number * BATCH_SEEDS;
    const uint64_t left = search->count - start;
    Batch batch = {.tried = start + (left < BATCH_SEEDS ? left : BATCH_SEEDS)};
    for (uint64_t offset = start; offset < batch.tried && !search->stopping; offset++) {
        Match match;
        if (query_test(search->query, search->first + offset, floor, &match))
            LIST_ADD(&batch.matches, match);
    }
    return batch;
}

static void *work(void *context)
{
    Search *search = context;
    Floor floor = {0};
    pthread_mutex_lock(&search->lock);
    while (!search->stopping && search->claimed < search->batch_count) {
        if (search->claimed - search->delivered == search->slot_count) {
            pthread_cond_wait(&search->slot_freed, &search->lock);
            continue;
        }
        const uint64_t number = search->claimed++;
        pthread_mutex_unlock(&search->lock);
        const Batch batch = test_batch(search, number, &floor);
        pthread_mutex_lock(&search->lock);
        search->slots[number % search->slot_count] = (Slot){batch, true};
        if (number == search->delivered)
            pthread_cond_signal(&search->slot_filled);
    }
    pthread_mutex_unlock(&search->lock);
    floor_free(&floor);
    return NULL;
}

Search *search_start(const Query *query, uint64_t first, uint64_t count, int jobs, Error *error)
{
    Search *search = allocate(1, sizeof *search);
    search->query = query;
    search->first = first;
    search->count = count;
    search->batch_count = count / BATCH_SEEDS + (count % BATCH_SEEDS != 0);
    search->slot_count = (uint64_t)jobs * SLOTS_PER_JOB;
    search->slots = allocate((size_t)search->slot_count, sizeof *search->slots);
    pthread_mutex_init(&search->lock, NULL);
    pthread_cond_init(&search->slot_freed, NULL);
    pthread_cond_init(&search->slot_filled, NULL);

    /* If the system allows fewer threads than were asked for, those do the work. */
    int failure = 0;
    while (search->thread_count < jobs && failure == 0) {
        failure = pthread_create(&search->threads[search->thread_count], NULL, work, search);
        search->thread_count += failure == 0;
    }
    if (search->thread_count > 0)
        return search;
    error_set(error, "cannot start a thread: %s", strerror(failure));
    search_end(search);
    return NULL;
}

static struct timespec end_of_patience(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const long nanoseconds = now.tv_nsec + PATIENCE_NS;
    return (struct timespec){now.tv_sec + nanoseconds / SECOND_NS, nanoseconds % SECOND_NS};
}

const Batch *search_next(Search *search)
{
    if (search->current.tried == search->count)
        return NULL;
    search->current.matches.count = 0;
    const struct timespec deadline = end_of_patience();

    pthread_mutex_lock(&search->lock);
    Slot *slot = &search->slots[search->delivered % search->slot_count];
    int late = 0;
    while (!slot->ready && late == 0)
        late = pthread_cond_timedwait(&search->slot_filled, &search->lock, &deadline);
    if (slot->ready) {
        free(search->current.matches.at);
        search->current = slot->batch;
        *slot = (Slot){0};
        search->delivered++;
        pthread_cond_signal(&search->slot_freed);
    }
    pthread_mutex_unlock(&search->lock);
    return &search->current;
}

void search_end(Search *search)
{
    pthread_mutex_lock(&search->lock);
    search->stopping = true;
    pthread_cond_broadcast(&search->slot_freed);
    pthread_mutex_unlock(&search->lock);
    for (int i = 0; i < search->thread_count; i++)
        pthread_join(search->threads[i], NULL);

    for (uint64_t i = 0; i < search->slot_count; i++)
        free(search->slots[i].batch.matches.at);
    free(search->slots);
    free(search->current.matches.at);
    pthread_cond_destroy(&search->slot_filled);
    pthread_cond_destroy(&search->slot_freed);
    pthread_mutex_destroy(&search->lock);
    free(search);
}
