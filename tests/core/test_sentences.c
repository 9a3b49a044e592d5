/* What the player is told. */
#include "support/scene.h"
#include "view/describe.h"
#include "view/log.h"
#include "view/wording.h"

#include <stdio.h>

/* Joins and frees a page. */
static const char *joined(Page *page)
{
    static char text[4096];
    size_t length = 0;
    text[0] = '\0';
    for (int i = 0; i < page->count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s", i > 0 ? " " : "",
                                   page->at[i].text.at);
    free(page->at);
    *page = (Page){0};
    return text;
}

static const char *news(const Scene *s)
{
    static Log log;
    log = (Log){0};
    log_events(&log, &s->game, &s->content, &s->events);
    Page page = {0};
    for (int age = log_count(&log) - 1; age >= 0; age--)
        page_add(&page, TONE_PLAIN, message_text(log_recent(&log, age)));
    return joined(&page);
}

TEST(blanks_can_come_in_any_order_and_what_fills_them_stays_text)
{
    const Text text =
        text_fill("{m} {item}{n}, {monster}",
                  (Blanks){.monster = "{n} %s\033", .item = "x", .n = -7, .m = INT32_MIN});
    assert_string_equal(text.at, "-2147483648 x-7, {n} %s?");
}

TEST(every_phrase_has_only_known_blanks)
{
    for (int id = 0; id < PHRASE_COUNT; id++) {
        const Text text =
            text_fill(phrase((Phrase)id), (Blanks){"a", "b", "c", "d", "e", "f", 1, 2});
        assert_true(text.at[0] != '\0');
        assert_null(strpbrk(text.at, "{}"));
    }
}

static void assert_has_words(Scene *s, Event event, const char *name)
{
    const Who post = monster(s, 'x')->species;
    const Who sides[][2] = {{post, THE_HERO}, {THE_HERO, post}, {post, post}};
    bool said = false;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        event.by = sides[i][0];
        event.whom = sides[i][1];
        event.item = kind_id(s, "healing");
        event.amount = 1;
        event.ground = s->content.fire;
        s->events = (Events){1, {event}};
        said |= news(s)[0] != '\0';
        assert_lacks(news(s), "he  ");
    }
    if (said == (event.kind == EVENT_MISSILE))
        fail_msg("%s has the wrong words, or none", name);
}

TEST(every_event_and_refusal_has_words)
{
    Scene *s = scene("@x.");
    for (int event = 0; event < EVENT_KIND_COUNT; event++)
        if (event != EVENT_WINDS_UP && event != EVENT_ABILITY)
            assert_has_words(s, (Event){.kind = (EventKind)event}, EVENT_NAMES[event]);
    for (AbilityTable family = ABILITIES; *family != NULL; family++) {
        for (const Ability *ability = *family; ability->name != NULL; ability++) {
            assert_ptr_equal(ability_find(ABILITIES, ability->name), ability);
            if (ability->area != AREA_NONE && ability->act != NULL)
                assert_has_words(s, (Event){EVENT_WINDS_UP, .ability = ability}, ability->name);
            if (ability->area != AREA_NONE || ability->telling.usual != NULL)
                assert_has_words(s, (Event){EVENT_ABILITY, .ability = ability}, ability->name);
        }
    }
    for (int outcome = ACCEPTED + 1; outcome < OUTCOME_COUNT; outcome++)
        assert_non_null(REFUSAL_WORDING[outcome]);
}

TEST(a_repeated_message_is_folded_and_the_log_keeps_the_newest)
{
    static Log log;
    for (int turn = 0; turn < LOG_CAPACITY + 5; turn++)
        log_add(&log, turn, TONE_PLAIN, SAY(STATUS_TURN, .n = turn));
    log_add(&log, 900, TONE_PLAIN, text_of("Ouch."));
    log_add(&log, 901, TONE_PLAIN, text_of("Ouch."));
    const Text newest = message_text(log_recent(&log, 0));
    assert_string_equal(newest.at, "Ouch. (x2)");
    assert_int_equal(log_count(&log), LOG_CAPACITY);
    assert_string_equal(log_recent(&log, LOG_CAPACITY - 1)->text.at, "Turn 6");
}

/* The number that follows `words`, and the one after a dash if there is one. */
static Range figure_after(const char *text, const char *words)
{
    assert_contains(text, words);
    char *end = NULL;
    const int least = (int)strtol(strstr(text, words) + strlen(words), &end, 10);
    return (Range){least, *end == '-' ? (int)strtol(end + 1, NULL, 10) : least};
}

TEST(the_line_of_odds_tells_how_real_fights_go)
{
    Scene *s = scene("@x.");
    s->content.hero.damage = (Range){3, 6};
    species(s, 'x')->evasion = s->content.hero.accuracy - 70;
    species(s, 'x')->damage = (Range){0, 0};
    monster(s, 'x')->hp = monster(s, 'x')->max_hp = 12;
    refresh(s);
    const Text line = describe_odds(&s->view, &s->view.monsters[0], false);
    static Game start;
    start = s->game;

    int blows = 0;
    int all_hits = 0;
    Range hits_needed = {INT32_MAX, 0};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        s->game = start;
        s->dungeon.seed = seed;
        int hits = 0;
        for (; count_monsters(s) > 0; blows++) {
            play(s, "e");
            hits += told(s, EVENT_HITS);
        }
        all_hits += hits;
        hits_needed = (Range){min_int(hits_needed.min, hits), max_int(hits_needed.max, hits)};
    }
    const int chance = figure_after(line.at, "you hit ").min;
    assert_between(100 * all_hits / blows, chance - 3, chance + 2);
    assert_int_equal(figure_after(line.at, "kill it in ").min, hits_needed.min);
    assert_int_equal(figure_after(line.at, "kill it in ").max, hits_needed.max);
}

TEST(the_line_of_odds_counts_a_great_blow)
{
    Scene *s = scene("@O.");
    species(s, 'O')->damage = (Range){5, 10};
    s->hero->hp = 16;
    play(s, "wait");
    const Text line = describe_odds(&s->view, &s->view.monsters[0], false);
    assert_contains(line.at, "it kills you in 1+");
}

TEST(a_scroll_tried_in_vain_says_what_it_is_for)
{
    Scene *s = scene("@..");
    const KindId id = kind_id(s, "mapping");
    s->content.kinds[id].effect.ability = ability_find(ABILITIES, "harden");
    snprintf(s->content.kinds[id].about, ABOUT_SIZE, "It hardens armour.");
    s->game.lore[id] = (Lore){.look = 1};
    use(s, "mapping");
    assert_contains(news(s), "You see nothing come of it. When it works: It hardens armour.");
}

TEST(the_surroundings_come_with_directions_and_distances)
{
    Scene *s = scene("....x###\n"
                     ".....###\n"
                     "@.......\n"
                     "%....###");
    Page page = {0};
    describe_surroundings(&s->view, &page);
    const char *text = joined(&page);
    assert_contains(text, "hunting: 2 north 4 east.");
    assert_contains(text, ": 1 south.");
    assert_contains(text, "Doorway: 5 east.");
    assert_contains(text, "Open: north, east, south, north-east, south-east.");
}

TEST(an_unknown_potion_gives_nothing_away_until_the_end)
{
    Scene *s = scene("@..");
    const KindId healing = kind_id(s, "healing");
    s->game.lore[healing] = (Lore){.look = 1};
    const int slot = give(s, "healing");
    refresh(s);
    const SeenItem *item = &s->view.pack[slot];
    const Text label = item_label(&s->content, item);
    Page page = {0};
    describe_item(&s->view, item, &page);
    assert_string_equal(label.at, "red potion");
    assert_string_equal(joined(&page), phrase(SAY_UNKNOWN_POTION));

    describe_unknown(&s->game, &s->content, &page);
    const Text truth = SAY(END_WAS, .text = "red potion", .item = s->content.kinds[healing].name);
    assert_string_equal(joined(&page), truth.at);
}

TEST(gear_is_compared_with_what_is_worn)
{
    Scene *s = scene("@..");
    kind(s, "sword")->damage = (Range){4, 7};
    const int spare = give(s, "sword");
    wear(s, "sword")->bonus = 2;
    refresh(s);
    Page page = {0};
    describe_item(&s->view, &s->view.pack[spare], &page);
    const char *text = joined(&page);
    assert_contains(text, "Damage 4-7");
    assert_contains(text, "+2 has damage 6-9");
}

TEST(messages_call_gear_what_the_pack_calls_it)
{
    Scene *s = scene("@).>");
    s->game.loot[0].item = (Item){kind_id(s, "maul"), 1, .bonus = 3};
    play(s, "e");
    assert_string_equal(item_label(&s->content, &s->view.pack[0]).at, "maul +3");
    assert_contains(news(s), "You pick up the maul +3.");
    attempt(s, (Command){.kind = COMMAND_USE});
    assert_contains(news(s), "You ready the maul +3.");
    s->game.hero.pack[0].bonus = -1;
    play(s, "drop");
    assert_contains(news(s), "You drop the maul -1.");
}

RUN_TESTS(cmocka_unit_test(messages_call_gear_what_the_pack_calls_it),
          cmocka_unit_test(blanks_can_come_in_any_order_and_what_fills_them_stays_text),
          cmocka_unit_test(every_phrase_has_only_known_blanks),
          cmocka_unit_test(every_event_and_refusal_has_words),
          cmocka_unit_test(a_repeated_message_is_folded_and_the_log_keeps_the_newest),
          cmocka_unit_test(the_line_of_odds_tells_how_real_fights_go),
          cmocka_unit_test(the_line_of_odds_counts_a_great_blow),
          cmocka_unit_test(a_scroll_tried_in_vain_says_what_it_is_for),
          cmocka_unit_test(the_surroundings_come_with_directions_and_distances),
          cmocka_unit_test(an_unknown_potion_gives_nothing_away_until_the_end),
          cmocka_unit_test(gear_is_compared_with_what_is_worn))
