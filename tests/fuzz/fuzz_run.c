/* Run files. */
#include "../../src/store/line.h"
#include "fuzz.h"
#include "store/shelf.h"

#include <string.h>

static void open_run(const char *bytes, size_t length)
{
    const char *path = fuzz_file(bytes, length);
    Recording recording;
    RunSummary summary;
    Error error = {""};
    accepted(run_summarise(path, &summary, &error), &error);
    if (accepted(run_file_read(path, NULL, &recording, &error), &error)) {
        draw_entry(&recording, recording_last(&recording) / 2);
        accepted(recording_check(&recording, &error), &error);
        play_on(&recording, 16);
    }
    recording_free(&recording);
}

/* The sums stop nearly every change, so they are mended, except after a first space. */
void fuzz(const char *bytes, size_t length)
{
    if (length == 0 || bytes[0] == ' ') {
        open_run(bytes + (length > 0), length - (length > 0));
        return;
    }
    Recording mended = {0};
    for (size_t start = 0, end = 0; start < length; start = end + 1) {
        const char *newline = memchr(bytes + start, '\n', length - start);
        end = newline != NULL ? (size_t)(newline - bytes) : length;
        if (end - start > BODY_AT)
            line_append_body(&mended, bytes + start + BODY_AT, end - start - BODY_AT);
    }
    open_run(mended.bytes, mended.length);
    recording_free(&mended);
}
