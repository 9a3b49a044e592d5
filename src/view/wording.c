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
const EventWording EVENT_WORDING[EVENT_KIND_COUNT] = {
    [EVENT_ARRIVES] = {TONE_HEADING, "Floor {n}: the {text}.", NULL},
    [EVENT_HOUSE_SEEN] = {TONE_WARNING, "A monster house! They sleep until you enter.", NULL},
    [EVENT_HOUSE_WAKES] = {TONE_BAD, "The monster house wakes!", NULL},
    [EVENT_TAKES_PRIZE] = {TONE_GOOD,
                           "You take the {item}! Its light wakes the floor. Get to the way out!",
                           NULL},
    [EVENT_WINS] = {TONE_GOOD, "You are out!", NULL},
    [EVENT_GIVES_UP] = {TONE_PLAIN, "You give up.", NULL},

    [EVENT_HITS] = {TONE_PLAIN, "You hit the {monster} ({n}).", NULL},
    [EVENT_AMBUSHES] = {TONE_GOOD, "You catch the {monster} asleep ({n}).", NULL},
    [EVENT_MISSES] = {TONE_PLAIN, "You miss the {monster}.", NULL},
    [EVENT_IS_HIT] = {TONE_BAD, "The {monster} hits you ({n}).", NULL},
    [EVENT_IS_SHOT] = {TONE_BAD, "The {monster} shoots you ({n}).", NULL},
    [EVENT_IS_MISSED] = {TONE_PLAIN, "The {monster} misses you.", NULL},
    [EVENT_HURT] = {TONE_PLAIN, "The {monster} is hurt ({n}).", "You are hurt ({n})."},
    [EVENT_SLAMMED] = {TONE_PLAIN, "The {monster} is slammed to a stop ({n}).",
                       "You are slammed to a stop ({n})."},
    [EVENT_DIES] = {TONE_GOOD, "The {monster} dies.", "You die."},
    [EVENT_NOTICES] = {TONE_WARNING, "The {monster} notices you.", NULL},

    [EVENT_WINDS_UP] = {TONE_WARNING, "The {monster} winds up a great blow!", NULL},
    [EVENT_INHALES] = {TONE_WARNING, "The {monster} draws a deep breath!", NULL},
    [EVENT_REARS] = {TONE_WARNING, "The {monster} rears up, and the ground cracks!", NULL},
    [EVENT_SWELLS] = {TONE_WARNING, "The {monster} swells!", NULL},
    [EVENT_SMASHES] = {TONE_PLAIN, "The {monster} smashes down, and staggers.", NULL},
    [EVENT_BREATHES] = {TONE_PLAIN, "The {monster} breathes fire, and gasps.", NULL},
    [EVENT_QUAKES] = {TONE_PLAIN, "The {monster} breaks the ground, and staggers.", NULL},
    [EVENT_BURSTS] = {TONE_PLAIN, "The {monster} bursts.", NULL},
    [EVENT_SPLITS] = {TONE_WARNING, "The {monster} splits in two.", NULL},
    [EVENT_STEALS] = {TONE_BAD, "The {monster} steals your {item}!", NULL},
    [EVENT_CORRODES] = {TONE_BAD, "The {monster} corrodes your {item}!", NULL},
    [EVENT_PULLS] = {TONE_BAD, "The {monster} drags you in!", NULL},
    [EVENT_PUSHED] = {TONE_PLAIN, "The {monster} is thrown back.", "You are thrown back."},
    [EVENT_SUMMONS] = {TONE_WARNING, "The {monster} raises a servant.", NULL},
    [EVENT_EATS_FOOD] = {TONE_BAD, "The {monster} leaves you hungrier.", NULL},
    [EVENT_DRAINS] = {TONE_BAD, "The {monster} heals on your blood ({n}).", NULL},

    [EVENT_LOSES_TURN] = {TONE_BAD, "You are too stunned to act.", NULL},
    [EVENT_STUMBLES] = {TONE_WARNING, "You stumble.", NULL},
    [EVENT_HEALED] = {TONE_GOOD, "The {monster} is healed ({n}).", "You are healed ({n})."},
    [EVENT_GROWS] = {TONE_GOOD, "The {monster} brims with life.",
                     "You brim with life: {n} more health, for good."},
    [EVENT_LEVELS_UP] = {TONE_GOOD, "You reach level {n}!", NULL},
    [EVENT_HUNGRY] = {TONE_WARNING, "You are hungry.", NULL},
    [EVENT_WEAK] = {TONE_BAD, "You are weak with hunger. Eat soon.", NULL},
    [EVENT_STARVING] = {TONE_BAD, "You are starving, and losing health!", NULL},

    [EVENT_PICKS_UP] = {TONE_PLAIN, "You pick up the {item}.", NULL},
    [EVENT_FINDS_GOLD] = {TONE_PLAIN, "You pick up {n} gold.", NULL},
    [EVENT_HAS_NO_ROOM] = {TONE_WARNING, "Your pack has no room for the {item}.", NULL},
    [EVENT_DROPS] = {TONE_PLAIN, "You drop the {item}.", NULL},
    [EVENT_WEARS] = {TONE_PLAIN, "You ready the {item}.", NULL},
    [EVENT_TAKES_OFF] = {TONE_PLAIN, "You put away the {item}.", NULL},
    [EVENT_EATS] = {TONE_PLAIN, "You eat the {item}.", NULL},
    [EVENT_DRINKS] = {TONE_PLAIN, "You drink the {item}.", NULL},
    [EVENT_READS] = {TONE_PLAIN, "You read the {item}.", NULL},
    [EVENT_ZAPS] = {TONE_PLAIN, "You zap the {item}.", NULL},
    [EVENT_THROWS] = {TONE_PLAIN, "You throw the {item}.", NULL},
    [EVENT_SHATTERS] = {TONE_PLAIN, "It shatters on the floor.", NULL},
    [EVENT_CRUMBLES] = {TONE_WARNING, "The {item} crumbles, spent.", NULL},
    [EVENT_LEARNS] = {TONE_HEADING, "The {text} turns out to be the {item}.", NULL},

    [EVENT_BLAST] = {TONE_PLAIN, "Fire bursts out.", NULL},
    [EVENT_TELEPORTS] = {TONE_PLAIN, "The {monster} vanishes.", "You are suddenly elsewhere."},
    [EVENT_SWAPS] = {TONE_PLAIN, "You trade places with the {monster}.", NULL},
    [EVENT_LEAPS] = {TONE_PLAIN, "You leap through the air.", NULL},
    [EVENT_MAPS] = {TONE_GOOD, "The whole floor comes to mind.", NULL},
    [EVENT_LIGHTS] = {TONE_GOOD, "Light fills the floor.", NULL},
    [EVENT_ENCHANTS] = {TONE_GOOD, "Your {item} glows, and is the better for it.", NULL},
    [EVENT_SINKS] = {TONE_PLAIN, "You sink through the floor.", NULL},
    [EVENT_FIZZLES] = {TONE_PLAIN, "It does nothing here.", NULL},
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
