/* A cube that the six faces might be, and lists of the best of those. */
#ifndef CORE_SCAN_FIT_CANDIDATE_H
#define CORE_SCAN_FIT_CANDIDATE_H

#include "core/scan/fit/lighting.h"

/* For each face of a cube: which of the six seen it is, and the turns that bring that upright. */
typedef struct {
    uint8_t source[FACE_COUNT], turns[FACE_COUNT];
} arrangement;

typedef struct {
    arrangement faces;
    bool in_order;      /* the faces may be URFDLB as they came, and upright */
    cube_scheme scheme; /* the colour that belongs on each face */
    cube_state cube;    /* of cube_colours. Every piece is there, but it may be put in wrongly */
    bool legal;
    float prior; /* the cost of the scheme, and of being put together wrongly */
    float cost;  /* the prior and the fit together */
} candidate;

/* A cube that costs this much more than the best is ruled out. */
#define PLAUSIBLE_MARGIN 8.0F

enum { SHORTLIST_CAPACITY = 128 };

/* The cheapest first. It keeps only those within `margin` of the first. */
typedef struct {
    candidate items[SHORTLIST_CAPACITY];
    int count;
    float margin;
    float crowded_out; /* the least cost for which there was no room, or INFINITY */
} shortlist;

/* The sticker that was seen of one of the cube's. */
int arrangement_seen(const arrangement *faces, int size, int sticker);

labelling candidate_labels(const candidate *guess);

void shortlist_start(shortlist *list, float margin);
/* A candidate must cost less than this to be kept. */
float shortlist_limit(const shortlist *list);
void shortlist_offer(shortlist *list, const candidate *guess);
/* Whether every plausible candidate that was offered is still there. */
bool shortlist_is_complete(const shortlist *list);

#endif
