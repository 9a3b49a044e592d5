/* The pack, and what can be done with each thing in it. */
#include "cursor.h"
#include "menu.h"
#include "session.h"

static Text slot_label(const View *view, const SeenItem *item)
{
    const Text label = item_label(view->content, item);
    return item->worn ? SAY(WORN, .item = label.at) : label;
}

/* A slot keeps its letter in every menu. */
static void add_slot(Menu *menu, const View *view, int slot)
{
    const SeenItem *item = &view->pack[slot];
    MenuRow *row = menu_add(menu, 'a' + slot, slot_label(view, item), slot);
    row->glyph = class_glyph(item->class);
    row->colour = item_colour(view->content, item);
    describe_item(view, item, &row->about);
}

/* Lists the slots class by class. */
static int choose_slot(Session *session, Phrase title, const ItemClass order[CLASS_COUNT])
{
    const View *view = &session->view;
    Menu menu = {0};
    for (int i = 0; i < CLASS_COUNT; i++)
        for (int slot = 0; slot < PACK_SLOTS; slot++)
            if (view->pack[slot].count > 0 && view->pack[slot].class == order[i])
                add_slot(&menu, view, slot);
    menu.title = text_fill(phrase(title), (Blanks){.n = menu.count, .m = PACK_SLOTS});
    if (menu.count > 0)
        return menu_choose(session->ui, &session->board, &menu);
    session_say(session, TONE_PLAIN, SAY_PLAIN(PACK_EMPTY));
    return NO_CHOICE;
}

static void carry_out(Session *session, CommandKind kind, int slot)
{
    Command command = {.kind = kind, .slot = slot};
    const bool needs_aim = kind == COMMAND_THROW || kind == COMMAND_ZAP;
    if (!needs_aim || aim(session->ui, &session->board, slot, &command.target))
        session_play(session, command);
}

static int choose_use(Session *session, int slot)
{
    static const Phrase USES[CLASS_COUNT] = {[CLASS_WEAPON] = SAY_MENU_WIELD,
                                             [CLASS_ARMOUR] = SAY_MENU_WEAR,
                                             [CLASS_FOOD] = SAY_MENU_EAT,
                                             [CLASS_POTION] = SAY_MENU_DRINK,
                                             [CLASS_SCROLL] = SAY_MENU_READ};
    const SeenItem *item = &session->view.pack[slot];
    Menu menu = {.title = slot_label(&session->view, item)};
    if (class_is_usable(item->class))
        menu_add(&menu, 'u', text_of(phrase(item->worn ? SAY_MENU_TAKE_OFF : USES[item->class])),
                 COMMAND_USE);
    if (item->class == CLASS_WAND)
        menu_add(&menu, 'u', SAY_PLAIN(MENU_ZAP), COMMAND_ZAP);
    else
        menu_add(&menu, 't', SAY_PLAIN(MENU_THROW), COMMAND_THROW);
    menu_add(&menu, 'd', SAY_PLAIN(MENU_DROP), COMMAND_DROP);
    for (int i = 0; i < menu.count; i++)
        describe_item(&session->view, item, &menu.rows[i].about);
    return menu_choose(session->ui, &session->board, &menu);
}

void open_pack(Session *session)
{
    static const ItemClass ORDER[CLASS_COUNT] = {
        CLASS_WEAPON, CLASS_ARMOUR,  CLASS_FOOD, CLASS_POTION, CLASS_SCROLL,
        CLASS_WAND,   CLASS_MISSILE, CLASS_GOLD, CLASS_PRIZE,  CLASS_RELIC};
    for (int slot; (slot = choose_slot(session, SAY_PACK_TITLE, ORDER)) != NO_CHOICE;) {
        const int use = choose_use(session, slot);
        if (use != NO_CHOICE) {
            carry_out(session, (CommandKind)use, slot);
            return;
        }
    }
}

void choose_missile(Session *session)
{
    static const ItemClass ORDER[CLASS_COUNT] = {
        CLASS_MISSILE, CLASS_WAND,   CLASS_POTION, CLASS_WEAPON, CLASS_ARMOUR,
        CLASS_FOOD,    CLASS_SCROLL, CLASS_GOLD,   CLASS_PRIZE,  CLASS_RELIC};
    const int slot = choose_slot(session, SAY_THROW_TITLE, ORDER);
    if (slot != NO_CHOICE)
        carry_out(session,
                  session->view.pack[slot].class == CLASS_WAND ? COMMAND_ZAP : COMMAND_THROW, slot);
}
