/* The painting, marked for the net and for the 3D cube. */
#include "viewer/game/modes/paint/paint.h"

cube_look paint_net_look(const game_paint *paint, int offer) {
    const painting_verdict *verdict = &paint->verdict;
    const cube_painting *painting = paint_painting(paint);
    if (offer != NO_OFFER) {
        const cube_repair *repair = &verdict->offers[offer];
        return (cube_look){.cube = repair->cube,
                           .lit = repair->changed,
                           .dimmed =
                               sticker_set_without(sticker_set_all(paint->size), repair->changed)};
    }
    const sticker_set lit = paint->stage == STAGE_REVIEW
                                ? painting_now(painting)->repaired
                                : sticker_set_of(walk_sticker_at(paint->size, painting->cursor));
    return (cube_look){.cube = verdict->cube,
                       .lit = lit,
                       .suspect = verdict->suspects,
                       .inferred = verdict->forced};
}

cube_look paint_held_look(const game_paint *paint, int offer) {
    const cube_look net = paint_net_look(paint, offer);
    cube_look held = animation_look(&paint->hold);
    for (int sticker = 0; sticker < sticker_count(paint->size); sticker++) {
        const int in_net = held.cube.stickers[sticker];
        held.cube.stickers[sticker] = net.cube.stickers[in_net];
        sticker_set_add_if(&held.lit, sticker, sticker_set_has(net.lit, in_net));
        sticker_set_add_if(&held.dimmed, sticker, sticker_set_has(net.dimmed, in_net));
        sticker_set_add_if(&held.suspect, sticker, sticker_set_has(net.suspect, in_net));
        sticker_set_add_if(&held.inferred, sticker, sticker_set_has(net.inferred, in_net));
    }
    return held;
}
