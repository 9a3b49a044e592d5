#include "store/scores.h"

#include "base/parse.h"
#include "base/text.h"
#include "ledger.h"
#include "read_int.h"

static const char *or_null(const char *text)
{
    return text[0] != '\0' ? text : NULL;
}

static json_t *build_json(const Build *build)
{
    json_t *relics = json_array();
    for (int i = 0; i < MAX_RELICS && build->relics[i][0] != '\0'; i++)
        json_array_append_new(relics, json_string(build->relics[i]));
    return json_pack("{si ss? ss? so}", "level", build->level, "weapon", or_null(build->weapon),
                     "armour", or_null(build->armour), "relics", relics);
}

json_t *score_json(const Score *score)
{
    RunId id;
    text_copy(id.at, sizeof id.at, score->id.at);
    json_t *json =
        json_pack("{si ss ss ss ss ss? si si si si sb ss}", "format", SCORES_FORMAT, "id", id.at,
                  "kind", RUN_KIND_NAMES[score->kind], "seed", score->seed.text, "outcome",
                  ENDING_NAMES[score->ending], "cause", or_null(score->cause), "first_floor",
                  score->first_depth, "floor", score->depth, "turns", score->turns, "score",
                  score->points, "assisted", score->assisted, "date", score->date);
    if (score->build.level > 0)
        json_object_update_new(json, build_json(&score->build));
    return json;
}

bool scores_add(const Score *score)
{
    const Path path = data_path("scores.jsonl");
    return ledger_add(path.at, score_json(score));
}

static bool read_numbers(const json_t *json, Score *score)
{
    return json_integer_value(json_object_get(json, "format")) == SCORES_FORMAT &&
           read_int_member(json, "first_floor", 1, LAST_DEPTH, &score->first_depth) &&
           read_int_member(json, "floor", 1, LAST_DEPTH, &score->depth) &&
           read_int_member(json, "turns", 0, INT_MAX, &score->turns) &&
           read_int_member(json, "score", 0, INT_MAX, &score->points);
}

/* What is no string is empty. */
static void read_text(const json_t *json, char *text, size_t size)
{
    text_copy(text, size, json_is_string(json) ? json_string_value(json) : "");
}

static void read_build(const json_t *json, Build *build)
{
    *build = (Build){0};
    if (!read_int_member(json, "level", 1, MAX_LEVEL, &build->level))
        return;
    const json_t *relics = json_object_get(json, "relics");
    read_text(json_object_get(json, "weapon"), build->weapon, sizeof build->weapon);
    read_text(json_object_get(json, "armour"), build->armour, sizeof build->armour);
    for (size_t i = 0; i < MAX_RELICS && i < json_array_size(relics); i++)
        read_text(json_array_get(relics, i), build->relics[i], sizeof build->relics[i]);
}

static bool unpack_score(json_t *json, Score *score)
{
    const char *id, *kind, *seed, *outcome, *date;
    int kind_index = 0, ending = 0, assisted = 0;
    Error error;
    if (!read_numbers(json, score) ||
        json_unpack(json, "{ss ss ss ss sb ss}", "id", &id, "kind", &kind, "seed", &seed, "outcome",
                    &outcome, "assisted", &assisted, "date", &date) != 0 ||
        !parse_name(kind, RUN_KIND_NAMES, &kind_index) || kind_index == RUN_BOT ||
        !parse_name(outcome, ENDING_NAMES, &ending) || ending == ENDING_NONE ||
        !seed_parse(seed, &score->seed, &error))
        return false;
    score->kind = (RunKind)kind_index;
    score->ending = (Ending)ending;
    score->assisted = assisted != 0;
    text_copy(score->id.at, sizeof score->id.at, id);
    read_text(json_object_get(json, "cause"), score->cause, sizeof score->cause);
    read_build(json, &score->build);
    text_copy(score->date, sizeof score->date, date);
    return true;
}

static void take_score(json_t *json, int line, void *context)
{
    Scores *scores = context;
    Score score;
    if (unpack_score(json, &score))
        LIST_ADD(&scores->list, score);
    else if (scores->bad_lines++ == 0)
        error_set(&scores->flaw, "line %d", line);
}

bool scores_read(Scores *scores, Error *error)
{
    *scores = (Scores){0};
    const Path path = data_path("scores.jsonl");
    if (!ledger_read(path.at, take_score, scores, error))
        return false;
    if (scores->bad_lines > 1)
        error_set(&scores->flaw, "%s and %d more", scores->flaw.text, scores->bad_lines - 1);
    if (scores->bad_lines > 0)
        error_set(&scores->flaw, "%s: left out %s: damaged, or from a newer version", path.at,
                  scores->flaw.text);
    return true;
}
