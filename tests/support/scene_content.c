/* The content of scenes: a monster for each trick, and an item for each trait and effect. */
#include "support/scene.h"

#include <stdio.h>

/* Each has 20 hit points, never misses, does 4 damage and is worth 1 experience. */
#define MONSTER(id, glyph, keys) \
    "[" id "]\nglyph = " glyph "\nhp = 20\ndamage = 4\naccuracy = 200\nxp = 1\n" keys "\n"

#define ITEM(id, class, keys) "[" id "]\nclass = " class "\n" keys "\n"

/* clang-format off */
static char monsters[] =
    MONSTER("rat", "r", "")
    MONSTER("post", "x", "speed = 1") /* Stands still for its first 99 turns. */
    MONSTER("weasel", "w", "speed = 200")
    MONSTER("jackal", "j", "trick = pack\npower = 3")
    MONSTER("bat", "b", "trick = erratic\nchance = 100")
    MONSTER("kobold", "k", "trick = shoots\npower = 5")
    MONSTER("ogre", "O", "trick = smashes\npower = 200")
    MONSTER("drake", "D", "trick = breathes\npower = 200")
    MONSTER("warden", "W", "trick = quakes\npower = 200")
    MONSTER("jelly", "J", "trick = splits")
    MONSTER("monkey", "m", "trick = steals")
    MONSTER("slug", "a", "trick = corrodes")
    MONSTER("puffball", "p", "trick = explodes")
    MONSTER("toad", "t", "trick = pulls\npower = 5")
    MONSTER("minotaur", "M", "trick = pushes\npower = 2")
    MONSTER("necromancer", "N", "trick = summons\nsummons = post\npower = 2")
    MONSTER("golem", "G", "trick = guards")
    MONSTER("spider", "s", "trick = holds\nturns = 3")
    MONSTER("grub", "g", "trick = eats_food\npower = 50")
    MONSTER("bear", "B", "trick = shuns_corridors")
    MONSTER("viper", "v", "trick = inflicts\ncondition = poisoned\nturns = 3")
    MONSTER("troll", "T", "trick = regenerates\npower = 2")
    MONSTER("vampire", "V", "trick = drains")
    MONSTER("crow", "c", "trick = flies")
    MONSTER("beetle", "e", "trick = trails_fire")
    MONSTER("shambler", "Y", "trick = sows")
    MONSTER("archer", "X", "trick = snipes")
    MONSTER("goblin", "o", "trick = reaches")
    MONSTER("lynx", "L", "trick = pounces")
    MONSTER("witch", "H", "trick = hexes\ncondition = slowed")
    MONSTER("harpy", "A", "trick = gusts\nchance = 100")
    MONSTER("eel", "E", "trick = shocks")
    MONSTER("hound", "d", "trick = howls\npower = 6")
    MONSTER("shaman", "S", "trick = heals")
    MONSTER("giant", "I", "trick = hurls")
    MONSTER("badger", "u", "trick = brawls\nchance = 100")
    MONSTER("dervish", "Q", "trick = whirls")
    MONSTER("bombardier", "y", "trick = lobs")
    MONSTER("boar", "q", "trick = charges")
    MONSTER("lurker", "l", "trick = drags")
    MONSTER("sprite", "n", "trick = trades")
    MONSTER("berserker", "U", "trick = rages")
    MONSTER("imp", "i", "trick = blinks\npower = 4");

static char items[] =
    ITEM("sword", "weapon", "damage = 6")
    ITEM("dagger", "weapon", "damage = 6\ntrait = stab\npower = 3")
    ITEM("spear", "weapon", "damage = 6\ntrait = pierce")
    ITEM("axe", "weapon", "damage = 6\ntrait = sweep")
    ITEM("maul", "weapon", "damage = 6\ntrait = knockback\npower = 100")
    ITEM("sickle", "weapon", "damage = 20\ntrait = leech\npower = 3")
    ITEM("mail", "armour", "armour = 50")
    ITEM("leather", "armour", "trait = rustproof")
    ITEM("cloak", "armour", "trait = stealth")
    ITEM("thorns", "armour", "trait = thorns\npower = 3")
    ITEM("hide", "armour", "trait = mending")
    ITEM("bread", "food", "food = 500")
    ITEM("healing", "potion", "effect = heal\npower = 50")
    ITEM("life", "potion", "effect = vigour\npower = 5")
    ITEM("brew", "potion", "effect = condition\ncondition = hasted\nturns = 4")
    ITEM("fire", "potion", "effect = blast\ndamage = 7")
    ITEM("teleport", "scroll", "effect = teleport")
    ITEM("mapping", "scroll", "effect = map")
    ITEM("light", "scroll", "effect = light")
    ITEM("insight", "scroll", "effect = identify")
    ITEM("sharpening", "scroll", "effect = sharpen")
    ITEM("hardening", "scroll", "effect = harden")
    ITEM("descent", "scroll", "effect = descend")
    ITEM("thunder", "scroll", "effect = harm\nreach = view\ndamage = 7")
    ITEM("lightning", "wand", "effect = harm\nreach = line\ndamage = 7")
    ITEM("force", "wand", "effect = push\npower = 3\ndamage = 7")
    ITEM("banishment", "wand", "effect = teleport")
    ITEM("exchange", "wand", "effect = swap")
    ITEM("blinking", "wand", "effect = blink")
    ITEM("dart", "missile", "damage = 3")
    ITEM("net", "missile", "effect = condition\ncondition = held\nturns = 3")
    ITEM("firepot", "missile", "effect = ignite")
    ITEM("gold", "gold", "count = 10")
    ITEM("lantern", "prize", "");
/* clang-format on */

/* The hero neither heals nor grows unless a test waits for it or changes these. */
static const char HERO_SECTION[] =
    "[hero]\nhp = 60\nhp_per_level = 10\naccuracy = 200\naccuracy_per_level = 0\ndamage = 5\n"
    "levels_per_damage = 99\nlevel_xp = 100\nheal_turns = 9999\nfood = 1000\nmax_food = 2000\n";

/* The ground is the built-in one, but what it takes does not move with the balance. */
static void fix_ground_damage(Content *content)
{
    static const Range DAMAGE[UINT8_MAX + 1] = {
        [':'] = {5, 8}, ['='] = {9, 12}, ['_'] = {5, 8}, ['^'] = {3, 4}};
    for (int id = 0; id < content->ground_end; id++)
        content->grounds[id].damage = DAMAGE[(uint8_t)content->grounds[id].glyph];
}

const Content *scene_content(void)
{
    static Content *content;
    if (content != NULL)
        return content;
    char floors[2048];
    char *end = floors + sprintf(floors, "%s", HERO_SECTION);
    for (int stretch = 1; stretch <= STRETCH_COUNT; stretch++)
        end += sprintf(end, "[stretch %d]\nname = Stage\n", stretch);
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        end += sprintf(end, "[floor %d]\nlayouts = streets\n", depth);
    Error error;
    content = content_load(
        &(DataTexts){
            .texts = {[DATA_MONSTERS] = monsters, [DATA_ITEMS] = items, [DATA_FLOORS] = floors}},
        ABILITIES, "scene", &error);
    if (content == NULL)
        fail_msg("%s", error.text);
    else
        fix_ground_damage(content);
    return content;
}
