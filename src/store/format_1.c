#include "format_1.h"

#include "line.h"
#include "parts.h"

#include <string.h>

/* An event of format 1 named at most one monster, as `who`. */
typedef enum {
    BEFALLS, /* It befell `who`, or else the hero. */
    BY_WHO,  /* `who` did it, */
    ON_HERO, /* perhaps to the hero. */
    BY_HERO, /* The hero did it, to `who` if anybody. */
} Part1;

static const struct {
    const char *old, *kind, *ability;
    Part1 part;
} EVENTS[] = {
    {"hits", "hits", NULL, BY_HERO},
    {"ambushes", "ambushes", NULL, BY_HERO},
    {"misses", "misses", NULL, BY_HERO},
    {"is_hit", "hits", NULL, ON_HERO},
    {"is_shot", "shoots", NULL, ON_HERO},
    {"is_missed", "misses", NULL, ON_HERO},
    {"hurt", "hurt", NULL, BEFALLS},
    {"slammed", "slammed", NULL, BEFALLS},
    {"pushed", "pushed", NULL, BEFALLS},
    {"dies", "dies", NULL, BEFALLS},
    {"healed", "healed", NULL, BEFALLS},
    {"condition_starts", "condition_starts", NULL, BEFALLS},
    {"condition_ends", "condition_ends", NULL, BEFALLS},
    {"notices", "notices", NULL, BY_WHO},
    {"winds_up", "winds_up", "smashes", BY_WHO},
    {"inhales", "winds_up", "breathes", BY_WHO},
    {"rears", "winds_up", "quakes", BY_WHO},
    {"swells", "winds_up", "explodes", BY_WHO},
    {"smashes", "ability", "smashes", BY_WHO},
    {"breathes", "ability", "breathes", BY_WHO},
    {"quakes", "ability", "quakes", BY_WHO},
    {"bursts", "ability", "explodes", BY_WHO},
    {"splits", "ability", "splits", BY_WHO},
    {"summons", "ability", "summons", BY_WHO},
    {"steals", "ability", "steals", ON_HERO},
    {"corrodes", "ability", "corrodes", ON_HERO},
    {"pulls", "ability", "pulls", ON_HERO},
    {"eats_food", "ability", "eats_food", ON_HERO},
    {"drains", "ability", "drains", ON_HERO},
    {"grows", "ability", "vigour", BEFALLS},
    {"teleports", "ability", "teleport", BEFALLS},
    {"swaps", "ability", "swap", BY_HERO},
    {"blast", "ability", "blast", BY_HERO},
    {"leaps", "ability", "blink", BY_HERO},
    {"maps", "ability", "map", BY_HERO},
    {"lights", "ability", "light", BY_HERO},
    {"enchants", "ability", "sharpen", BY_HERO},
    {"sinks", "ability", "descend", BY_HERO},
};

static bool says(const json_t *object, const char *key, const char *text)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value != NULL && strcmp(value, text) == 0;
}

static void rename_key(json_t *object, const char *from, const char *to)
{
    json_object_set(object, to, json_object_get(object, from));
    json_object_del(object, from);
}

static void upgrade_event(json_t *event)
{
    int row = 0;
    while (row < COUNT_OF(EVENTS) && !says(event, "kind", EVENTS[row].old))
        row++;
    if (row == COUNT_OF(EVENTS))
        return;
    const Part1 part = EVENTS[row].part;
    json_object_set_new(event, "kind", json_string(EVENTS[row].kind));
    if (EVENTS[row].ability != NULL)
        json_object_set_new(event, "ability", json_string(EVENTS[row].ability));
    if (part != BY_WHO)
        json_object_set_new(event, part == BY_HERO ? "by" : "whom", json_string(HERO_ID));
    rename_key(event, "who", part == BY_WHO || part == ON_HERO ? "by" : "whom");
}

static void upgrade_state(json_t *state)
{
    json_t *death = json_object_get(state, "death");
    rename_key(death, "species", "by");
    if (says(death, "cause", "item"))
        json_object_set_new(death, "by", json_string(HERO_ID));

    /* A wind-up was named for its shape, and no monster had a second trick. */
    const char *place = NULL;
    json_t *creature = NULL;
    json_object_foreach(json_object_get(state, "creatures"), place, creature)
    {
        if (json_is_string(json_object_get(creature, "windup")))
            json_object_set_new(creature, "windup",
                                json_integer(!says(creature, "windup", "none")));
    }
}

void format_1_upgrade(Recording *recording)
{
    Recording old = *recording;
    recording->bytes = NULL;
    recording->length = recording->capacity = 0;
    recording->header = (Entry){0};
    memset(&recording->entries, 0, sizeof recording->entries);
    recording_add_header(recording);
    for (const Entry *entry = old.entries.at; entry < old.entries.at + old.entries.count; entry++) {
        const char *text = old.bytes + entry->offset;
        json_t *line = line_parse(text, entry->length);
        const json_t *events = json_object_get(line, "events");
        for (size_t i = 0; i < json_array_size(events); i++)
            upgrade_event(json_array_get(events, i));
        upgrade_state(json_object_get(line, "set"));
        json_object_del(line, "sum");
        /* What is no turn stays as it is, to be refused when it is reached. */
        if (line != NULL)
            line_append(recording, line);
        else
            line_append_body(recording, text + BODY_AT, entry->length - BODY_AT);
        recording->entries.at[recording_last(recording)].line = entry->line;
    }
    free(old.bytes);
    free(old.entries.at);
}

void format_1_blur(Game *game, const Content *content)
{
    memset(game->hero.kills_by, 0, sizeof game->hero.kills_by);
    for (Creature *c = game->creatures; c < game->creatures + game->creature_count; c++) {
        /* It held back newcomers by stunning them. */
        c->until[CONDITION_STUNNED] = max_int(c->until[CONDITION_STUNNED], c->ready_turn);
        c->ready_turn = 0;
        /* It counted servants as having summoned just so many as they could. */
        const Talent *trick = &content->species[c->species].tricks.at[0];
        c->summoned = trick->summons != NO_SPECIES ? min_int(c->summoned, trick->power) : 0;
    }
}
