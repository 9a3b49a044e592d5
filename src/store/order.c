#include "order.h"

#include "base/text.h"
#include "ledger.h"

#include <string.h>
#include <sys/stat.h>

enum { END_BYTES = 8 * 1024 };

static Path order_path(void)
{
    return data_path("played.jsonl");
}

static void take_id(json_t *json, int line, void *context)
{
    (void)line;
    Order *order = context;
    const char *text = json_string_value(json_object_get(json, "id"));
    if (text != NULL) {
        RunId id;
        text_copy(id.at, sizeof id.at, text);
        LIST_ADD(order, id);
    }
}

/* A ledger that cannot be read cannot be added to either, and saving tells of that. */
Order order_read(void)
{
    const Path path = order_path();
    Order order = {0};
    Error error;
    ledger_read_end(path.at, END_BYTES, take_id, &order, &error);
    return order;
}

static off_t size_of(const Path *path)
{
    struct stat status;
    return stat(path->at, &status) == 0 ? status.st_size : 0;
}

bool order_note(const RunId *id, off_t *size)
{
    const Path path = order_path();
    if (size_of(&path) == *size)
        return true;
    RunId plain;
    text_copy(plain.at, sizeof plain.at, id->at);
    Order order = order_read();
    const bool is_last = order.count > 0 && strcmp(order.at[order.count - 1].at, plain.at) == 0;
    free(order.at);
    if (!is_last && !ledger_add(path.at, json_pack("{ss}", "id", plain.at)))
        return false;
    *size = size_of(&path);
    return true;
}
