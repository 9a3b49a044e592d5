/* Three rounds, each on dice of its own. In the heats, which are the expert's own short tries, the
 * candidates drop out as they die. The best of many flatters itself, and a lull is not yet safety,
 * so the leaders must then qualify in tries of full length, against the command that was played.
 * Passing that flatters too, so the figure comes from a third round that decides nothing. */
#include "pilot/way_out.h"

#include "lookahead_parts.h"

enum {
    HEATS = 4,
    HEAT_TRIES = 2,
    MOST_HEAT_DEATHS = 2,
    LEADERS = 4,
    FIRST_TRIES = 12, /* Of the command that was played. If it survives all, no danger showed. */
    QUALIFYING_TRIES = 32,
    MOST_DEATHS = QUALIFYING_TRIES / 4,
    LEAST_GAIN = 3, /* In survivals, over the command that was played. */
    STATED_TRIES = 100,
    MOST_STRANGERS = 2,
    STRANGER_PERCENT = 35, /* For each. It brings the stated rate near to that of the real game. */
    STRANGER_RANGE = 8,
};

typedef struct {
    Lookahead *ahead;
    uint64_t dice; /* The next that are fresh. */
    int tries;     /* So far. */
} Search;

typedef struct {
    Command command;
    int deaths, value;
} Runner;

static Trial fresh_trial(Search *search, int tries)
{
    const Trial trial = {search->dice, tries, WAY_OUT_TURNS};
    search->dice += (uint64_t)tries;
    return trial;
}

/* Fights are joined by monsters that the hero has not met, and deadly fights most of all. So a try
 * may have a stranger of this depth, hunting from known floor that is near but out of view. */
static void imagine_stranger(const View *view, const Dungeon *dungeon, Rng *rng, Game *game)
{
    int weights[MAX_SPECIES];
    dungeon_species_weights(dungeon, view->depth, weights);
    const int species = rng_weighted(rng, weights, view->content->species_end);
    if (species < 0)
        return;
    const int hp = view->content->species[species].hp;
    SeenCreature stranger = {.species = species, .hp = hp, .max_hp = hp, .mood = MOOD_HUNTING};
    const Rect near = rect_around(view->hero.at, STRANGER_RANGE);
    int places = 0;
    FOR_EACH_POINT (p, near)
        if (is_hiding_place(view, p) && rng_below(rng, ++places) == 0)
            stranger.at = p;
    if (places > 0)
        imagine_unseen(view, &stranger, rng, game);
}

static bool dies(Lookahead *ahead, Command command, uint64_t dice, int turns)
{
    const Dungeon dungeon = imagined_dungeon(ahead->view, dice);
    Game *game = &ahead->game;
    Bot bot = {.style = STYLE_CAREFUL};
    Events events;
    imagine_present(ahead, dice, game);
    Rng strangers = {~dice};
    for (int i = 0; i < MOST_STRANGERS; i++)
        if (rng_percent(&strangers, STRANGER_PERCENT))
            imagine_stranger(ahead->view, &dungeon, &strangers, game);
    while (game_apply(game, &dungeon, command, &events) == ACCEPTED &&
           game->ending == ENDING_NONE && --turns > 0) {
        view_update(&ahead->seen, game, dungeon.content, false);
        command = bot_choose(&bot, &ahead->seen);
    }
    return game->ending == ENDING_DIED;
}

/* In tries of full length. It stops counting past `most`. */
static int count_deaths(Search *search, Command command, Trial trial, int most)
{
    int deaths = 0;
    for (int i = 0; i < trial.tries && deaths <= most; i++, search->tries++)
        deaths += dies(search->ahead, command, trial.dice + (uint64_t)i, trial.turns);
    return deaths;
}

/* A potion may outlast the tries, but it only puts off a death of hunger. */
static bool could_save(const View *view, Command command)
{
    return view->hunger != HUNGER_STARVING || view_nearest_threat(view) != NULL ||
           (command.kind == COMMAND_USE && view->pack[command.slot].class == CLASS_FOOD);
}

static bool is_better(const Runner *a, const Runner *b)
{
    return a->deaths != b->deaths ? a->deaths < b->deaths : a->value > b->value;
}

/* Returns how many are left, and puts the best first. */
static int run_heat(Search *search, Runner *runners, int count)
{
    const Trial trial = fresh_trial(search, HEAT_TRIES);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Runner runner = runners[i];
        const Prospect prospect = lookahead_try(search->ahead, runner.command, trial);
        search->tries += prospect.tries;
        runner.deaths += prospect.tries - prospect.survivals;
        runner.value += prospect.value;
        if (runner.deaths > MOST_HEAT_DEATHS)
            continue;
        int place = kept++;
        for (; place > 0 && is_better(&runner, &runners[place - 1]); place--)
            runners[place] = runners[place - 1];
        runners[place] = runner;
    }
    return kept;
}

/* The imagined rules may refuse what the real ones played, such as a step into the unknown. */
static int deaths_as_played(Search *search, Command played, Trial trial, int most)
{
    const Lookahead *ahead = search->ahead;
    return could_save(ahead->view, played) &&
                   game_allows(&ahead->start, ahead->view->content, played) == ACCEPTED
               ? count_deaths(search, played, trial, most)
               : trial.tries;
}

static bool pick(Search *search, Command played, Command *command)
{
    if (deaths_as_played(search, played, fresh_trial(search, FIRST_TRIES), 0) == 0)
        return false;
    Candidates candidates;
    lookahead_candidates(search->ahead, &candidates);
    Runner runners[COUNT_OF(candidates.at)];
    int count = 0;
    for (const Command *other = candidates.at; other < candidates.at + candidates.count; other++)
        if (!command_equal(*other, played) && could_save(search->ahead->view, *other))
            runners[count++] = (Runner){*other, 0, 0};
    for (int heat = 0; heat < HEATS; heat++)
        count = run_heat(search, runners, count);
    if (count == 0)
        return false;

    const Trial trial = fresh_trial(search, QUALIFYING_TRIES);
    const int as_played = deaths_as_played(search, played, trial, MOST_DEATHS + LEAST_GAIN);
    int most = min_int(MOST_DEATHS, as_played - LEAST_GAIN);
    bool found = false;
    for (int i = 0; i < min_int(count, LEADERS) && most >= 0; i++) {
        const int deaths = count_deaths(search, runners[i].command, trial, most);
        if (deaths <= most) {
            found = propose(command, runners[i].command);
            most = deaths - 1;
        }
    }
    return found;
}

bool way_out_find(const View *view, const Memory *memory, Command played, WayOut *way, int *effort)
{
    Search search = {lookahead_begin(view, memory), (uint64_t)view->turn << 16, 0};
    const bool found = pick(&search, played, &way->command);
    if (found) {
        const Trial trial = fresh_trial(&search, STATED_TRIES);
        way->tries = trial.tries;
        way->survived = trial.tries - count_deaths(&search, way->command, trial, trial.tries);
    }
    lookahead_end(search.ahead);
    *effort += search.tries;
    return found;
}
