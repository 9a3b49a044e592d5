/* Asking the expert. */
#include "session.h"
#include "store/review.h"

bool may_ask_expert(const Session *session)
{
    return !run_kind_counts(session->run->recording.kind);
}

void ask_expert(Session *session)
{
    const Recording *recording = &session->run->recording;
    Text deed;
    Error error;
    if (!may_ask_expert(session))
        session_say(session, TONE_PLAIN, SAY_PLAIN(HINT_REFUSED));
    else if (review_hint(recording, recording_last(recording), &deed, &error))
        session_say(session, TONE_HINT, SAY(HINT, .text = deed.at));
    else
        session_say(session, TONE_BAD, text_of(error.text));
}
