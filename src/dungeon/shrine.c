/* The relics on offer. They are dealt from floor 1 down, so that none is offered twice. */
#include "sites.h"

bool shrine_may_offer(const Content *content, KindId id, int depth)
{
    const ItemKind *kind = &content->kinds[id];
    return content->plans[depth].shrine && kind->class == CLASS_RELIC && kind->weight > 0 &&
           range_holds(kind->floors, depth);
}

int dungeon_shrine_relics(const Dungeon *dungeon, int depth, KindId relics[SHRINE_RELICS])
{
    const Content *content = dungeon->content;
    if (!content->plans[depth].shrine)
        return 0;
    Rng rng = rng_stream(dungeon->seed, STREAM_RELICS, 0);
    bool offered[MAX_KINDS] = {false};
    int count = 0;
    for (int above = 1; above <= depth; above++) {
        if (!content->plans[above].shrine)
            continue;
        int weights[MAX_KINDS] = {0};
        for (KindId id = 1; id < content->kind_end; id++)
            if (!offered[id] && shrine_may_offer(content, id, above))
                weights[id] = content->kinds[id].weight;
        for (count = 0; count < SHRINE_RELICS; count++) {
            const KindId id = rng_weighted(&rng, weights, content->kind_end);
            if (id < 0)
                break;
            relics[count] = id;
            offered[id] = true;
            weights[id] = 0;
        }
    }
    return count;
}

KindId dungeon_kit_relic(const Dungeon *dungeon, int depth)
{
    KindId relics[SHRINE_RELICS];
    const int count = dungeon_shrine_relics(dungeon, depth, relics);
    Rng rng = rng_stream(dungeon->seed, STREAM_RELICS, (uint64_t)depth);
    return count > 0 ? relics[rng_below(&rng, count)] : NO_KIND;
}

void fill_shrine(const Builder *builder)
{
    Floor *floor = builder->floor;
    KindId relics[SHRINE_RELICS];
    const int count = min_int(dungeon_shrine_relics(builder->dungeon, floor->depth, relics),
                              floor->shrine.w * floor->shrine.h);
    for (int i = 0; i < count; i++)
        LIST_ADD(&floor->items, (FloorItem){.item = {.kind = relics[i], .count = 1},
                                            .at = stand_cell(floor->shrine, i),
                                            .offer = true});
    if (count > 0)
        observe(&builder->observer, STEP_SHRINE, floor->shrine, count);
}
