#include "viewer/render/atlas.h"

#include <string.h>

static void start_rows(glyph_atlas *atlas) {
    atlas->texels[0][0] = UINT8_MAX;
    atlas->row_x = atlas->row_height = 1;
    atlas->row_y = atlas->changed_from = 0;
}

void atlas_open(glyph_atlas *atlas) {
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIZE, ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    /* Glyphs are drawn texel for pixel, so they need no filter and no space between them. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    start_rows(atlas);
}

void atlas_close(glyph_atlas *atlas) {
    glDeleteTextures(1, &atlas->texture);
}

void atlas_clear(glyph_atlas *atlas) {
    memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->glyph_count = 0;
    start_rows(atlas);
}

void atlas_bind(glyph_atlas *atlas) {
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    const int lines = atlas->row_y + atlas->row_height - atlas->changed_from;
    if (lines > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, atlas->changed_from, ATLAS_SIZE, lines, GL_RED,
                        GL_UNSIGNED_BYTE, atlas->texels[atlas->changed_from]);
    }
    atlas->changed_from = ATLAS_SIZE;
}

/* The slot that has this glyph, or the free one where it belongs. */
static atlas_glyph *slot_for(glyph_atlas *atlas, const font_pen *pen, int phase) {
    uint32_t scale_bits = 0;
    memcpy(&scale_bits, &pen->scale, sizeof scale_bits);
    const uint32_t golden_ratio = 0x9E3779B1U;
    const uint32_t key = scale_bits + (uint32_t)(pen->glyph * ATLAS_PHASES + phase);
    for (uint32_t index = (key * golden_ratio) >> 16;; index++) {
        atlas_glyph *slot = &atlas->slots[index % ATLAS_SLOTS];
        if (slot->face == NULL || (slot->face == pen->face && slot->scale == pen->scale &&
                                   slot->glyph == pen->glyph && slot->phase == phase)) {
            return slot;
        }
    }
}

static bool make_room(glyph_atlas *atlas, atlas_glyph *glyph) {
    const bool fits_the_row = atlas->row_x + glyph->width <= ATLAS_SIZE;
    const int y = fits_the_row ? atlas->row_y : atlas->row_y + atlas->row_height;
    if (y + glyph->height > ATLAS_SIZE) {
        return false;
    }
    if (!fits_the_row) {
        atlas->row_x = atlas->row_height = 0;
        atlas->row_y = y;
    }
    glyph->x = (uint16_t)atlas->row_x;
    glyph->y = (uint16_t)y;
    atlas->row_x += glyph->width;
    atlas->row_height = glyph->height > atlas->row_height ? glyph->height : atlas->row_height;
    atlas->changed_from = y < atlas->changed_from ? y : atlas->changed_from;
    return true;
}

const atlas_glyph *atlas_find(glyph_atlas *atlas, const font_pen *pen, int phase) {
    atlas_glyph *slot = slot_for(atlas, pen, phase);
    if (slot->face != NULL) {
        return slot;
    }
    if (atlas->glyph_count >= ATLAS_SLOTS * 3 / 4) {
        return NULL;
    }
    const stbtt_fontinfo *font = &pen->face->info;
    const float shift = (float)phase / ATLAS_PHASES;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(font, pen->glyph, pen->scale, pen->scale, shift, 0, &left, &top,
                                    &right, &bottom);
    atlas_glyph glyph = {.face = pen->face,
                         .scale = pen->scale,
                         .glyph = (uint16_t)pen->glyph,
                         .phase = (uint16_t)phase,
                         .left = (int16_t)left,
                         .top = (int16_t)top};
    if (right > left && right - left < ATLAS_SIZE && bottom > top && bottom - top < ATLAS_SIZE) {
        glyph.width = (uint16_t)(right - left);
        glyph.height = (uint16_t)(bottom - top);
        if (!make_room(atlas, &glyph)) {
            return NULL;
        }
        unsigned char *corner =
            (unsigned char *)atlas->texels + (size_t)glyph.y * ATLAS_SIZE + glyph.x;
        stbtt_MakeGlyphBitmapSubpixel(font, corner, glyph.width, glyph.height, ATLAS_SIZE,
                                      pen->scale, pen->scale, shift, 0, pen->glyph);
    }
    atlas->glyph_count++;
    *slot = glyph;
    return slot;
}
