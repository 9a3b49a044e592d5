#include "view/wording.h"

#include <stddef.h>

const char *phrase(Phrase id)
{
    static const char *const TEMPLATES[PHRASE_COUNT] = {
#define PHRASE(id, template) template,
#include "view/phrases.def"
#undef PHRASE
    };
    return TEMPLATES[id];
}

/* {n} is the event's amount. {text} is the stretch's name on arrival, and an item's look when it
 * is learned. */
const Telling EVENT_WORDING[EVENT_KIND_COUNT] = {
    [EVENT_TWIST] = {TONE_HEADING, "It is {text}.", .lasting = true},
    [EVENT_ARRIVES] = {TONE_HEADING, .usual = "Floor {n}: the {text}.", .lasting = true},
    [EVENT_HOUSE_SEEN] = {TONE_WARNING, .usual = "A monster house! They sleep until you enter."},
    [EVENT_HOUSE_WAKES] = {TONE_BAD, .usual = "The monster house wakes!", .lasting = true},
    [EVENT_TAKES_PRIZE] = {TONE_GOOD, .usual = "You take the {item}! Its light wakes the floor.",
                           .lasting = true},
    [EVENT_WINS] = {TONE_GOOD, .usual = "You are out!"},
    [EVENT_GIVES_UP] = {TONE_PLAIN, .usual = "You give up."},

    [EVENT_HITS] = {TONE_PLAIN, .usual = "The {monster} is hit ({n}).",
                    "You hit the {monster} ({n}).", "The {other} hits the {monster} ({n}).",
                    "The {monster} hits you ({n}).", TONE_BAD},
    [EVENT_AMBUSHES] = {TONE_GOOD, .usual = "You catch the {monster} off guard ({n})."},
    [EVENT_SHOOTS] = {TONE_PLAIN, .usual = "The {monster} is shot ({n}).",
                      .on_hero = "The {monster} shoots you ({n}).", TONE_BAD},
    [EVENT_MISSES] = {TONE_PLAIN, .usual = "The {monster} dodges.", "You miss the {monster}.",
                      "The {other} misses the {monster}.", "The {monster} misses you.", TONE_PLAIN},
    [EVENT_HURT] = {TONE_PLAIN, .usual = "The {monster} is hurt ({n}).",
                    .on_hero = "You are hurt ({n}).", TONE_BAD},
    [EVENT_SLAMMED] = {TONE_PLAIN, .usual = "The {monster} is slammed to a stop ({n}).",
                       .on_hero = "You are slammed to a stop ({n}).", TONE_BAD},
    [EVENT_PUSHED] = {TONE_PLAIN, .usual = "The {monster} is thrown back.",
                      .on_hero = "You are thrown back.", TONE_BAD},
    [EVENT_SHOVES] = {TONE_PLAIN, .usual = "You shove the {monster}."},
    [EVENT_DIES] = {TONE_GOOD, .usual = "The {monster} dies.", .on_hero = "You die.", TONE_BAD},
    [EVENT_NOTICES] = {TONE_WARNING, .usual = "The {monster} notices you."},
    [EVENT_FIZZLES] = {TONE_PLAIN, .usual = "You see nothing come of it."},

    [EVENT_SCORCHED] = {TONE_PLAIN, .usual = "The {where} burns the {monster} ({n}).",
                        .on_hero = "The {where} burns you ({n}).", TONE_BAD},
    [EVENT_FALLS] = {TONE_GOOD, .usual = "The {monster} falls into the {where}.",
                     .on_hero = "You fall into the {where} ({n})!", TONE_BAD, true},
    [EVENT_SPRINGS] = {TONE_WARNING, .usual = "The {where} clicks."},

    [EVENT_LOSES_TURN] = {TONE_BAD, .usual = "You are too stunned to act."},
    [EVENT_STUMBLES] = {TONE_WARNING, .usual = "You stumble."},
    [EVENT_HEALED] = {TONE_GOOD, .usual = "The {monster} is healed ({n}).",
                      .on_hero = "You are healed ({n}).", TONE_GOOD},
    [EVENT_LEVELS_UP] = {TONE_GOOD, .usual = "You reach level {n}!", .lasting = true},
    [EVENT_HUNGRY] = {TONE_WARNING, .usual = "You are hungry.", .lasting = true},
    [EVENT_WEAK] = {TONE_BAD, .usual = "You are weak with hunger. Eat soon.", .lasting = true},
    [EVENT_STARVING] = {TONE_BAD, .usual = "You are starving, and losing health!", .lasting = true},

    [EVENT_PICKS_UP] = {TONE_PLAIN, .usual = "You pick up the {item}."},
    [EVENT_PAYS] = {TONE_PLAIN, .usual = "You pay {n} gold."},
    [EVENT_TAKES_RELIC] = {TONE_GOOD, .usual = "The {item} is yours.", .lasting = true},
    [EVENT_FINDS_GOLD] = {TONE_PLAIN, .usual = "You pick up {n} gold."},
    [EVENT_HAS_NO_ROOM] = {TONE_WARNING, .usual = "Your pack has no room for the {item}."},
    [EVENT_DROPS] = {TONE_PLAIN, .usual = "You drop the {item}."},
    [EVENT_WEARS] = {TONE_PLAIN, .usual = "You ready the {item}."},
    [EVENT_TAKES_OFF] = {TONE_PLAIN, .usual = "You put away the {item}."},
    [EVENT_EATS] = {TONE_PLAIN, .usual = "You eat the {item}."},
    [EVENT_DRINKS] = {TONE_PLAIN, .usual = "You drink the {item}."},
    [EVENT_READS] = {TONE_PLAIN, .usual = "You read the {item}."},
    [EVENT_ZAPS] = {TONE_PLAIN, .usual = "You zap the {item}."},
    [EVENT_THROWS] = {TONE_PLAIN, .usual = "You throw the {item}."},
    [EVENT_SHATTERS] = {TONE_PLAIN, .usual = "It shatters on the floor."},
    [EVENT_CRUMBLES] = {TONE_WARNING, .usual = "The {item} crumbles, spent.", .lasting = true},
    [EVENT_LEARNS] = {TONE_HEADING, .usual = "The {text} turns out to be the {item}.",
                      .lasting = true},
};

const ConditionWording CONDITION_WORDING[CONDITION_COUNT] = {
    [CONDITION_HASTED] = {"Hasted", "hasted", "You speed up.", "Your haste ends.",
                          "The {monster} speeds up."},
    [CONDITION_MIGHTY] = {"Mighty", "mighty", "Your arms surge with might.", "Your might fades.",
                          "The {monster} surges with might."},
    [CONDITION_SHIELDED] = {"Shielded", "shielded", "Your skin turns to stone.",
                            "Your skin softens.", "The {monster} turns hard as stone."},
    [CONDITION_VEILED] = {"Veiled", "veiled", "Shadows hide you.", "The shadows leave you.",
                          "Shadows blur the {monster}."},
    [CONDITION_SLOWED] = {"Slowed", "slowed", "You slow down.", "You are up to speed again.",
                          "The {monster} slows down."},
    [CONDITION_CONFUSED] = {"Confused", "confused", "You are confused.", "Your head clears.",
                            "The {monster} is confused."},
    [CONDITION_POISONED] = {"Poisoned", "poisoned", "You are poisoned.", "The poison wears off.",
                            "The {monster} is poisoned."},
    [CONDITION_STUNNED] = {"Stunned", "stunned", "You are stunned.", "You can act again.",
                           "The {monster} is stunned."},
    [CONDITION_AFRAID] = {"Afraid", "afraid", "Fear shakes your aim.", "Your courage returns.",
                          "The {monster} is terrified."},
    [CONDITION_HELD] = {"Held", "held", "You are held fast.", "You are free.",
                        "The {monster} is held fast."},
};

const char *const REFUSAL_WORDING[OUTCOME_COUNT] = {
    [REFUSED_OVER] = "The run is over.",
    [REFUSED_WALL] = "A wall is in the way.",
    [REFUSED_CORNER] = "You cannot cut a corner. Go round it.",
    [REFUSED_HELD] = "You are held fast. You can still fight and use things.",
    [REFUSED_NO_STAIRS] = "There are no stairs here.",
    [REFUSED_LOCKED] = "The way out is shut until you carry the {item}.",
    [REFUSED_NOTHING_HERE] = "There is nothing here to pick up.",
    [REFUSED_PACK_FULL] = "Your pack is full. Use or drop something first.",
    [REFUSED_FLOOR_FULL] = "This floor can hold nothing more.",
    [REFUSED_NO_ITEM] = "You have no such thing.",
    [REFUSED_WRONG_USE] = "You cannot use it that way.",
    [REFUSED_NOT_HUNGRY] = "You are too full to eat that.",
    [REFUSED_NO_FOOTING] = "There is no footing there. Go round it.",
    [REFUSED_NOBODY_THERE] = "There is nobody there to shove.",
    [REFUSED_TOO_DEAR] = "You have not the gold for it.",
    [REFUSED_WINDED] = "Your shove has not come back yet.",
    [REFUSED_STEADFAST] = "It will not budge.",
    [REFUSED_NO_PATH] = "It cannot go that way.",
};

const char *const MOOD_WORDING[] = {[MOOD_ASLEEP] = "asleep",
                                    [MOOD_WANDERING] = "wandering",
                                    [MOOD_HUNTING] = "hunting",
                                    [MOOD_FLEEING] = "fleeing"};

const char *const HUNGER_WORDING[] = {[HUNGER_FED] = "Fed",
                                      [HUNGER_HUNGRY] = "Hungry",
                                      [HUNGER_WEAK] = "Weak",
                                      [HUNGER_STARVING] = "Starving"};

const char *const DIRECTION_WORDING[DIRECTION_COUNT] = {
    "north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west"};

const char *const POTION_LOOKS[MAX_LOOKS] = {
    "red potion",  "orange potion", "yellow potion", "green potion", "teal potion",
    "blue potion", "violet potion", "brown potion",  "milky potion", "smoky potion",
    "ruby potion", "amber potion",  "golden potion", "mossy potion", "icy potion",
    "inky potion", "pink potion",   "muddy potion",  "clear potion", "ashen potion"};

const Colour POTION_COLOURS[MAX_LOOKS] = {
    COLOUR_RED,  COLOUR_ORANGE,  COLOUR_YELLOW, COLOUR_GREEN, COLOUR_CYAN,
    COLOUR_BLUE, COLOUR_MAGENTA, COLOUR_BROWN,  COLOUR_WHITE, COLOUR_GREY,
    COLOUR_RED,  COLOUR_ORANGE,  COLOUR_YELLOW, COLOUR_GREEN, COLOUR_CYAN,
    COLOUR_BLUE, COLOUR_MAGENTA, COLOUR_BROWN,  COLOUR_WHITE, COLOUR_GREY};

const char *const SCROLL_LOOKS[MAX_LOOKS] = {
    "torn scroll",   "singed scroll", "waxed scroll", "gilded scroll", "faded scroll",
    "damp scroll",   "silk scroll",   "runic scroll", "tiny scroll",   "dusty scroll",
    "sealed scroll", "inked scroll",  "birch scroll", "folded scroll", "stiff scroll",
    "long scroll",   "sooty scroll",  "ruled scroll", "frayed scroll", "gnawed scroll"};
