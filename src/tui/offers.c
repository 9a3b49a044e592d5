#include "offers.h"

#include "base/text.h"

#include <assert.h>
#include <string.h>

void offer(Offers *offers, Phrase phrase, Key key)
{
    assert(offers->count < COUNT_OF(offers->at));
    if (key != K_NONE)
        offers->at[offers->count++] = (Offer){phrase, key};
}

void offer_arrows(Offers *offers, const Settings *settings)
{
    offer(offers, SAY_DO_MOVE,
          settings_arrows_move(settings, ORTHOGONAL_COUNT) ? NO_BUTTON : K_NONE);
}

static Text offer_text(Offer offer)
{
    const KeyLabel key = key_label(max_int(offer.key, K_NONE));
    return text_fill(phrase(offer.phrase), (Blanks){.key = key.at});
}

static void write_offer(Pen *pen, Offer offer, const Text *text, int columns)
{
    const char *template = phrase(offer.phrase);
    const char *blank = strstr(template, "{key}");
    Pen key_pen = *pen;
    pen_button(pen, columns, max_int(offer.key, K_NONE));
    pen_write(pen, text->at, PLAIN);
    pen->at.x += OFFER_GAP;
    if (blank != NULL) {
        const KeyLabel key = key_label(offer.key);
        key_pen.at.x += text_columns(template) - text_columns(blank);
        pen_write(&key_pen, key.at, KEY_STYLE);
    }
}

void offers_draw(const Offers *offers, Canvas *canvas, const char *lead, Style lead_style)
{
    const Rect row = {0, canvas->size.height - 1, canvas->size.width, 1};
    Pen pen = pen_in(canvas, row);
    pen_write_within(&pen, lead, row.w, lead_style);
    pen.at.x += pen.at.x > 0 ? OFFER_GAP : 0;
    if (offers->count == 0)
        return;

    const Offer last = offers->at[offers->count - 1];
    const Text last_text = offer_text(last);
    const int last_columns = text_columns(last_text.at);
    for (int i = 0; i < offers->count - 1; i++) {
        const Text text = offer_text(offers->at[i]);
        const int columns = text_columns(text.at);
        if (pen.at.x + columns + OFFER_GAP + last_columns <= row.w)
            write_offer(&pen, offers->at[i], &text, columns);
    }
    if (pen.at.x + last_columns <= row.w)
        write_offer(&pen, last, &last_text, last_columns);
}

void offers_draw_help(const Settings *settings, Canvas *canvas, const char *lead)
{
    Offers offers = {0};
    offer(&offers, SAY_DO_HELP, settings_key(settings, ACTION_HELP));
    offers_draw(&offers, canvas, lead, FAINT);
}
