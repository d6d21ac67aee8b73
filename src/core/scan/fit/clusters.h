/* First guesses at each sticker's colour, from no more than that a cube has as many of each. */
#ifndef CORE_SCAN_FIT_CLUSTERS_H
#define CORE_SCAN_FIT_CLUSTERS_H

#include "core/scan/fit/lighting.h"

enum { CLUSTERING_COUNT = 6 };

typedef struct {
    labelling labels;
    float cost;
} clustering;

/* The results of different starts, the cheapest first. Often they are all the same. */
void cluster_stickers(const observation *seen, clustering results[CLUSTERING_COUNT]);

/* The same for a cube that is solved: each face is one cluster. */
clustering cluster_by_face(const observation *seen);

#endif
