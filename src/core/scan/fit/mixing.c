#include "core/scan/fit/mixing.h"

#include "core/cube/orbits.h"

/* A face that is not scrambled has its colours in unknown shares: a Dirichlet distribution, which
 * is as if each had been seen this often before. */
static const float PRIOR_COUNT = 0.5F;
static const float UNSCRAMBLED_COST = 2;

static float share_cost(int count, int total) {
    return -logf(((float)count + PRIOR_COUNT) / ((float)total + COLOUR_COUNT * PRIOR_COUNT));
}

/* Also counts the face's colours. */
static float face_cost(const uint8_t *labels, int area, int counts[COLOUR_COUNT]) {
    float cost = UNSCRAMBLED_COST - (float)area * logf(COLOUR_COUNT);
    for (int i = 0; i < area; i++) {
        cost += share_cost(counts[labels[i]]++, i);
    }
    return fminf(cost, 0);
}

float mixing_cost(int size, const labelling *labels) {
    const int area = size * size;
    float cost = 0;
    for (int first = 0; size >= BIG_CUBE_SIZE && first < sticker_count(size); first += area) {
        cost += face_cost(&labels->of[first], area, (int[COLOUR_COUNT]){0});
    }
    return cost;
}

void mixing_add_costs(const labelling *labels, colour_costs *costs) {
    const int size = costs->size;
    const int area = size * size;
    for (int first = 0; size >= BIG_CUBE_SIZE && first < sticker_count(size); first += area) {
        int counts[COLOUR_COUNT] = {0};
        if (face_cost(&labels->of[first], area, counts) == 0) {
            continue;
        }
        for (int sticker = first; sticker < first + area; sticker++) {
            float *each = costs->of[sticker];
            for (int colour = 0; colour < COLOUR_COUNT; colour++) {
                each[colour] +=
                    share_cost(counts[colour] - (colour == labels->of[sticker]), area - 1);
            }
            const float least = each[cheapest_colour(costs, sticker)];
            for (int colour = 0; colour < COLOUR_COUNT; colour++) {
                each[colour] -= least;
            }
        }
    }
}
