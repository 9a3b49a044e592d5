/* The messages. Those of one moment run on together, the newest at the bottom. */
#include "base/text.h"
#include "board.h"

/* Some of the messages of one moment. */
typedef struct {
    Range ages;
    bool left_out[LOG_CAPACITY];
} Bulletin;

static Bulletin bulletin_from(const Log *log, int age)
{
    Bulletin bulletin = {.ages = {age, age}};
    while (bulletin.ages.max + 1 < log_count(log) &&
           log_recent(log, bulletin.ages.max + 1)->moment == log_recent(log, age)->moment)
        bulletin.ages.max++;
    return bulletin;
}

static bool has_news(const Log *log)
{
    return log_count(log) > 0 && log_recent(log, 0)->moment == log->moment;
}

static void write_bulletin(Pen *pen, const Log *log, const Bulletin *bulletin)
{
    for (int age = bulletin->ages.max; age >= bulletin->ages.min; age--) {
        if (bulletin->left_out[age])
            continue;
        const Message *message = log_recent(log, age);
        const Text text = message_text(message);
        pen_flow(pen, text.at, message->moment == log->moment ? tone_style(message->tone) : FAINT);
    }
}

static int bulletin_rows(const Log *log, const Bulletin *bulletin, int width)
{
    Pen pen = pen_measuring(width);
    write_bulletin(&pen, log, bulletin);
    return pen_rows(&pen);
}

typedef enum { RANK_LASTING, RANK_WARNING, RANK_TONED, RANK_PLAIN, RANK_COUNT } Rank;

static Rank rank_of(const Message *message)
{
    if (message->lasting)
        return RANK_LASTING;
    if (message->tone == TONE_WARNING || message->tone == TONE_HEADING)
        return RANK_WARNING;
    return message->tone != TONE_PLAIN ? RANK_TONED : RANK_PLAIN;
}

static bool fits_with(const Log *log, const Bulletin *news, Rect pane, int spare_columns)
{
    Pen pen = pen_measuring(pane.w);
    write_bulletin(&pen, log, news);
    return pen_rows(&pen) < pane.h ||
           (pen_rows(&pen) == pane.h && pen.at.x > 0 && pen.at.x + spare_columns <= pane.w);
}

/* There is never a "--More--": lesser messages give way to the others, and older to newer. */
static void keep_what_fits(const Log *log, Bulletin *news, Rect pane, int spare_columns)
{
    for (int age = 0; age <= news->ages.max; age++)
        news->left_out[age] = true;
    bool any = false;
    for (Rank rank = RANK_LASTING; rank < RANK_COUNT; rank++) {
        for (int age = 0; age <= news->ages.max; age++) {
            if (rank_of(log_recent(log, age)) != rank)
                continue;
            news->left_out[age] = false;
            news->left_out[age] = any && !fits_with(log, news, pane, spare_columns);
            any = true;
        }
    }
}

/* The pane's last columns say that there is more. */
static void draw_cut_news(const Board *board, Canvas *canvas, Bulletin *news)
{
    const Rect pane = board->panes.messages;
    const Key key = board_key(board, ACTION_MESSAGES);
    const KeyLabel label = key_label(key);
    const Text sign = key != K_NONE ? SAY(DO_MESSAGES, .key = label.at) : SAY_PLAIN(MORE_MESSAGES);
    const int columns = text_columns(sign.at);
    keep_what_fits(board->log, news, pane, columns + 1);
    Pen pen = pen_in(canvas, pane);
    write_bulletin(&pen, board->log, news);
    pen.at = (Point){pane.w - columns - 1, pane.h - 1};
    pen_write(&pen, " ", PLAIN);
    pen_button(&pen, columns, key);
    pen_write(&pen, sign.at, (Style){COLOUR_CYAN, EMPHASIS_REVERSE});
}

void draw_messages(const Board *board, Canvas *canvas)
{
    const Log *log = board->log;
    const Rect pane = board->panes.messages;
    int top = pane.h;
    for (int age = 0; age < log_count(log) && top > 0;) {
        Bulletin bulletin = bulletin_from(log, age);
        int rows = bulletin_rows(log, &bulletin, pane.w);
        if (age == 0 && rows > pane.h) {
            draw_cut_news(board, canvas, &bulletin);
            return;
        }
        /* The tail of an old sentence would only puzzle. */
        const bool cut = rows > top;
        for (; rows > top; rows = bulletin_rows(log, &bulletin, pane.w))
            bulletin.ages.max--;
        write_bulletin(&(Pen){canvas, pane, {0, top - rows}}, log, &bulletin);
        top = cut ? 0 : top - rows;
        age = bulletin.ages.max + 1;
    }
}

bool news_has_room(const Log *log, Rect pane, const char *text)
{
    if (!has_news(log))
        return true;
    const Bulletin news = bulletin_from(log, 0);
    Pen pen = pen_measuring(pane.w);
    write_bulletin(&pen, log, &news);
    pen_flow(&pen, text, PLAIN);
    return pen_rows(&pen) <= pane.h;
}
