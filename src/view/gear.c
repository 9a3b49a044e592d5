#include "view/gear.h"

bool gear_is_spare(const View *view, const SeenItem *item)
{
    for (const SeenItem *other = view->pack; other < view->pack + PACK_SLOTS; other++)
        if (other != item && other->count > 0 && other->kind == item->kind &&
            other->bonus >= item->bonus)
            return item->count > 0 && class_is_gear(item->class);
    return false;
}

/* `gear` is NULL for bare hands or no armour. */
static int strength(const View *view, ItemClass class, const SeenItem *gear)
{
    const ItemKind *kind = &view->content->kinds[gear != NULL ? gear->kind : NO_KIND];
    if (class == CLASS_ARMOUR)
        return gear != NULL ? armour_percent(kind, gear->bonus) : 0;
    const Range damage =
        gear != NULL ? weapon_damage(kind, gear->bonus) : view->content->hero.damage;
    return damage.min + damage.max;
}

bool gear_is_better(const View *view, const SeenItem *item)
{
    return item->count > 0 && class_is_gear(item->class) &&
           strength(view, item->class, item) >
               strength(view, item->class, view_worn(view, item->class));
}
