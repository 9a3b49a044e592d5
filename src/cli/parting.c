/* What is left on the terminal after the game. */
#include "base/text.h"
#include "play.h"
#include "store/arrivals.h"
#include "view/describe.h"

#include <string.h>

/* Quotes a word in a way that sh, zsh and fish all read alike. */
static void print_word(const char *word)
{
    static const char SAFE[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
    if (word[0] != '\0' && word[strspn(word, SAFE)] == '\0') {
        printf(" %s", word);
        return;
    }
    fputs(" '", stdout);
    for (; *word != '\0'; word++) {
        if (*word == '\'' || *word == '\\')
            printf("'\\%c'", *word);
        else
            putchar(*word);
    }
    putchar('\'');
}

static void print_option(const char *name, const char *value)
{
    printf(" --%s", name);
    print_word(value);
}

static bool is_printable(const char *path)
{
    return path != NULL && text_is_plain(path);
}

/* How the command line names a run; NULL if it cannot. */
static const char *name_of(const RunPlace *place)
{
    const char *name = place->id.at[0] != '\0' ? place->id.at : place->path.at;
    return name[0] != '\0' && name[0] != '-' && is_printable(name) ? name : NULL;
}

static void print_floor_again(const Run *run, const Arguments *arguments)
{
    const Recording *recording = &run->recording;
    const Choice *choice = &recording->choice;
    const char *name = name_of(&recording->place);
    const char *drawing = arguments->values[OPTION_MAP];
    const char *data = arguments->values[OPTION_DATA];
    const bool needs_data = !data_is_builtin(&choice->data);
    /* Files change, and a run's own holds its drawing and its data. Before a turn it has none. */
    const bool has_files = (choice->drawing == NULL || (name == NULL && is_printable(drawing))) &&
                           (!needs_data || (name == NULL && is_printable(data)));
    HeroText hero;
    if (has_files &&
        recording_hero(recording, recording_arrival(recording, recording_last(recording)), &hero)) {
        printf("%s\n  stairwell", phrase(SAY_PARTING_AGAIN));
        print_option("seed", choice->seed.text);
        printf(" --floor %d", run->game.depth);
        for (int option = 0; option < TERRAIN_OPTION_COUNT; option++)
            if (choice->terrain[option][0] != '\0')
                print_option(TERRAIN_OPTION_NAMES[option], choice->terrain[option]);
        if (choice->drawing != NULL)
            print_option("map", drawing);
        if (needs_data)
            print_option("data", data);
        print_option("hero", hero.at);
        putchar('\n');
    } else if (name != NULL) {
        printf("%s\n  stairwell retry", phrase(SAY_PARTING_AGAIN));
        print_word(name);
        printf(" --floor %d\n", run->game.depth);
    }
}

static void print_ending(const Run *run)
{
    View *view = allocate(1, sizeof *view);
    view_update(view, &run->game, run->recording.choice.content, false);
    Page page = {0};
    if (run->recording.kind == RUN_DAILY) {
        describe_daily(view, run->recording.choice.seed.text, run_points(run), run->assisted,
                       &page);
        page_add(&page, TONE_PLAIN, text_of(""));
    } else {
        page_add(&page, TONE_PLAIN, describe_ending(view));
        page_add(&page, TONE_PLAIN, describe_score(run_points(run), run->assisted));
    }
    for (int i = 0; i < page.count; i++)
        puts(page.at[i].text.at);
    free(page.at);
    free(view);
}

void print_parting(const Run *run, const Arguments *arguments)
{
    const char *name = name_of(&run->recording.place);
    if (run->game.ending != ENDING_NONE) {
        print_ending(run);
    } else if (run->journal.path.at[0] != '\0' && name != NULL && !run_is_unsaved(run)) {
        const Text saved = SAY(PARTING_SAVED, .n = run->game.depth);
        printf("%s\n  stairwell resume", saved.at);
        print_word(name);
        putchar('\n');
    }
    print_floor_again(run, arguments);
}
