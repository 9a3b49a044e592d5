/* How a line should strike the eye. Its words say the same. */
#pragma once

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD, TONE_WARNING, TONE_HINT, TONE_HEADING } Tone;
