#include "tally.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BAR_WIDTH = 30 };

Fate fate_of(const Game *game)
{
    Fate fate = {game->ending, game->depth, game->turn, .death = game->death};
    memcpy(fate.relics, game->hero.relics, sizeof fate.relics);
    memcpy(fate.kills_by, game->hero.kills_by, sizeof fate.kills_by);
    return fate;
}

int fate_relic_count(const Fate *fate)
{
    int count = 0;
    while (count < MAX_RELICS && fate->relics[count] != NO_KIND)
        count++;
    return count;
}

static void count_death(Tally *tally, const char *id)
{
    int place = 0;
    while (place < tally->killers.count && strcmp(tally->killers.at[place].id, id) != 0)
        place++;
    if (place == tally->killers.count)
        LIST_ADD(&tally->killers, (Killer){id, 0});
    tally->killers.at[place].deaths++;
}

void tally_add(Tally *tally, const Choice *choice, const Fate *fate)
{
    tally->runs++;
    for (int way = 0; way < KILL_WAY_COUNT; way++)
        tally->kills_by[way] += fate->kills_by[way];
    for (int i = 0; i < fate_relic_count(fate); i++) {
        tally->runs_with[fate->relics[i]]++;
        tally->wins_with[fate->relics[i]] += fate->ending == ENDING_WON;
    }
    for (int depth = choice->depth; depth <= fate->depth; depth++)
        tally->reached[depth]++;
    if (fate->ending == ENDING_WON) {
        LIST_ADD(&tally->win_turns, fate->turn);
    } else if (fate->ending == ENDING_DIED) {
        tally->deaths++;
        tally->died_on[fate->depth]++;
        count_death(tally, blame_id(fate->death, choice->content));
    } else {
        tally->stuck++;
    }
}

static double percent(int64_t part, int64_t whole)
{
    return 100.0 * (double)part / (double)whole;
}

static int place_of_most(const int *counts, int length)
{
    int best = 0;
    for (int i = 1; i < length; i++)
        if (counts[i] > counts[best])
            best = i;
    return best;
}

/* Ends a row of a chart. */
static void print_deaths(int deaths, int most, int all)
{
    printf("  %6d  %5.1f%%%s", deaths, percent(deaths, max_int(1, all)), deaths > 0 ? "  " : "");
    for (int i = 0; i < divide_up(BAR_WIDTH * deaths, max_int(1, most)); i++)
        putchar('#');
    putchar('\n');
}

static void print_floors(const Tally *tally)
{
    const int most = tally->died_on[place_of_most(tally->died_on, LAST_DEPTH + 1)];
    printf("\nFloor  Reached  Survived  Deaths   Share\n");
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        const int reached = tally->reached[depth];
        if (reached == 0)
            continue;
        printf("%5d  %7d  %7.1f%%", depth, reached,
               percent(reached - tally->died_on[depth], reached));
        print_deaths(tally->died_on[depth], most, tally->deaths);
    }
}

static int deadliest_first(const void *first, const void *second)
{
    const Killer *a = first;
    const Killer *b = second;
    return a->deaths != b->deaths ? b->deaths - a->deaths : strcmp(a->id, b->id);
}

static void print_causes(Tally *tally)
{
    Killer *killers = tally->killers.at;
    qsort(killers, (size_t)tally->killers.count, sizeof *killers, deadliest_first);
    printf("\n%-24s  Deaths   Share\n", "Cause");
    for (int i = 0; i < tally->killers.count; i++) {
        printf("%-24s", killers[i].id);
        print_deaths(killers[i].deaths, killers[0].deaths, tally->deaths);
    }
}

static void print_kills(const Tally *tally)
{
    int64_t kills = 0;
    for (int way = 0; way < KILL_WAY_COUNT; way++)
        kills += tally->kills_by[way];
    for (int way = 0; way < KILL_WAY_COUNT && kills > 0; way++)
        printf("%s %s %.1f%%%s", way == 0 ? "Kills by" : ",", KILL_WAY_NAMES[way],
               percent(tally->kills_by[way], kills), way == KILL_WAY_COUNT - 1 ? ".\n" : "");
}

static void print_relics(const Content *content, const Tally *tally)
{
    if (tally->runs_with[place_of_most(tally->runs_with, MAX_KINDS)] > 0)
        printf("\n%-24s    Runs     Won\n", "Relic");
    for (KindId id = 1; id < content->kind_end; id++)
        if (tally->runs_with[id] > 0)
            printf("%-24s  %6d  %5.1f%%\n", content->kinds[id].id, tally->runs_with[id],
                   percent(tally->wins_with[id], tally->runs_with[id]));
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

void tally_print(Tally *tally, const Choice *choice, BotStyle style)
{
    const int wins = tally->win_turns.count;
    printf("%d %s run%s from seed %s: %d won (%.1f%%), %d died, %d stuck\n", tally->runs,
           STYLE_NAMES[style], tally->runs == 1 ? "" : "s", choice->seed.text, wins,
           percent(wins, tally->runs), tally->deaths, tally->stuck);
    int median_depth = LAST_DEPTH;
    while (2 * tally->reached[median_depth] < tally->runs)
        median_depth--;
    printf("The median run reaches floor %d.", median_depth);
    if (wins > 0) {
        qsort(tally->win_turns.at, (size_t)wins, sizeof(int), compare_ints);
        printf(" The median win takes %d turns.", tally->win_turns.at[wins / 2]);
    }
    putchar('\n');
    print_kills(tally);
    print_floors(tally);
    if (tally->deaths > 0)
        print_causes(tally);
    print_relics(choice->content, tally);
}

void tally_free(Tally *tally)
{
    free(tally->killers.at);
    free(tally->win_turns.at);
}
