/* ground.ini */
#include "base/parse.h"
#include "talents.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool parse_glyph(void *context, const char *text, void *value, Error *error)
{
    const Content *content = ((const Loader *)context)->content;
    bool is_free = strlen(text) == 1 && !glyph_is_reserved(text[0]);
    for (int id = 1; id < content->ground_end; id++)
        is_free &= content->grounds[id].glyph != text[0];
    *(char *)value = text[0];
    return is_free ||
           fail(error,
                "glyph must be one ASCII character that no other ground or item uses, not '%s'",
                text);
}

static bool parse_blocks(void *context, const char *text, void *value, Error *error)
{
    static const char *const NAMES[] = {"walking", "sight", "missiles", NULL};
    static const Cell FLAGS[] = {CELL_NO_FOOTING, CELL_OPAQUE, CELL_COVER};
    (void)context;
    Words words;
    if (!split_list(text, "things to block", COUNT_OF(FLAGS), &words, error))
        return false;
    for (int i = 0, index = 0; i < words.count; i++) {
        if (!parse_name(words.at[i], NAMES, &index))
            return fail(error, "blocks takes walking, sight and missiles, not '%s'", words.at[i]);
        *(Cell *)value |= FLAGS[index];
    }
    return true;
}

static bool parse_trodden(void *context, const char *text, void *value, Error *error)
{
    const Content *content = ((const Loader *)context)->content;
    const GroundId id = content_find_ground(content, text);
    *(GroundId *)value = id;
    if ((content->grounds[id].flags & CELL_NO_FOOTING) != 0)
        return fail(error, "trodden must be ground that can be stood on, not '%s'", text);
    return id != PLAIN_GROUND || strcasecmp(text, "floor") == 0 ||
           fail(error, "trodden must be floor or a kind of ground further up, not '%s'", text);
}

static bool parse_forms(void *context, const char *text, void *value, Error *error)
{
    static const char *const NAMES[] = {"doors", "patch", "pit", "stream", "rift", "row", NULL};
    (void)context;
    Words words;
    if (!split_list(text, "forms", 2 * FORM_COUNT, &words, error))
        return false;
    char names[64];
    for (int i = 0, form = 0; i < words.count; i++) {
        if (!parse_name(words.at[i], NAMES, &form))
            return fail(error, "unknown form '%s'; use %s", words.at[i],
                        list_names(NAMES, names, sizeof names));
        ((int *)value)[form]++;
    }
    return true;
}

static const Field FIELDS[] = {
    {KEY(Ground, name), FIELD_TEXT, .max = NAME_SIZE},
    {KEY(Ground, about), FIELD_TEXT, .max = ABOUT_SIZE},
    {KEY(Ground, glyph), FIELD_CUSTOM, .parse = parse_glyph, .required = true},
    {KEY(Ground, colour), FIELD_NAME, .names = COLOUR_NAMES},
    {"blocks", offsetof(Ground, flags), FIELD_CUSTOM, .parse = parse_blocks},
    {KEY(Ground, glows), FIELD_SWITCH},
    {KEY(Ground, burns), FIELD_SWITCH},
    {KEY(Ground, ignites), FIELD_SWITCH},
    {KEY(Ground, conducts), FIELD_SWITCH},
    {KEY(Ground, swallows), FIELD_SWITCH},
    {KEY(Ground, damage), FIELD_RANGE, .min = 0, .max = 999},
    {KEY(Ground, trodden), FIELD_CUSTOM, .parse = parse_trodden},
    {KEY(Ground, forms), FIELD_CUSTOM, .parse = parse_forms},
    {"lasts", offsetof(Ground, states), FIELD_INT, .min = 1, .max = 9},
    {"effect", .type = FIELD_CUSTOM, .parse = parse_traps},
    {"power", .type = FIELD_CUSTOM, .parse = parse_power},
    {"turns", .type = FIELD_CUSTOM, .parse = parse_turns},
    {"condition", .type = FIELD_CUSTOM, .parse = parse_condition},
    {0},
};

static bool fail_for_room(Error *error)
{
    return fail(error, "too many kinds of ground; the limit is %d, with each trap and turn as one",
                MAX_GROUNDS - 1);
}

static bool open_ground(Loader *loader, const char *section, Error *error)
{
    Content *content = loader->content;
    if (content_find_ground(content, section) != PLAIN_GROUND || strcmp(section, "floor") == 0)
        return fail(error, "duplicate ground [%s]", section);
    if (content->ground_end == MAX_GROUNDS)
        return fail_for_room(error);
    const GroundId id = (GroundId)content->ground_end;
    Ground *ground = &content->grounds[id];
    *ground = (Ground){.first = id, .trodden = id};
    loader->record = (Record){.fields = FIELDS, .values = ground};
    if (!read_id(section, ground->id, error))
        return false;
    memcpy(ground->name, ground->id, sizeof ground->id);
    return true;
}

static bool check_fit(Loader *loader, const Ground *ground, const Talents *traps, Error *error)
{
    const bool footing = (ground->flags & CELL_NO_FOOTING) == 0;
    return refuse_idle_key(loader, "swallows", ground->swallows && footing,
                           "that needs blocks = walking", error) &&
           refuse_idle_key(loader, "trodden", !footing || traps->count > 0,
                           "nobody treads here, or a trap is spent by it", error) &&
           refuse_idle_key(loader, "effect", !footing, "nobody treads here", error) &&
           refuse_idle_key(loader, "lasts", traps->count > 0, "a trap waits", error) &&
           refuse_idle_key(loader, "forms", ground->states > 0,
                           "ground that does not last would be gone before it was found", error) &&
           refuse_idle_key(loader, "burns", ground->burns && (ground->ignites || !footing),
                           "only ground that can be walked on, and is not alight, catches",
                           error) &&
           refuse_idle_key(loader, "damage", traps->count > 0 && !talents_take_damage(traps),
                           "no effect here takes it", error);
}

/* Makes a row of `kind` for each of its traps, or for each turn that it lasts. */
static void add_states(Content *content, Ground kind, const Talents *traps)
{
    const int lasts = kind.states;
    kind.states = max_int(1, max_int(lasts, traps->count));
    for (int state = 0; state < kind.states; state++) {
        const GroundId id = (GroundId)content->ground_end++;
        Ground *row = &content->grounds[id];
        *row = kind;
        row->trodden = kind.trodden == kind.first ? id : kind.trodden;
        row->aged = lasts == 0 ? id : state + 1 < lasts ? id + 1 : PLAIN_GROUND;
        if (traps->count > 0) {
            row->trap = traps->at[state];
            snprintf(row->state_id, sizeof row->state_id, "%s:%s", kind.id,
                     row->trap.ability->name);
        } else {
            snprintf(row->state_id, sizeof row->state_id, state > 0 ? "%s:%d" : "%s", kind.id,
                     state + 1);
        }
    }
}

static bool close_ground(Loader *loader, Error *error)
{
    Content *content = loader->content;
    Ground *ground = loader->record.values;
    Talents traps;
    if (!make_talents(loader, FOR_GROUND, "ground", &traps, error) ||
        !check_fit(loader, ground, &traps, error))
        return false;
    if (content->ground_end + max_int(ground->states, traps.count) > MAX_GROUNDS)
        return fail_for_room(error);
    if (traps.count > 0 || (ground->damage.max > 0 && (ground->flags & CELL_NO_FOOTING) == 0))
        ground->flags |= CELL_HAZARD;
    if (ground->ignites && ground->states > 0 && (ground->flags & CELL_NO_FOOTING) == 0 &&
        content->fire == PLAIN_GROUND)
        content->fire = ground->first;
    if ((ground->flags & CELL_OPAQUE) != 0 && ground->trodden != ground->first &&
        content->grass == PLAIN_GROUND)
        content->grass = ground->first;
    if (ground->conducts && (ground->flags & CELL_NO_FOOTING) == 0 &&
        content->water == PLAIN_GROUND)
        content->water = ground->first;
    if (traps.count > 0 && content->trap == PLAIN_GROUND)
        content->trap = ground->first;
    add_states(content, *ground, &traps);
    return true;
}

const FileFormat GROUND_FORMAT = {open_ground, close_ground, NULL};
