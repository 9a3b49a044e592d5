/* The side of every target that libFuzzer sees. */
#include "base/file.h"
#include "base/text.h"
#include "fuzz.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const char *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(char *bytes, size_t length, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(char *bytes, size_t length, size_t capacity);

static FILE *scratch;

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    if (scratch == NULL) {
        text_init();
        scratch = tmpfile();
    }
    fuzz(bytes, length);
    return 0;
}

/* Blind changes seldom get past a parser, so half of them put the end of some range in place of a
 * number. */
size_t LLVMFuzzerCustomMutator(char *bytes, size_t length, size_t capacity, unsigned seed)
{
    static const int ENDS[] = {0,        1,  2,   3,   4,   9,   19,   20,   21,   59,
                               60,       99, 100, 199, 200, 999, 1000, 2000, 9999, MAX_TALLY / 2,
                               MAX_TALLY};
    Rng rng = {seed};
    size_t start = (size_t)rng_below(&rng, (int)length + 1);
    while (start < length && (bytes[start] < '0' || bytes[start] > '9'))
        start++;
    size_t end = start;
    while (end < length && bytes[end] >= '0' && bytes[end] <= '9')
        end++;
    char number[16];
    const size_t digits =
        (size_t)snprintf(number, sizeof number, "%d", ENDS[rng_below(&rng, COUNT_OF(ENDS))]);
    if (start == end || length + digits > capacity || rng_coin(&rng))
        return LLVMFuzzerMutate(bytes, length, capacity);
    memmove(bytes + start + digits, bytes + end, length - end);
    memcpy(bytes + start, number, digits);
    return length - (end - start) + digits;
}

const char *fuzz_file(const char *bytes, size_t length)
{
    static char path[32];
    const int descriptor = fileno(scratch);
    if (pwrite(descriptor, bytes, length, 0) < 0 || ftruncate(descriptor, (off_t)length) != 0)
        abort();
    snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
    return path;
}

char *fuzz_text(const char *bytes, size_t length, size_t limit)
{
    Error error = {""};
    char *text = file_read_text(fuzz_file(bytes, length), limit, &error);
    return accepted(text != NULL, &error) ? text : NULL;
}

bool accepted(bool result, const Error *error)
{
    assert(result || (error->text[0] != '\0' && text_is_plain(error->text)));
    return result;
}
