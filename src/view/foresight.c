#include "view/foresight.h"

#include "rules/fire.h"
#include "rules/threat.h"
#include "view/imagine.h"

#include <string.h>

/* The trials take turns to kill all that the hero can kill, to spare all that they can spare, and
 * to kill only the monster ahead. Their dice differ, for what a blow does only now and then. */
typedef enum { LUCK_KILLS, LUCK_SPARES, LUCK_KILLS_ONE, LUCK_COUNT } Luck;

enum { TRIALS = 18, ARMS_LENGTH = 2, LONGEST_FAST = 1000 };

static void imagine_plainly(const View *view, Game *game)
{
    imagine(view, &(Rng){0}, game);
}

/* A monster that is not ready neither acts nor dodges. */
static void imagine_still(const View *view, Game *game)
{
    imagine_plainly(view, game);
    game->creatures[HERO].until[CONDITION_CONFUSED] = 0;
    for (int i = HERO + 1; i < game->creature_count; i++)
        game->creatures[i].ready_turn = game->turn + 1;
}

static bool play(const View *view, Game *game, int dice, Command command, Events *events)
{
    const Dungeon dungeon = imagined_dungeon(view, (uint64_t)dice);
    return game_apply(game, &dungeon, command, events) == ACCEPTED;
}

bool foresee(const View *view, Command command, Game *after, Events *events)
{
    imagine_still(view, after);
    return play(view, after, 0, command, events);
}

bool foresee_sparing(const View *view, const SeenCreature *monster, Command command, Game *after,
                     Events *events)
{
    imagine_still(view, after);
    Creature *spared = &after->creatures[HERO + 1 + (monster - view->monsters)];
    spared->hp = spared->max_hp = MAX_HP;
    return play(view, after, 0, command, events);
}

bool foresee_allowed(const View *view, Command command)
{
    Game game;
    imagine_plainly(view, &game);
    return game_allows(&game, view->content, command) == ACCEPTED;
}

static bool is_launch(Command command)
{
    return command.kind == COMMAND_THROW || command.kind == COMMAND_ZAP;
}

static Range damage_to(const View *view, Command command, const SeenCreature *monster)
{
    const Hero hero = imagine_hero(view);
    Odds odds = {0};
    if (command.kind == COMMAND_SHOVE)
        odds = odds_sure(shove_damage(view->level), &monster->fighter);
    else if (!is_launch(command))
        odds = odds_of(&view->hero.fighter, &monster->fighter);
    else if (!odds_of_launch(&hero, view->content, &hero.pack[command.slot], &monster->fighter,
                             &odds))
        return (Range){0, 0};
    return odds.damage;
}

static void load_the_dice(const View *view, Command command, Luck luck, Game *game)
{
    const Point ahead =
        is_launch(command) ? command.target : point_step(view->hero.at, command.direction);
    for (int i = 0; i < view->monster_count; i++) {
        Creature *monster = &game->creatures[HERO + 1 + i];
        const Range damage = damage_to(view, command, &view->monsters[i]);
        const bool kills =
            luck == LUCK_KILLS || (luck == LUCK_KILLS_ONE && point_equal(monster->at, ahead));
        if (kills && monster->hp <= damage.max)
            monster->hp = 1;
        else if (!kills && monster->hp > damage.min && monster->hp <= damage.max)
            monster->hp = monster->max_hp = damage.max + 1;
    }
}

/* A fire that was coming anyway is not the command's doing. */
static bool hurts_hero(const View *view, const Event *event)
{
    if (event->whom != THE_HERO)
        return false;
    if (event->kind == EVENT_CONDITION_STARTS)
        return event->condition >= FIRST_BAD_CONDITION;
    if (event->kind == EVENT_SCORCHED)
        return !foresee_fire(view, view->hero.at);
    return event->kind == EVENT_FALLS ||
           ((event->kind == EVENT_HURT || event->kind == EVENT_SLAMMED) && event->amount > 0);
}

static Harm worse(Harm one, Harm other)
{
    return one > other ? one : other;
}

static Harm harm_done(const View *view, const Game *after, const Events *events)
{
    for (const Event *event = events->at; event < events->at + events->count; event++)
        if (hurts_hero(view, event))
            return HARM_BACKLASH;
    if (after->ending == ENDING_DIED && after->death.cause != CAUSE_GROUND)
        return HARM_DEATH;
    /* A leap ends farther on than a step. */
    const Point end = after->creatures[HERO].at;
    if (point_distance(end, view->hero.at) > 1 && view_is_danger(view, end))
        return HARM_MARKED;
    if (point_distance(end, view->hero.at) > 1 && foresee_hazard(view, end))
        return HARM_HAZARD;
    for (int i = 0; i < view->lair_count; i++)
        if (i >= after->lair_count || after->lairs[i].box.w == 0)
            return HARM_LAIR;
    return HARM_NONE;
}

static Harm try_out(const View *view, Command command)
{
    const bool may_strike =
        view->monster_count > 0 && command.kind != COMMAND_WAIT &&
        (is_launch(command) || point_distance(view->monsters[0].at, view->hero.at) <= ARMS_LENGTH);
    Game start;
    Game copy;
    Events events;
    Harm harm = HARM_NONE;
    imagine_still(view, &start);
    for (int trial = 0; trial < (may_strike ? TRIALS : 1) && harm < HARM_BACKLASH; trial++) {
        Game *game = may_strike ? &copy : &start;
        if (may_strike)
            game_copy(game, &start);
        load_the_dice(view, command, (Luck)(trial % LUCK_COUNT), game);
        if (play(view, game, trial, command, &events))
            harm = worse(harm, harm_done(view, game, &events));
    }
    return harm;
}

static Harm harm_if_steady(const View *view, Command command)
{
    const Map map = view_map(view);
    const Point ahead = point_step(view->hero.at, command.direction);
    const bool walks = command.kind == COMMAND_MOVE && map_can_step(&map, view->hero.at, ahead) &&
                       view_monster_at(view, ahead) == NULL;
    const Point end = walks ? ahead : view->hero.at;
    if (view_is_danger(view, end))
        return HARM_MARKED;
    if (walks ? foresee_hazard(view, end) : foresee_burning(view, end))
        return HARM_HAZARD;
    return try_out(view, command);
}

Harm foresee_harm(const View *view, Command command)
{
    if (command.kind != COMMAND_MOVE || view->hero.turns_left[CONDITION_CONFUSED] == 0)
        return harm_if_steady(view, command);
    Harm harm = HARM_NONE;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        command.direction = (Direction)direction;
        harm = worse(harm, harm_if_steady(view, command));
    }
    return harm;
}

bool foresee_backlash(const View *view, Command command)
{
    return !(is_launch(command) && view->pack[command.slot].kind == NO_KIND) &&
           try_out(view, command) == HARM_BACKLASH;
}

bool foresee_costly_blow(const View *view, const SeenCreature *monster)
{
    const Range damage = odds_of(&view->hero.fighter, &monster->fighter).damage;
    return (monster->menace.retort > 0 && monster->hp > damage.min) ||
           (monster->menace.parting > 0 && monster->hp <= damage.max);
}

bool foresee_safe_step(const View *view, Direction direction)
{
    const Command step = {.kind = COMMAND_MOVE, .direction = direction};
    return view->hero.turns_left[CONDITION_STUNNED] == 0 && foresee_allowed(view, step) &&
           view_monster_at(view, point_step(view->hero.at, direction)) == NULL &&
           harm_if_steady(view, step) == HARM_NONE;
}

static const Ground *coming_ground(const View *view, Point p)
{
    const Map map = view_map(view);
    return &view->content->grounds[ground_next(&map, view->ground, view->content, p)];
}

Range foresee_staying(const View *view)
{
    const Point p = view->hero.at;
    Range marks = {0, 0};
    if (view_is_danger(view, p)) {
        Game game;
        imagine_plainly(view, &game);
        marks = threat_of_marks(&game, view->content, p);
    }
    if (!foresee_burning(view, p))
        return marks;
    const Range fire =
        odds_sure(ground_damage(coming_ground(view, p), view->depth), &view->hero.fighter).damage;
    return (Range){marks.min + fire.min, marks.max + fire.max};
}

static bool is_ailing(const Game *game)
{
    return creature_is(&game->creatures[HERO], CONDITION_POISONED) ||
           game_hunger(game) == HUNGER_STARVING;
}

bool foresee_wasting(const View *view)
{
    const int poisoned = view->hero.turns_left[CONDITION_POISONED];
    if (poisoned == 0 && view->hunger != HUNGER_STARVING)
        return false;
    Game game;
    imagine_plainly(view, &game);
    const Creature *hero = &game.creatures[HERO];
    int pang = 0;
    for (int turn = 0; view->hunger == HUNGER_STARVING && pang == 0 && turn < LONGEST_FAST; turn++)
        pang = hunger_damage(hero, view->turn + turn);
    return (int64_t)poisoned * poison_damage(hero) + pang >= hero->hp;
}

const SeenItem *foresee_cure(const View *view)
{
    const bool poisoned = view->hero.turns_left[CONDITION_POISONED] > 0;
    const SeenItem *helps = NULL;
    for (int slot = 0; slot < PACK_SLOTS && (poisoned || view->hunger == HUNGER_STARVING); slot++) {
        Game after;
        Events events;
        if (view->pack[slot].kind == NO_KIND ||
            !foresee(view, (Command){.kind = COMMAND_USE, .slot = slot}, &after, &events) ||
            after.ending != ENDING_NONE)
            continue;
        /* Poison that was about to wear off was not cured by it. */
        const bool heals = after.creatures[HERO].hp > view->hero.hp;
        const bool feeds = view->hunger == HUNGER_STARVING && game_hunger(&after) < view->hunger;
        const bool purges = view->hero.turns_left[CONDITION_POISONED] > 1 &&
                            !creature_is(&after.creatures[HERO], CONDITION_POISONED);
        if ((heals || feeds || purges) && !is_ailing(&after))
            return &view->pack[slot];
        if (helps == NULL && (heals || feeds || purges))
            helps = &view->pack[slot];
    }
    return helps;
}

bool foresee_deadly_turn(const View *view)
{
    Game game;
    imagine_plainly(view, &game);
    return threat_this_turn(&game, view->content) >= view->hero.hp;
}

int foresee_turns_to_die(const View *view, const SeenCreature *monster)
{
    Game game;
    imagine_plainly(view, &game);
    const Creature *foe = imagined_monster(view, &game, monster);
    const Menace menace = menace_of(&game, view->content, foe);
    return menace_can_hurt(&menace) ? threat_turns_to_kill(&game, view->content, foe) : 0;
}

int foresee_turns_to_die_on_bare_floor(const View *view, const SeenCreature *monster)
{
    Game game;
    imagine_plainly(view, &game);
    memset(game.ground, PLAIN_GROUND, sizeof game.ground);
    game_refresh(&game, view->content);
    return threat_turns_to_kill(&game, view->content, imagined_monster(view, &game, monster));
}

bool foresee_can_get_at(const View *view, const SeenCreature *monster, Point p)
{
    Game game;
    imagine_plainly(view, &game);
    /* Seen down a corridor, any room looks like more corridor. */
    imagine_open(view, rect_around(monster->at, 1), &game);
    return threat_can_get_at(&game, view->content, imagined_monster(view, &game, monster), p);
}

bool foresee_fire(const View *view, Point p)
{
    return view_sees(view, p) && view_has(view, p, CELL_OPEN) &&
           ground_scorches(coming_ground(view, p));
}

bool foresee_burning(const View *view, Point p)
{
    return !view->hero.fighter.fireproof && foresee_fire(view, p);
}

bool foresee_hazard(const View *view, Point p)
{
    const Ground *ground = view_ground(view, p);
    if (view->hero.fighter.fireproof && ground->trap.ability == NULL)
        return false;
    return (ground->flags & CELL_HAZARD) != 0 || (ground->burns && foresee_fire(view, p));
}
