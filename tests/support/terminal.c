/* tmux runs in control mode: commands go down one pipe, and answers and news of output come up
 * another, so that looking at the screen starts no process. */
#include "support/terminal.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SCREEN_BYTES = 32768, COMMAND_SIZE = 4096, LOOK_AGAIN_MS = 50 };

static struct {
    pid_t client;
    FILE *commands, *answers;
    int64_t deadline;
    char text[SCREEN_BYTES];
    Point cursor;
} tmux;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Skips the news before an answer. */
static const char *read_answer(void)
{
    static char answer[SCREEN_BYTES];
    bool begun = false;
    for (size_t length = 0;;) {
        char *line = answer + length;
        assert_non_null(fgets(line, (int)(sizeof answer - length), tmux.answers));
        if (starts_with(line, "%error "))
            fail_msg("tmux: %s", answer);
        if (begun && starts_with(line, "%end ")) {
            *line = '\0';
            return answer;
        }
        length += begun ? strlen(line) : 0;
        begun = begun || starts_with(line, "%begin ");
    }
}

PRINTF_LIKE(1) static const char *ask(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(tmux.commands, format, arguments);
    va_end(arguments);
    fputc('\n', tmux.commands);
    fflush(tmux.commands);
    return read_answer();
}

/* The server ends with its only client, which first waits for all its news to be read. */
static void stop_tmux(void)
{
    fclose(tmux.commands);
    while (fgetc(tmux.answers) != EOF)
        continue;
    fclose(tmux.answers);
    waitpid(tmux.client, NULL, 0);
}

static void open_pipe(int ends[2])
{
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void start_tmux(void)
{
    int down[2];
    int up[2];
    open_pipe(down);
    open_pipe(up);
    tmux.client = fork();
    if (tmux.client == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        execlp("tmux", "tmux", "-u", "-C", "-S", "tmux.socket", "-f", "/dev/null", "new-session",
               "cat", "-", (char *)NULL);
        _exit(127);
    }
    close(down[0]);
    close(up[1]);
    tmux.commands = fdopen(down[1], "w");
    tmux.answers = fdopen(up[0], "r");
    atexit(stop_tmux);
    read_answer();
    ask("set-option -s exit-unattached on");
    ask("set-option -g status off");
}

void screen_start(const char *term, const char *format, ...)
{
    char folder[PATH_MAX];
    assert_non_null(getcwd(folder, sizeof folder));
    unlink("window.sh"); /* The last window's shell may still be reading it. */
    FILE *script = fopen("window.sh", "w");
    assert_non_null(script);
    fprintf(script, "export TERM=%s HOME='%s' XDG_DATA_HOME='%s' XDG_CONFIG_HOME='%s' PATH='%s'\n",
            term, folder, getenv("XDG_DATA_HOME"), getenv("XDG_CONFIG_HOME"), getenv("PATH"));
    va_list arguments;
    va_start(arguments, format);
    vfprintf(script, format, arguments);
    va_end(arguments);
    fputs("\necho \"[exit $?]\"; while read -r line; do :; done\n", script);
    assert_int_equal(fclose(script), 0);

    if (tmux.client == 0)
        start_tmux();
    screen_resize((Size){80, 24});
    ask("new-window -k -t :0 -c '%s' /bin/sh window.sh", folder);
}

void screen_play(const char *format, ...)
{
    char options[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(options, sizeof options, format, arguments);
    va_end(arguments);
    screen_start("tmux-256color", "stairwell %s", options);
    AWAIT(turn() >= 0);
}

void screen_type(const char *keys)
{
    fputs("send-keys -H", tmux.commands);
    for (; *keys != '\0'; keys++)
        fprintf(tmux.commands, " %x", (unsigned char)*keys);
    ask(" ");
}

void screen_resize(Size size)
{
    ask("refresh-client -C %d,%d", size.width, size.height);
}

void screen_settle(void)
{
    screen_type("x");
    AWAIT(says(SAY_DO_NEXT));
    screen_type("x");
    AWAIT(!says(SAY_DO_NEXT) && cursor_is_on("@"));
}

void screen_leave(const char *keys)
{
    screen_type(keys);
    AWAIT(shows("[exit "));
    assert_contains(tmux.text, "[exit 0]");
}

static void look(void)
{
    snprintf(tmux.text, sizeof tmux.text, "%s",
             ask("capture-pane -p ; display-message -p '#{cursor_x} #{cursor_y}'"));
    char *rest = NULL;
    tmux.cursor.x = (int)strtol(read_answer(), &rest, 10);
    tmux.cursor.y = (int)strtol(rest, NULL, 10);
}

void screen_begin_wait(void)
{
    tmux.deadline = milliseconds_now() + PATIENCE_MS;
    look();
}

void screen_wait_on(const char *condition, const char *file, int line)
{
    if (milliseconds_now() > tmux.deadline) {
        fputs(tmux.text, stderr);
        fail_msg("%s:%d: waited in vain for %s on the screen above, with the cursor at %d,%d", file,
                 line, condition, tmux.cursor.x, tmux.cursor.y);
    }
    poll(&(struct pollfd){fileno(tmux.answers), POLLIN, 0}, 1, LOOK_AGAIN_MS);
    look();
}

const char *screen_text(void)
{
    return tmux.text;
}

bool shows(const char *text)
{
    return strstr(tmux.text, text) != NULL;
}

bool says(Phrase id)
{
    static char flowing[SCREEN_BYTES];
    for (size_t i = 0; i == 0 || tmux.text[i - 1] != '\0'; i++)
        flowing[i] = (char)(tmux.text[i] == '\n' ? ' ' : tmux.text[i]);
    const Text words = words_of(id);
    return strstr(flowing, words.at) != NULL;
}

static Point place_at(const char *found)
{
    Point place = {0, 0};
    for (const char *at = tmux.text; at < found; at += text_first(at).bytes)
        place = *at == '\n' ? (Point){0, place.y + 1}
                            : (Point){place.x + text_first(at).columns, place.y};
    return place;
}

const char *last_of(const char *text, const char *part)
{
    const char *last = NULL;
    for (; (text = strstr(text, part)) != NULL; text++)
        last = text;
    return last;
}

Point place_of(const char *text)
{
    const char *found = last_of(tmux.text, text);
    return found != NULL ? place_at(found) : (Point){-1, -1};
}

Point cursor(void)
{
    return tmux.cursor;
}

bool cursor_is_on(const char *text)
{
    for (const char *found = tmux.text; (found = strstr(found, text)) != NULL; found++)
        if (point_equal(place_at(found), tmux.cursor))
            return true;
    return false;
}

int turn(void)
{
    const char *status = strstr(tmux.text, " HP ");
    const char *label = status != NULL ? strstr(status, " Turn ") : NULL;
    /* A frame may have arrived in part. */
    const bool whole = label != NULL && strstr(label, " Seed ") != NULL;
    return whole ? (int)strtol(label + strlen(" Turn "), NULL, 10) : -1;
}

Text words_of(Phrase id)
{
    Text longest = {""};
    for (const char *rest = phrase(id); *rest != '\0';) {
        const size_t length = strcspn(rest, "{");
        if (length > strlen(longest.at))
            snprintf(longest.at, sizeof longest.at, "%.*s", (int)length, rest);
        rest += length;
        rest += *rest == '{' ? strcspn(rest, "}") + 1 : 0;
    }
    const Text words = text_of(text_trim(longest.at));
    assert_true(strlen(words.at) >= 3);
    return words;
}
