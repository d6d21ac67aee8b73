#include "core/scan/grid/merit.h"

/* Few things but cubes have several bright colours in a grid, so less else is asked of those. */
typedef struct {
    float quality;   /* the least evidence for each cell */
    float evidence;  /* the least in all */
    float aspect;    /* the least, which limits the angle of view */
    float extent;    /* the least width, in the picture's shorter sides */
    float continued; /* the most sides at which the pattern goes on */
    float weight;    /* of its merit */
} face_standard;

static const face_standard COLOURFUL = {.quality = 0.5F,
                                        .evidence = 2.8F,
                                        .aspect = 0.4F,
                                        .extent = 0.06F,
                                        .continued = 0.85F,
                                        .weight = 1};
static const face_standard PLAIN = {.quality = 0.6F,
                                    .evidence = 3.6F,
                                    .aspect = 0.6F,
                                    .extent = 0.12F,
                                    .continued = 0.6F,
                                    .weight = 0.6F};

/* Distances between hues, which are colours whose brightest channel is 1. */
static const float OTHER_HUE = 0.45F;
static const float SAME_HUE = 0.2F;

/* So many of a face's cells may be hidden without lowering its quality. */
static const float SPARE_CELLS = 3;

static const float NEW_COLOUR_SHARE = 0.2F;

static const float VIVID = 0.4F; /* a saturation */
static const float EVEN = 0.5F;  /* the darkest sticker of one colour, beside the lightest */
static const float WHITE = 70;   /* the least value that a white face has */

static tint hue_of(tint colour) {
    enum { DARK = 8 }; /* so that noise in the dark is grey */
    const float value = tint_value(colour) + DARK;
    return (tint){(colour.red + DARK) / value, (colour.green + DARK) / value,
                  (colour.blue + DARK) / value};
}

static float hue_distance(tint a, tint b) {
    return tint_distance(hue_of(a), hue_of(b));
}

/* The extremes of a face's stickers. */
typedef struct {
    float hue_spread, saturation, darkest, lightest;
} face_palette;

static face_palette palette_of(lattice *cells, face_outline face) {
    tint colours[FACE_MAX_STICKERS];
    int count = 0;
    for (int i = 0; i < face.size * face.size; i++) {
        const lattice_node *node =
            lattice_at(cells, face.left + i % face.size, face.top + i / face.size);
        if (node->is_sticker) {
            colours[count++] = node->cell.colour;
        }
    }
    face_palette palette = {.darkest = INFINITY};
    for (int i = 0; i < count; i++) {
        palette.saturation = greater(palette.saturation, tint_saturation(colours[i]));
        palette.darkest = lesser(palette.darkest, tint_value(colours[i]));
        palette.lightest = greater(palette.lightest, tint_value(colours[i]));
        for (int j = 0; j < i; j++) {
            palette.hue_spread = greater(palette.hue_spread, hue_distance(colours[i], colours[j]));
        }
    }
    return palette;
}

/* NULL for colours that no face has. */
static const face_standard *standard_for(face_palette palette) {
    if (palette.saturation >= VIVID) {
        return palette.hue_spread >= OTHER_HUE ? &COLOURFUL : &PLAIN;
    }
    return palette.darkest >= EVEN * palette.lightest && palette.lightest >= WHITE ? &PLAIN : NULL;
}

/* How much the cell beyond one of the face's carries on its pattern. A new colour hardly does,
 * since that may be the cube's next side. */
static float continuation(lattice *cells, int column, int row, int right, int down) {
    const lattice_node *outer = lattice_at(cells, column + right, row + down);
    const tint last = lattice_at(cells, column, row)->cell.colour;
    const tint before = lattice_at(cells, column - right, row - down)->cell.colour;
    const bool repeats = hue_distance(last, outer->cell.colour) < SAME_HUE ||
                         hue_distance(before, outer->cell.colour) < SAME_HUE;
    return greater(outer->score, 0) * (repeats ? 1 : NEW_COLOUR_SHARE);
}

static float sides_continued(lattice *cells, face_outline face) {
    const int last = face.size - 1;
    float sum = 0;
    for (int i = 0; i < face.size; i++) {
        sum += continuation(cells, face.left, face.top + i, -1, 0) +
               continuation(cells, face.left + last, face.top + i, 1, 0) +
               continuation(cells, face.left + i, face.top, 0, -1) +
               continuation(cells, face.left + i, face.top + last, 0, 1);
    }
    return sum / (float)face.size;
}

float outline_merit(lattice *cells, face_outline outline) {
    const face_standard *standard = standard_for(palette_of(cells, outline));
    if (standard == NULL) {
        return 0;
    }
    const float size = (float)outline.size;
    const parallelogram middle = homography_cell(&cells->map, (float)outline.left + (size - 1) / 2,
                                                 (float)outline.top + (size - 1) / 2);
    const picture *image = &cells->scales->levels[0];
    const float extent =
        size * parallelogram_width(&middle) / lesser((float)image->width, (float)image->height);
    const float aspect = parallelogram_aspect(&middle);
    const float quality = outline.evidence / (size * size - SPARE_CELLS);
    const bool passes = outline.evidence >= standard->evidence && quality >= standard->quality &&
                        aspect >= standard->aspect && extent >= standard->extent &&
                        sides_continued(cells, outline) <= standard->continued;
    /* People hold the face that they mean near, and towards the camera. */
    return passes ? standard->weight * outline.evidence * sqrtf(extent / size * aspect) : 0;
}
