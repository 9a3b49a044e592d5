/* A whole screen of text that scrolls. */
#pragma once

#include "ui.h"
#include "view/log.h"

typedef struct {
    const char *title;
    void (*write)(Pen *pen, const void *context); /* Called again for each frame. */
    const void *context;
    bool from_end;
} Pager;

/* Any key that does not scroll closes it, and is returned. */
Input pager_show(Ui *ui, Pager pager);

/* Frees the page. */
void show_page(Ui *ui, Phrase title, Page page, bool from_end);

/* Adds the last messages, oldest first, each with its turn. */
void page_add_messages(Page *page, const Log *log, int most);

void show_messages(Ui *ui, const Log *log);

/* After an empty line. */
void page_add_heading(Page *page, Phrase heading);
