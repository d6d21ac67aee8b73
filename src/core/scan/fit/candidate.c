#include "core/scan/fit/candidate.h"

#include <string.h>

int arrangement_seen(const arrangement *faces, int size, int sticker) {
    const int area = size * size;
    const int face = sticker / area;
    return faces->source[face] * area +
           sticker_before_turns(size, sticker % area, faces->turns[face]);
}

labelling candidate_labels(const candidate *guess) {
    const int size = guess->cube.size;
    labelling labels = {0};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        labels.of[arrangement_seen(&guess->faces, size, sticker)] = guess->cube.stickers[sticker];
    }
    return labels;
}

void shortlist_start(shortlist *list, float margin) {
    list->count = 0;
    list->margin = margin;
    list->crowded_out = INFINITY;
}

float shortlist_limit(const shortlist *list) {
    return list->count == 0 ? INFINITY
                            : fminf(list->items[0].cost + list->margin, list->crowded_out);
}

void shortlist_offer(shortlist *list, const candidate *guess) {
    if (guess->cost >= shortlist_limit(list)) {
        return;
    }
    if (list->count == SHORTLIST_CAPACITY) {
        const float worst = list->items[list->count - 1].cost;
        list->crowded_out = fmaxf(worst, guess->cost);
        if (guess->cost >= worst) {
            return;
        }
        list->count--;
    }
    int at = list->count;
    while (at > 0 && list->items[at - 1].cost > guess->cost) {
        at--;
    }
    memmove(&list->items[at + 1], &list->items[at], (size_t)(list->count - at) * sizeof *guess);
    list->items[at] = *guess;
    list->count++;
    while (list->items[list->count - 1].cost > list->items[0].cost + list->margin) {
        list->count--;
    }
}

bool shortlist_is_complete(const shortlist *list) {
    return list->count == 0 || list->crowded_out > list->items[0].cost + PLAUSIBLE_MARGIN;
}
