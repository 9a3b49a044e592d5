/* Each dungeon has a small file of its own, so that clearing a floor reads only a few lines. */
#include "base/hash.h"
#include "header.h"
#include "ledger.h"
#include "read_int.h"
#include "store/scores.h"

#include <inttypes.h>
#include <string.h>

/* Named for all that decides the floors, which is the header of a run from floor 1. */
static Path bests_path(const Choice *choice)
{
    Choice whole_run = *choice;
    whole_run.depth = 1;
    json_t *header = header_json(&whole_run, RUN_REAL);
    json_object_del(header, "format");
    char *text = json_dumps(header, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(header);
    if (text == NULL)
        out_of_memory();
    const uint64_t hash = hash_bytes(HASH_START, text, strlen(text));
    free(text);
    return data_path("bests/%016" PRIx64 ".jsonl", hash);
}

static void take_best(json_t *json, int line, void *context)
{
    (void)line;
    Bests *bests = context;
    const char *seed = json_string_value(json_object_get(json, "seed"));
    int depth = 0;
    int turns = 0;
    Error error;
    if (!read_int_member(json, "floor", 1, LAST_DEPTH, &depth) ||
        !read_int_member(json, "turns", 1, INT_MAX, &turns) ||
        !read_int_member(json, "dungeon", 1, INT_MAX, &bests->dungeon) || seed == NULL ||
        !seed_parse(seed, &bests->seed, &error))
        return;
    bests->custom = json_is_true(json_object_get(json, "custom"));
    if (bests->turns[depth] == 0 || turns < bests->turns[depth])
        bests->turns[depth] = turns;
}

static bool read_bests(const Path *path, Bests *bests, Error *error)
{
    *bests = (Bests){0};
    return ledger_read(path->at, take_best, bests, error);
}

bool bests_list(int limit, BestsList *list, int *left_out, Error *error)
{
    *list = (BestsList){0};
    ShelvedRuns files = folders_list((const char *[]){"bests"}, 1);
    bool good = true;
    for (int i = 0; good && i < min_int(files.count, limit); i++) {
        const Path path = data_path("bests/%s.jsonl", files.at[i].id);
        Bests bests;
        good = read_bests(&path, &bests, error);
        LIST_ADD(list, bests);
    }
    *left_out = files.count - list->count;
    shelved_runs_free(&files);
    return good;
}

bool bests_add(const Choice *choice, int depth, int turns, int *before)
{
    const Path path = bests_path(choice);
    Bests bests;
    Error error;
    if (!read_bests(&path, &bests, &error))
        return false;
    *before = bests.turns[depth];
    return (*before != 0 && turns >= *before) ||
           ledger_add(path.at, json_pack("{ss si sb si si}", "seed", choice->seed.text, "dungeon",
                                         DUNGEON_NUMBER, "custom", !choice_is_standard(choice),
                                         "floor", depth, "turns", turns));
}
