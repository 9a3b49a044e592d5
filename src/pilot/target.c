#include "pilot/target.h"

#include "pilot/route.h"

/* What counts against a target, from the least to the most. Below these are its health and the
 * length of the way. */
enum { BY_LENGTH = 24, BY_HARM = 48, BY_DISTANCE, BY_SLEEP, BY_ISOLATION };

Target target_of(const View *view)
{
    Target best = {0};
    int64_t best_rank = INT64_MAX;
    for (const SeenCreature *monster = view->monsters;
         monster < view->monsters + view->monster_count; monster++) {
        if (monster->dormant)
            continue;
        Point step = view->hero.at;
        const int length = route_to(view, monster->at, &step);
        const bool has_way = length != UNREACHED;
        const bool is_apart = !has_way && !(view_is_threat(monster) &&
                                            foresee_can_get_at(view, monster, view->hero.at));
        int64_t rank = (int64_t)is_apart << BY_ISOLATION |
                       (int64_t)!view_is_threat(monster) << BY_SLEEP |
                       (int64_t)(length != 1) << BY_DISTANCE |
                       (int64_t)(has_way ? length : PLAY_MAX_CELLS) << BY_LENGTH | monster->hp;
        if (rank < best_rank &&
            (!has_way || foresee_harm(view, command_step(view->hero.at, step)) != HARM_NONE))
            rank |= (int64_t)1 << BY_HARM;
        if (rank < best_rank) {
            const SeenCreature *in_the_way = view_monster_at(view, step);
            best = (Target){in_the_way != NULL ? in_the_way : monster, has_way, is_apart, step};
            best_rank = rank;
        }
    }
    return best;
}

Killer deadlier_than(const View *view, const SeenCreature *target)
{
    Killer worst = {0};
    for (const SeenCreature *monster = view->monsters;
         monster < view->monsters + view->monster_count; monster++) {
        if (monster == target || !view_is_threat(monster))
            continue;
        const int turns = foresee_turns_to_die(view, monster);
        if (turns > 0 && (worst.monster == NULL || turns < worst.turns) &&
            foresee_can_get_at(view, monster, view->hero.at))
            worst = (Killer){monster, turns};
    }
    const int by_target = worst.monster != NULL ? foresee_turns_to_die(view, target) : 0;
    return by_target == 0 || worst.turns < by_target ? worst : (Killer){0};
}
