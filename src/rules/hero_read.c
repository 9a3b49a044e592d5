/* From the line to a hero. Words come in any order, so all are read before any takes effect. */
#include "base/parse.h"
#include "base/text.h"
#include "hero_words.h"

#include <stdio.h>
#include <string.h>

/* Far enough below MAX_TALLY for the sum of a turn and a timer, or of the kills, to be stored. */
enum { MOST = 100000000 };

typedef enum {
    KEY_DUNGEON,
    KEY_TURN,
    KEY_LEVEL,
    KEY_XP,
    KEY_HP,
    KEY_FOOD,
    KEY_GOLD,
    KEY_SPENT,
    KEY_KILLS,
    KEY_SHOVE,
    KEY_RELICS,
    KEY_KNOWN,
    KEY_COUNT
} HeroKey;

static const char *const KEY_NAMES[] = {"dungeon", "turn",  "level", "xp",    "hp",
                                        "food",    "gold",  "spent", "kills", "shove",
                                        "relics",  "known", NULL};

/* A key takes up to `count` numbers, with '/' between them. */
typedef struct {
    Range limits;
    int count;
} Numbers;

static const Numbers NUMBERS[KEY_COUNT] = {
    [KEY_DUNGEON] = {{1, MOST}, 1},
    [KEY_TURN] = {{0, MOST}, 1},
    [KEY_LEVEL] = {{1, MAX_LEVEL}, 1},
    [KEY_XP] = {{0, MAX_TALLY}, 1},
    [KEY_HP] = {{1, MAX_HP}, 2},
    [KEY_FOOD] = {{-MOST, MOST}, 1},
    [KEY_GOLD] = {{0, MAX_TALLY}, 1},
    [KEY_SPENT] = {{0, MAX_TALLY}, 1},
    [KEY_KILLS] = {{0, MOST}, KILL_WAY_COUNT},
    [KEY_SHOVE] = {{0, MOST}, 1},
};

typedef struct {
    const Game *game;
    const Content *content;
    bool given[KEY_COUNT];
    int numbers[KEY_COUNT][KILL_WAY_COUNT];
    int conditions[CONDITION_COUNT]; /* Turns left. */
    Item pack[PACK_SLOTS];
    KindId relics[MAX_RELICS];
    int slot_count, relic_count;
    bool wears[CLASS_COUNT], known[MAX_KINDS];
} Reading;

/* Cuts off and returns the text up to a separator. `rest` is NULL after the last piece. */
static char *next_piece(char **rest, const char *separators)
{
    char *piece = *rest;
    char *end = piece + strcspn(piece, separators);
    *rest = *end != '\0' ? end + 1 : NULL;
    *end = '\0';
    return piece;
}

static bool read_numbers(const char *key, char *rest, Numbers form, int *numbers, Error *error)
{
    for (int i = 0; rest != NULL; i++) {
        const char *piece = next_piece(&rest, i + 1 < form.count ? "/" : "");
        if (!parse_int(piece, form.limits, &numbers[i]))
            return fail(error, "%s must be a whole number from %d to %d, not '%.40s'", key,
                        form.limits.min, form.limits.max, piece);
    }
    return true;
}

static bool read_known(Reading *reading, char *rest, Error *error)
{
    while (rest != NULL) {
        const char *id = next_piece(&rest, "/");
        const KindId kind = content_find_kind(reading->content, id);
        if (strcmp(id, "all") == 0)
            memset(reading->known, true, sizeof reading->known);
        else if (kind != NO_KIND && class_is_disguised(reading->content->kinds[kind].class))
            reading->known[kind] = true;
        else if (strcmp(id, "none") != 0)
            return fail(error, "known takes all, none, or potions and scrolls, not '%.40s'", id);
    }
    return true;
}

static bool read_key(Reading *reading, const char *name, char *value, Error *error)
{
    int key = 0;
    char keys[128];
    if (parse_name(name, CONDITION_NAMES, &key))
        return key != CONDITION_HELD ? read_numbers(name, value, (Numbers){{0, MOST}, 1},
                                                    &reading->conditions[key], error)
                                     : fail(error, "nobody arrives held");
    if (!parse_name(name, KEY_NAMES, &key))
        return fail(error, "unknown key '%.40s'; the keys are %s, and conditions such as %s", name,
                    list_names(KEY_NAMES, keys, sizeof keys), CONDITION_NAMES[0]);
    if (reading->given[key])
        return fail(error, "%s is given twice", name);
    reading->given[key] = true;
    if (key == KEY_KNOWN)
        return read_known(reading, value, error);
    if (key == KEY_RELICS)
        return strcmp(value, "none") == 0 ||
               fail(error, "relics takes only none; name a relic by its id alone");
    return read_numbers(name, value, NUMBERS[key], reading->numbers[key], error);
}

/* "potion#3" or "scroll#1*2" */
static bool read_unknown(const Reading *reading, char *word, Item *item, Error *error)
{
    const Content *content = reading->content;
    const char *class = next_piece(&word, "#");
    const char *look = next_piece(&word, "*");
    int number = 0;
    *item = (Item){.count = 1};
    if (parse_int(look, (Range){1, MAX_LOOKS}, &number))
        for (KindId id = 1; id < content->kind_end; id++)
            if (reading->game->lore[id].look != 0 &&
                strcmp(class, CLASS_NAMES[content->kinds[id].class]) == 0 &&
                look_number(reading->game, content, id) == number)
                item->kind = id;
    if (item->kind == NO_KIND)
        return fail(error, "no potion or scroll is '%.40s#%.40s'", class, look);
    return read_numbers("a count", word, (Numbers){{1, MAX_STACK}, 1}, &item->count, error);
}

static bool read_item(Reading *reading, char *word, Item *item, Error *error)
{
    static const ItemLimits LIMITS = {{LEAST_BONUS, MAX_BONUS}, {1, MAX_STACK}, {0, MAX_STACK}};
    if (strchr(word, '#') != NULL)
        return read_unknown(reading, word, item, error);
    const size_t length = strlen(word);
    const bool is_spare = word[0] == '(' && word[length - 1] == ')';
    if (is_spare)
        word[length - 1] = '\0';
    if (!content_parse_item(reading->content, word + is_spare, LIMITS, item, error))
        return false;
    const ItemClass class = reading->content->kinds[item->kind].class;
    item->worn = class_is_gear(class) && !is_spare && !reading->wears[class];
    reading->wears[class] |= item->worn;
    reading->known[item->kind] = true;
    return true;
}

static bool read_thing(Reading *reading, char *word, Error *error)
{
    Item item = {0};
    if (strcmp(word, "-") != 0 && !read_item(reading, word, &item, error))
        return false;
    const ItemKind *kind = &reading->content->kinds[item.kind];
    if (kind->class != CLASS_RELIC) {
        if (reading->slot_count == PACK_SLOTS)
            return fail(error, "the pack has only %d slots", PACK_SLOTS);
        reading->pack[reading->slot_count++] = item;
        return true;
    }
    for (int i = 0; i < reading->relic_count; i++)
        item.count += reading->relics[i] == item.kind;
    if (item.count > 1)
        return fail(error, "a hero holds the relic '%s' only once", kind->id);
    reading->relics[reading->relic_count++] = item.kind;
    return true;
}

/* A line from another dungeon may hold words that this one lacks, so that is the error to give. */
static bool read_words(Reading *reading, char *rest, Error *error)
{
    bool good = true;
    while (rest != NULL) {
        Error later;
        Error *first = good ? error : &later;
        char *value = next_piece(&rest, " ,\t\r\n");
        char *word = next_piece(&value, "=");
        if (value != NULL)
            good &= read_key(reading, word, value, first);
        else if (word[0] != '\0')
            good &= read_thing(reading, word, first);
    }
    const int dungeon = reading->numbers[KEY_DUNGEON][0];
    if (dungeon != 0 && dungeon != DUNGEON_NUMBER)
        return fail(error,
                    "this line is from dungeon %d, and this version plays dungeon %d, whose floors "
                    "differ",
                    dungeon, DUNGEON_NUMBER);
    return good;
}

static int number_or(const Reading *reading, HeroKey key, int otherwise)
{
    return reading->given[key] ? reading->numbers[key][0] : otherwise;
}

static int end_of_timer(const Game *game, int turns)
{
    return turns > 0 ? game->turn + turns : 0;
}

static void give_body(const Reading *reading, Game *game)
{
    const HeroPlan *plan = &reading->content->hero;
    Hero *hero = &game->hero;
    Creature *body = &game->creatures[HERO];
    game->turn = game->arrival_turn = number_or(reading, KEY_TURN, 0);
    hero->level = number_or(reading, KEY_LEVEL, hero->level);
    hero->xp = number_or(reading, KEY_XP, xp_for_level(plan, hero->level));
    body->hp = number_or(reading, KEY_HP, hp_for_level(plan, hero->level));
    body->max_hp = reading->numbers[KEY_HP][1] != 0 ? reading->numbers[KEY_HP][1] : body->hp;
    hero->fed_until = max_int(0, game->turn + number_or(reading, KEY_FOOD, hero->fed_until));
    hero->gold = number_or(reading, KEY_GOLD, hero->gold);
    hero->spent = number_or(reading, KEY_SPENT, hero->spent);
    for (int way = 0; way < KILL_WAY_COUNT; way++) {
        hero->kills_by[way] = reading->numbers[KEY_KILLS][way];
        hero->kills += hero->kills_by[way];
    }
    hero->shove_turn = end_of_timer(game, number_or(reading, KEY_SHOVE, 0));
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        body->until[condition] = end_of_timer(game, reading->conditions[condition]);
}

static void give_things(const Reading *reading, Game *game)
{
    if (reading->slot_count > 0)
        memcpy(game->hero.pack, reading->pack, sizeof reading->pack);
    if (reading->relic_count > 0 || reading->given[KEY_RELICS])
        memcpy(game->hero.relics, reading->relics, sizeof reading->relics);
    for (KindId id = 1; id < reading->content->kind_end; id++) {
        Lore *lore = &game->lore[id];
        lore->known =
            lore->look != 0 && (reading->known[id] || (lore->known && !reading->given[KEY_KNOWN]));
    }
}

bool hero_text_read(const char *text, Game *game, const Content *content, Error *error)
{
    HeroText words;
    if (snprintf(words.at, sizeof words.at, "%s", text) >= (int)sizeof words.at)
        return fail(error, "it is too long; the limit is %zu bytes", sizeof words.at - 1);
    text_lower(words.at);
    Reading reading = {.game = game, .content = content};
    if (!read_words(&reading, words.at, error))
        return false;
    give_body(&reading, game);
    give_things(&reading, game);
    const Creature *body = &game->creatures[HERO];
    return body->hp <= body->max_hp ||
           fail(error, "hp=%d/%d is more health than full health", body->hp, body->max_hp);
}
