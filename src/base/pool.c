/* Each thread claims a batch of tasks in a row, and writes their output into the next slot of a
 * ring. The caller's thread works like the others, but first takes the oldest slot whenever that
 * is ready. So one job needs no thread, and two jobs keep exactly two cores busy.
 *
 * A task may last a microsecond or a second. Each thread therefore starts with batches of one, and
 * sizes the next by how long the last one took and how much it wrote. */
#include "base/pool.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    SLOTS_PER_JOB = 16, /* So that one slow task holds up nobody. */
    BATCH_MS = 2,
    BATCH_BYTES = 64 << 10,
    KEPT_BYTES = 4 * BATCH_BYTES, /* A slot gives back a buffer larger than this. */
    WAITING_BYTES = 16 << 20,     /* No batch is begun while more than this waits to be taken. */
    STACK_BYTES = 8 << 20,        /* As for main. musl gives 128 KiB, and macOS 512. */
};

/* Belongs to the thread that claimed it until it is ready, and then to the caller's. */
typedef struct {
    FILE *out; /* Writes to `bytes`. */
    char *bytes;
    size_t size, length;
    uint64_t done;
    Error *failure; /* NULL unless the task after those done failed. */
    bool ready;
} Slot;

typedef struct {
    const Work *work;
    Error *error;
    bool failed;
    int taker_errno;
    atomic_bool stopping;

    pthread_mutex_t lock; /* Guards the rest. */
    pthread_cond_t slot_freed, slot_filled;
    uint64_t next_task;
    uint64_t claimed, taken; /* Counts of batches. */
    size_t waiting_bytes;
    Slot *slots; /* Batch N goes in slot N modulo their number. */
    size_t slot_count;
} Pool;

int pool_default_jobs(void)
{
    return clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_JOBS);
}

static void close_slot(Slot *slot)
{
    if (slot->out != NULL)
        fclose(slot->out);
    free(slot->bytes);
    slot->out = NULL;
    slot->bytes = NULL;
}

static void fill_slot(Pool *pool, Slot *slot, void *workspace, uint64_t task, uint64_t end)
{
    if (slot->out == NULL)
        slot->out = open_memstream(&slot->bytes, &slot->size);
    if (slot->out == NULL)
        out_of_memory();
    rewind(slot->out);
    flockfile(slot->out); /* Once, which makes each small write cheaper. */
    Error error;
    for (; task < end && !pool->stopping; task++) {
        if (!pool->work->run(pool->work->plan, workspace, task, slot->out, &error)) {
            slot->failure = allocate(1, sizeof error);
            *slot->failure = error;
            break;
        }
    }
    funlockfile(slot->out);
    if (fflush(slot->out) != 0 || ferror(slot->out))
        out_of_memory();
    slot->length = (size_t)ftell(slot->out);
    slot->done = task;
}

static uint64_t next_size(uint64_t size, int64_t milliseconds, size_t bytes)
{
    if (milliseconds > 2 * BATCH_MS || bytes > 2 * BATCH_BYTES)
        return (size + 1) / 2;
    return milliseconds < BATCH_MS && bytes < BATCH_BYTES ? 2 * size : size;
}

static bool can_claim(const Pool *pool)
{
    return pool->next_task < pool->work->count && pool->claimed - pool->taken < pool->slot_count &&
           pool->waiting_bytes <= WAITING_BYTES;
}

/* Does up to `size` tasks, letting go of the lock meanwhile. Returns the size to try next. */
static uint64_t do_batch(Pool *pool, void *workspace, uint64_t size)
{
    const uint64_t first = pool->next_task;
    const uint64_t share = (pool->work->count - first - 1) / (uint64_t)pool->work->jobs + 1;
    const uint64_t count = size < share ? size : share;
    const uint64_t number = pool->claimed++;
    Slot *slot = &pool->slots[number % pool->slot_count];
    pool->next_task += count;

    pthread_mutex_unlock(&pool->lock);
    const int64_t began = milliseconds_now();
    fill_slot(pool, slot, workspace, first, first + count);
    size = next_size(count, milliseconds_now() - began, slot->length);
    pthread_mutex_lock(&pool->lock);

    slot->ready = true;
    pool->waiting_bytes += slot->length;
    if (number == pool->taken)
        pthread_cond_signal(&pool->slot_filled);
    return size;
}

/* Lets go of the lock meanwhile. */
static void take_batch(Pool *pool, Slot *slot)
{
    const Work *work = pool->work;
    pthread_mutex_unlock(&pool->lock);
    const bool wants_more = work->take(work->taker, (Batch){slot->bytes, slot->length, slot->done});
    pool->taker_errno = errno;
    pool->failed = wants_more && slot->failure != NULL;
    if (pool->failed)
        *pool->error = *slot->failure;
    if (slot->length > KEPT_BYTES)
        close_slot(slot);
    pthread_mutex_lock(&pool->lock);

    slot->ready = false;
    pool->taken++;
    pool->waiting_bytes -= slot->length;
    if (!wants_more || pool->failed || slot->done == work->count)
        pool->stopping = true;
    pthread_cond_broadcast(&pool->slot_freed);
}

static void work_until_stopped(Pool *pool, bool is_caller)
{
    void *workspace = allocate(1, pool->work->workspace_size);
    uint64_t size = 1;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        Slot *oldest = &pool->slots[pool->taken % pool->slot_count];
        if (is_caller && oldest->ready)
            take_batch(pool, oldest);
        else if (can_claim(pool))
            size = do_batch(pool, workspace, size);
        else
            pthread_cond_wait(is_caller ? &pool->slot_filled : &pool->slot_freed, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    if (pool->work->free_workspace != NULL)
        pool->work->free_workspace(workspace);
    free(workspace);
}

static void *thread_main(void *pool)
{
    work_until_stopped(pool, false);
    return NULL;
}

/* Returns how many started. If the system allows fewer than are wanted, those do the work. */
static int start_threads(Pool *pool, pthread_t *threads, int wanted)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int count = 0;
    while (count < wanted && pthread_create(&threads[count], &attributes, thread_main, pool) == 0)
        count++;
    pthread_attr_destroy(&attributes);
    return count;
}

bool pool_run(const Work *work, Error *error)
{
    if (work->count == 0)
        return true;
    const int jobs = work->count < (uint64_t)work->jobs ? (int)work->count : work->jobs;
    Pool pool = {
        .work = work, .error = error, .slot_count = jobs == 1 ? 1 : (size_t)jobs * SLOTS_PER_JOB};
    pool.slots = allocate(pool.slot_count, sizeof *pool.slots);
    pthread_mutex_init(&pool.lock, NULL);
    pthread_cond_init(&pool.slot_freed, NULL);
    pthread_cond_init(&pool.slot_filled, NULL);

    pthread_t threads[MAX_JOBS];
    const int thread_count = start_threads(&pool, threads, jobs - 1);
    work_until_stopped(&pool, true);
    for (int i = 0; i < thread_count; i++)
        pthread_join(threads[i], NULL);

    for (size_t i = 0; i < pool.slot_count; i++) {
        close_slot(&pool.slots[i]);
        free(pool.slots[i].failure);
    }
    free(pool.slots);
    pthread_cond_destroy(&pool.slot_filled);
    pthread_cond_destroy(&pool.slot_freed);
    pthread_mutex_destroy(&pool.lock);
    errno = pool.taker_errno;
    return !pool.failed;
}
