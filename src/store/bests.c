/* Each dungeon has a small file of its own, so that clearing a floor reads only a few lines. */
#include "header.h"
#include "ledger.h"
#include "read_int.h"
#include "store/scores.h"

#include <string.h>

static Best *find_best(const Bests *bests, int depth, const char *hero)
{
    for (int i = 0; i < bests->list.count; i++) {
        Best *best = &bests->list.at[i];
        if (best->depth == depth &&
            (best->hero == NULL || hero == NULL ? best->hero == hero
                                                : strcmp(best->hero, hero) == 0))
            return best;
    }
    return NULL;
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
    const char *hero = json_string_value(json_object_get(json, "hero"));
    Best *best = find_best(bests, depth, hero);
    if (best != NULL) {
        best->turns = min_int(best->turns, turns);
    } else {
        const Best first = {depth, turns,
                            hero != NULL ? memcpy(allocate(strlen(hero) + 1, 1), hero, strlen(hero))
                                         : NULL};
        LIST_ADD(&bests->list, first);
        for (best = &bests->list.at[bests->list.count - 1];
             best > bests->list.at && best[-1].depth > depth; best--)
            best[0] = best[-1];
        *best = first;
    }
}

static void bests_free(Bests *bests)
{
    for (int i = 0; i < bests->list.count; i++)
        free(bests->list.at[i].hero);
    free(bests->list.at);
}

void bests_list_free(BestsList *list)
{
    for (int i = 0; i < list->count; i++)
        bests_free(&list->at[i]);
    free(list->at);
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

bool bests_add(const Choice *choice, const Arrival *arrival, int turns, int *before)
{
    const Path path = dungeon_path("bests", choice, DUNGEON_NUMBER);
    Bests bests;
    Error error;
    if (!read_bests(&path, &bests, &error))
        return false;
    const Best *best = find_best(&bests, arrival->depth, arrival->hero.at);
    *before = best != NULL ? best->turns : 0;
    bests_free(&bests);
    return (*before != 0 && turns >= *before) ||
           ledger_add(path.at,
                      json_pack("{ss si sb si si ss}", "seed", choice->seed.text, "dungeon",
                                DUNGEON_NUMBER, "custom", !choice_is_standard(choice), "floor",
                                arrival->depth, "turns", turns, "hero", arrival->hero.at));
}
