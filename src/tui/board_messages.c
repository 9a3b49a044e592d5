/* The messages. Those of one moment run on together, the newest at the bottom. */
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

/* There is never a "--More--": ordinary messages give way to the others, and older to newer. */
static void keep_what_fits(const Log *log, Bulletin *news, Rect pane)
{
    for (int age = 0; age <= news->ages.max; age++)
        news->left_out[age] = true;
    bool any = false;
    for (int plain = false; plain <= true; plain++) {
        for (int age = 0; age <= news->ages.max; age++) {
            if ((log_recent(log, age)->tone == TONE_PLAIN) != plain)
                continue;
            news->left_out[age] = false;
            news->left_out[age] = any && bulletin_rows(log, news, pane.w) > pane.h;
            any = true;
        }
    }
}

bool draw_messages(const Log *log, Canvas *canvas, Rect pane)
{
    bool whole = true;
    int top = pane.h;
    for (int age = 0; age < log_count(log) && top > 0;) {
        Bulletin bulletin = bulletin_from(log, age);
        int rows = bulletin_rows(log, &bulletin, pane.w);
        if (age == 0 && rows > pane.h && has_news(log)) {
            whole = false;
            keep_what_fits(log, &bulletin, pane);
            rows = pane.h;
        }
        /* The tail of an old sentence would only puzzle. */
        const bool cut = rows > top;
        for (; rows > top; rows = bulletin_rows(log, &bulletin, pane.w))
            bulletin.ages.max--;
        write_bulletin(&(Pen){canvas, pane, {0, top - rows}}, log, &bulletin);
        top = cut ? 0 : top - rows;
        age = bulletin.ages.max + 1;
    }
    return whole;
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
