/* The pack, and what can be done with each thing in it. */
#include "cursor.h"
#include "menu.h"
#include "pager.h"
#include "session.h"
#include "view/foresight.h"

enum { EAT_HERE = PACK_SLOTS, READ_RELICS };

static const ItemClass PACK_ORDER[CLASS_COUNT] = {
    CLASS_WEAPON, CLASS_ARMOUR,  CLASS_FOOD, CLASS_POTION, CLASS_SCROLL,
    CLASS_WAND,   CLASS_MISSILE, CLASS_GOLD, CLASS_PRIZE,  CLASS_RELIC};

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

/* Class by class. */
static void add_slots(Menu *menu, const View *view, const ItemClass order[CLASS_COUNT])
{
    for (int i = 0; i < CLASS_COUNT; i++)
        for (int slot = 0; slot < PACK_SLOTS; slot++)
            if (view->pack[slot].count > 0 && view->pack[slot].class == order[i])
                add_slot(menu, view, slot);
}

/* Whether Enter alone may pick it to be thrown: not if it is worn, or of more use to the hero. */
static bool is_ammunition(const View *view, const SeenItem *item)
{
    const Gist gist = kind_gist(&view->content->kinds[item->kind]);
    if (item->class == CLASS_POTION)
        return gist != GIST_HEALS && gist != GIST_STRENGTHENS && gist != GIST_IMPROVES;
    return item->class == CLASS_MISSILE || item->class == CLASS_WAND ||
           (item->class == CLASS_WEAPON && !item->worn);
}

static void add_relics(Menu *menu, const View *view)
{
    Text names = {""};
    for (int i = 0; i < MAX_RELICS && view->relics[i] != NO_KIND; i++)
        text_add_to_list(&names, view->content->kinds[view->relics[i]].name);
    MenuRow *row = menu_add(menu, class_glyph(CLASS_RELIC), SAY_PLAIN(RELICS_TITLE), READ_RELICS);
    page_add(&row->about, TONE_PLAIN, names);
}

static void show_relics(Session *session)
{
    Page page = {0};
    describe_relics(&session->view, &page);
    show_page(session->ui, SAY_RELICS_TITLE, page, false);
}

static int choose_slot(Session *session, Phrase title, const ItemClass order[CLASS_COUNT],
                       bool to_throw)
{
    const View *view = &session->view;
    Menu menu = {.first = to_throw ? NO_CHOICE : 0};
    add_slots(&menu, view, order);
    for (int row = 0; row < menu.count && menu.first == NO_CHOICE; row++)
        if (is_ammunition(view, &view->pack[menu.rows[row].value]))
            menu.first = row;
    menu.title = text_fill(phrase(title), (Blanks){.n = menu.count, .m = PACK_SLOTS});
    if (!to_throw && view->relics[0] != NO_KIND)
        add_relics(&menu, view);
    if (menu.count > 0)
        return menu_choose(session->ui, &session->board, &menu);
    session_say(session, TONE_PLAIN, SAY_PLAIN(PACK_EMPTY));
    return NO_CHOICE;
}

static void carry_out(Session *session, CommandKind kind, int slot)
{
    Command command = {.kind = kind, .slot = slot};
    const bool needs_aim = kind == COMMAND_THROW || kind == COMMAND_ZAP;
    if (!needs_aim || aim(session->ui, &session->board, &command))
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
    for (int slot; (slot = choose_slot(session, SAY_PACK_TITLE, PACK_ORDER, false)) != NO_CHOICE;) {
        if (slot == READ_RELICS) {
            show_relics(session);
            continue;
        }
        const int use = choose_use(session, slot);
        if (use != NO_CHOICE) {
            carry_out(session, (CommandKind)use, slot);
            return;
        }
    }
}

void pick_up_or_swap(Session *session)
{
    const View *view = &session->view;
    const SeenLoot *loot = view_loot_at(view, view->hero.at);
    const Command pick_up = {.kind = COMMAND_PICK_UP};
    const Command eat = {.kind = COMMAND_EAT};
    if (loot == NULL || loot->fits || loot->price > view->gold || foresee_allowed(view, pick_up)) {
        session_play(session, pick_up);
        return;
    }
    const Text label = item_label(view->content, &loot->item);
    const Text wanted = loot->price > 0 ? SAY(PRICED, .item = label.at, .n = loot->price) : label;
    Menu menu = {.title = SAY(SWAP_TITLE, .item = wanted.at), .first = NO_CHOICE};
    if (foresee_allowed(view, eat)) {
        menu_add(&menu, 'u', SAY_PLAIN(MENU_EAT_HERE), EAT_HERE);
        menu.first = 0;
    }
    add_slots(&menu, view, PACK_ORDER);
    const int slot = menu_choose(session->ui, &session->board, &menu);
    if (slot != NO_CHOICE)
        session_play(session, slot == EAT_HERE ? eat : (Command){COMMAND_SWAP, .slot = slot});
}

void choose_missile(Session *session)
{
    static const ItemClass ORDER[CLASS_COUNT] = {
        CLASS_MISSILE, CLASS_WAND,   CLASS_POTION, CLASS_WEAPON, CLASS_ARMOUR,
        CLASS_FOOD,    CLASS_SCROLL, CLASS_GOLD,   CLASS_PRIZE,  CLASS_RELIC};
    const int slot = choose_slot(session, SAY_THROW_TITLE, ORDER, true);
    if (slot != NO_CHOICE)
        carry_out(session,
                  session->view.pack[slot].class == CLASS_WAND ? COMMAND_ZAP : COMMAND_THROW, slot);
}
