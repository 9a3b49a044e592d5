#include "view/command_words.h"

#include "view/wording.h"

static bool has_twin(const View *view, const SeenCreature *monster)
{
    for (const SeenCreature *other = view->monsters; other < view->monsters + view->monster_count;
         other++)
        if (other != monster && other->species == monster->species)
            return true;
    return false;
}

/* A monster, with its place if the name alone would not do; or else a cell. */
static Text target_text(const View *view, Point p)
{
    const SeenCreature *monster = view_monster_at(view, p);
    const Text where = describe_offset(view, p);
    if (monster == NULL)
        return SAY(TARGET_CELL, .where = where.at);
    return text_fill(phrase(has_twin(view, monster) ? SAY_TARGET_TWIN : SAY_TARGET_MONSTER),
                     (Blanks){.monster = view_species(view, monster)->name, .where = where.at});
}

static Phrase use_of(const SeenItem *item)
{
    if (class_is_gear(item->class) && item->worn)
        return SAY_ADVICE_TAKE_OFF;
    if (class_is_gear(item->class))
        return item->class == CLASS_WEAPON ? SAY_ADVICE_WIELD : SAY_ADVICE_WEAR;
    if (item->class == CLASS_FOOD)
        return SAY_ADVICE_EAT;
    return item->class == CLASS_POTION ? SAY_ADVICE_DRINK : SAY_ADVICE_READ;
}

/* Two pieces of gear may differ only in their bonus. */
static Text item_text(const View *view, const SeenItem *item)
{
    return class_is_gear(item->class) ? item_label(view->content, item)
                                      : text_of(item_noun(view->content, item));
}

Text describe_command(const View *view, Command command)
{
    static const Phrase FORMS[] = {
        [COMMAND_MOVE] = SAY_ADVICE_ATTACK,     [COMMAND_WAIT] = SAY_ADVICE_WAIT,
        [COMMAND_DESCEND] = SAY_ADVICE_DESCEND, [COMMAND_PICK_UP] = SAY_ADVICE_PICK_UP,
        [COMMAND_DROP] = SAY_ADVICE_DROP,       [COMMAND_THROW] = SAY_ADVICE_THROW,
        [COMMAND_ZAP] = SAY_ADVICE_ZAP,         [COMMAND_EAT] = SAY_ADVICE_EAT_HERE,
        [COMMAND_SWAP] = SAY_ADVICE_SWAP,       [COMMAND_SHOVE] = SAY_ADVICE_SHOVE,
        [COMMAND_GIVE_UP] = SAY_ADVICE_GIVE_UP};
    const SeenItem *item = &view->pack[command.slot];
    const SeenLoot *underfoot = view_loot_at(view, view->hero.at);
    const bool aimed = command.kind == COMMAND_THROW || command.kind == COMMAND_ZAP;
    const Point to = aimed ? command.target : point_step(view->hero.at, command.direction);
    if (command.kind == COMMAND_MOVE && view_monster_at(view, to) == NULL)
        return SAY(ADVICE_STEP, .where = DIRECTION_WORDING[command.direction]);

    const Text target = target_text(view, to);
    const Text held = item->count > 0 ? item_text(view, item) : text_of("");
    const Text lying = underfoot != NULL ? item_text(view, &underfoot->item) : text_of("");
    return text_fill(phrase(command.kind == COMMAND_USE ? use_of(item) : FORMS[command.kind]),
                     (Blanks){.item = held.at, .other = lying.at, .text = target.at});
}
