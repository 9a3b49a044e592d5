#include "support/scene.h"

#include "base/parse.h"
#include "start.h"

#include <stdio.h>

void assert_sound(const Game *game, const Content *content)
{
    Error error;
    if (!game_check(game, content, &error))
        fail_msg("turn %d on floor %d: %s", game->turn, game->depth, error.text);
}

/* The parser adds walls where a picture lacks them, so the hero is the landmark. */
static Rect find_frame(const char *picture, Point start)
{
    Rect frame = {.w = (int)strcspn(picture, "\n")};
    frame.h = ((int)strlen(picture) + 1) / (frame.w + 1);
    const int hero = (int)strcspn(picture, "@");
    frame.x = start.x - hero % (frame.w + 1);
    frame.y = start.y - hero / (frame.w + 1);
    return frame;
}

Scene *scene(const char *picture)
{
    static Scene s;
    drawing_free(&s.drawing);
    s.content = *scene_content();
    Error error;
    if (!drawing_parse("scene", picture, &s.content, true, &s.drawing, &error))
        fail_msg("%s", error.text);
    s.frame = find_frame(picture, s.drawing.start);
    s.dungeon = (Dungeon){.seed = 1, .content = &s.content, .options.drawing = &s.drawing};
    game_start(&s.game, &s.dungeon, 1, &s.events);
    s.hero = &s.game.creatures[HERO];
    for (Creature *other = s.hero + 1; other < s.hero + s.game.creature_count; other++) {
        if (other->mood == MOOD_WANDERING) {
            other->mood = MOOD_HUNTING;
            other->goal = s.hero->at;
        }
    }
    refresh(&s);
    return &s;
}

void refresh(Scene *s)
{
    assert_sound(&s->game, &s->content);
    game_refresh(&s->game, &s->content);
    view_update(&s->view, &s->game, &s->content, false);
}

void darken(Scene *s)
{
    Game *game = &s->game;
    const Map map = game_map(game);
    map_clear(&map, CELL_LIT);
    memset(game->sight, 0, sizeof game->sight);
    memset(game->recalled, 0, sizeof game->recalled);
    game_refresh(game, &s->content);
    const Map sight = map_of(game->size, game->sight);
    for (int i = 0; i < game->loot_count; i++)
        game->loot[i].seen = game_sight_has(game, game->loot[i].at, SIGHT_VISIBLE);
    for (int i = 0; i < game->lair_count; i++)
        game->lairs[i].seen = map_count(&sight, game->lairs[i].box, SIGHT_VISIBLE) > 0;
    refresh(s);
}

Point at(const Scene *s, int x, int y)
{
    return (Point){s->frame.x + x, s->frame.y + y};
}

Creature *monster(Scene *s, char glyph)
{
    for (Creature *other = s->hero + 1; other < s->hero + s->game.creature_count; other++)
        if (s->content.species[other->species].glyph == glyph)
            return other;
    fail_msg("no '%c' in:\n%s", glyph, scene_picture(s));
    return s->hero;
}

Species *species(Scene *s, char glyph)
{
    return &s->content.species[monster(s, glyph)->species];
}

int count_monsters(const Scene *s)
{
    int count = 0;
    for (int i = HERO + 1; i < s->game.creature_count; i++)
        count += s->game.creatures[i].hp > 0;
    return count;
}

KindId kind_id(const Scene *s, const char *id)
{
    const KindId found = content_find_kind(&s->content, id);
    if (found == NO_KIND)
        fail_msg("scenes have no item '%s'", id);
    return found;
}

ItemKind *kind(Scene *s, const char *id)
{
    return &s->content.kinds[kind_id(s, id)];
}

int give(Scene *s, const char *id)
{
    int slot = 0;
    while (slot < PACK_SLOTS - 1 && s->game.hero.pack[slot].kind != NO_KIND)
        slot++;
    s->game.hero.pack[slot] = (Item){
        .kind = kind_id(s, id), .count = 1, .charges = kind(s, id)->class == CLASS_WAND ? 2 : 0};
    refresh(s);
    return slot;
}

Item *wear(Scene *s, const char *id)
{
    Item *item = &s->game.hero.pack[give(s, id)];
    item->worn = true;
    refresh(s);
    return item;
}

void set_condition(Scene *s, Creature *creature, Condition condition, int turns)
{
    creature->until[condition] = s->game.turn + turns;
    refresh(s);
}

Outcome attempt(Scene *s, Command command)
{
    static Game before;
    memcpy(&before, &s->game, sizeof before);
    const Outcome outcome = game_apply(&s->game, &s->dungeon, command, &s->events);
    if (outcome != ACCEPTED)
        assert_memory_equal(&before, &s->game, sizeof before);
    assert_sound(&s->game, &s->content);
    view_update(&s->view, &s->game, &s->content, false);
    return outcome;
}

Outcome try_to(Scene *s, const char *word)
{
    int index = 0;
    if (parse_name(word, DIRECTION_NAMES, &index))
        return attempt(s, (Command){.kind = COMMAND_MOVE, .direction = (Direction)index});
    assert_true(parse_name(word, COMMAND_NAMES, &index));
    return attempt(s, (Command){.kind = (CommandKind)index});
}

void play(Scene *s, const char *words)
{
    char word[16];
    for (int length = 0; sscanf(words, "%15s%n", word, &length) == 1; words += length)
        if (try_to(s, word) != ACCEPTED)
            fail_msg("'%s' was refused in:\n%s", word, scene_picture(s));
}

void wait_turns(Scene *s, int turns)
{
    while (turns-- > 0)
        play(s, "wait");
}

static void play_item(Scene *s, CommandKind command, const char *id, Point target)
{
    const int slot = give(s, id);
    assert_int_equal(attempt(s, (Command){.kind = command, .slot = slot, .target = target}),
                     ACCEPTED);
}

void use(Scene *s, const char *id)
{
    play_item(s, COMMAND_USE, id, (Point){0, 0});
}

void throw_at(Scene *s, const char *id, int x, int y)
{
    play_item(s, COMMAND_THROW, id, at(s, x, y));
}

void zap_at(Scene *s, const char *id, int x, int y)
{
    play_item(s, COMMAND_ZAP, id, at(s, x, y));
}

int told(const Scene *s, EventKind event)
{
    int count = 0;
    for (int i = 0; i < s->events.count; i++)
        count += s->events.at[i].kind == event;
    return count;
}

int told_of(const Scene *s, const char *ability)
{
    assert_non_null(ability_find(ABILITIES, ability));
    int count = 0;
    for (const Event *event = s->events.at; event < s->events.at + s->events.count; event++)
        count += event->kind == EVENT_ABILITY && event->ability == ability_find(ABILITIES, ability);
    return count;
}

static char glyph_at(const Scene *s, const View *view, Point p, bool truth)
{
    const SeenCreature *other = view_monster_at(view, p);
    const SeenLoot *loot = view_loot_at(view, p);
    if (point_equal(p, view->hero.at))
        return GLYPH_HERO;
    if (other != NULL)
        return view_species(view, other)->glyph;
    if (!truth && view_is_danger(view, p))
        return GLYPH_DANGER;
    if (loot != NULL)
        return class_glyph(loot->item.class);
    if (!truth && !view_knows(view, p))
        return ' ';
    if (point_equal(p, s->drawing.stairs))
        return GLYPH_STAIRS;
    if (!view_has(view, p, CELL_OPEN))
        return GLYPH_WALL;
    const Ground *ground = view_ground(view, p);
    return (char)(ground->first != PLAIN_GROUND ? ground->glyph : GLYPH_FLOOR);
}

static const char *draw(const Scene *s, const View *view, bool truth)
{
    static char text[PLAY_MAX_CELLS + PLAY_MAX_HEIGHT];
    size_t length = 0;
    FOR_EACH_POINT (p, s->frame) {
        if (p.x == s->frame.x && length > 0)
            text[length++] = '\n';
        text[length++] = glyph_at(s, view, p, truth);
    }
    text[length] = '\0';
    return text;
}

const char *scene_picture(const Scene *s)
{
    static View whole;
    view_update(&whole, &s->game, &s->content, true);
    return draw(s, &whole, true);
}

const char *view_picture(const Scene *s)
{
    return draw(s, &s->view, false);
}

void assert_same_command(Command a, Command b)
{
    assert_int_equal(a.kind, b.kind);
    assert_int_equal(a.direction, b.direction);
    assert_int_equal(a.slot, b.slot);
    assert_point(a.target, b.target.x, b.target.y);
}
