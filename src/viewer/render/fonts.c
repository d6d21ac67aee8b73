#include "viewer/render/fonts.h"

#include "viewer/render/embedded.h"

#include <math.h>
#include <string.h>

static bool read_font(stbtt_fontinfo *font, font_file file) {
    const int offset = stbtt_GetFontOffsetForIndex(file.bytes, file.index);
    return offset >= 0 && stbtt_InitFont(font, file.bytes, offset);
}

bool font_open(font_face *face, draw_font font, font_finder finder) {
    const font_file file = {font == FONT_BOLD ? embedded_font_bold : embedded_font_regular, 0};
    if (!read_font(&face->info, file)) {
        return false;
    }
    face->weight = font;
    face->finder = finder;
    for (int character = 0; character < FONT_CACHED_CHARACTERS; character++) {
        const int shown = character < ' ' ? ' ' : character;
        face->glyphs[character] = (uint16_t)stbtt_FindGlyphIndex(&face->info, shown);
    }
    return true;
}

/* ---- Finding a character's glyph ---- */

/* NULL if it is of a kind that cannot be read, or there is no room for another. */
static const stbtt_fontinfo *open_fallback(font_face *face, font_file file) {
    stbtt_fontinfo font = {0};
    if (!read_font(&font, file)) {
        return NULL;
    }
    for (int i = 0; i < face->fallback_count; i++) {
        if (face->fallbacks[i].data == font.data &&
            face->fallbacks[i].fontstart == font.fontstart) {
            return &face->fallbacks[i];
        }
    }
    if (face->fallback_count == FONT_MOST_FALLBACKS) {
        return NULL;
    }
    face->fallbacks[face->fallback_count] = font;
    return &face->fallbacks[face->fallback_count++];
}

/* Keys are named by arrows, so those must be told apart with any font. Glyph 0 is the box. */
static int stand_in(const font_face *face, uint32_t character) {
    const uint32_t left_arrow = 0x2190;
    const bool is_arrow = character >= left_arrow && character < left_arrow + 4;
    return is_arrow ? face->glyphs[(int)"<^>v"[character - left_arrow]] : 0;
}

static font_glyph search_fonts(font_face *face, uint32_t character) {
    font_glyph glyph = {&face->info, .index = stbtt_FindGlyphIndex(&face->info, (int)character)};
    const font_finder finder = face->finder;
    if (glyph.index == 0 && finder.measure != NULL) {
        return (font_glyph){NULL, (int)character, finder.measure(face->weight, character)};
    }
    font_file file;
    int position = 0;
    while (glyph.index == 0 && finder.next != NULL &&
           finder.next(finder.context, face->weight, character, &position, &file)) {
        glyph.font = open_fallback(face, file);
        glyph.index = glyph.font != NULL ? stbtt_FindGlyphIndex(glyph.font, (int)character) : 0;
    }
    return glyph.index != 0 ? glyph : (font_glyph){&face->info, .index = stand_in(face, character)};
}

static font_glyph glyph_of(font_face *face, uint32_t character) {
    if (character < FONT_CACHED_CHARACTERS) {
        return (font_glyph){&face->info, .index = face->glyphs[character]};
    }
    const uint32_t slot = character % FONT_RECENT_CHARACTERS;
    if (face->recent[slot].character != character) {
        face->recent[slot].character = character;
        face->recent[slot].glyph = search_fonts(face, character);
    }
    return face->recent[slot].glyph;
}

/* ---- The pen ---- */

font_pen font_pen_start(font_face *face, float size, const char *text, size_t length) {
    return (font_pen){.face = face, .size = size, .rest = cursor_over(text, length)};
}

/* The glyph is of the same font as the pen's. */
static int kerning_before(const font_pen *pen, uint32_t character, int glyph) {
    font_face *face = pen->face;
    if (pen->character >= FONT_CACHED_CHARACTERS || character >= FONT_CACHED_CHARACTERS) {
        return stbtt_GetGlyphKernAdvance(pen->glyph.font, pen->glyph.index, glyph);
    }
    if (!face->kerning[pen->character][character].known) {
        face->kerning[pen->character][character].units =
            (int16_t)stbtt_GetGlyphKernAdvance(&face->info, pen->glyph.index, glyph);
        face->kerning[pen->character][character].known = true;
    }
    return face->kerning[pen->character][character].units;
}

static float advance_of(font_glyph glyph) {
    if (glyph.font == NULL) {
        return glyph.painted.advance;
    }
    int advance = 0;
    stbtt_GetGlyphHMetrics(glyph.font, glyph.index, &advance, NULL);
    return (float)advance;
}

bool font_pen_advance(font_pen *pen) {
    if (cursor_at_end(pen->rest)) {
        return false;
    }
    const uint32_t character = cursor_next(&pen->rest);
    const font_glyph glyph = glyph_of(pen->face, character);
    int kerning = 0;
    if (glyph.font == NULL) {
        pen->scale = pen->size;
    } else if (glyph.font == pen->glyph.font) {
        kerning = kerning_before(pen, character, glyph.index);
    } else {
        pen->scale = stbtt_ScaleForMappingEmToPixels(glyph.font, pen->size);
    }
    pen->character = character;
    pen->glyph = glyph;
    pen->x = pen->width + (float)kerning * pen->scale;
    pen->width = pen->x + advance_of(glyph) * pen->scale;
    return true;
}

/* ---- The atlas ---- */

void font_atlas_open(font_atlas *atlas) {
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIZE, ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    /* Glyphs are drawn texel for pixel, so they need no filter and no space between them. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    font_atlas_clear(atlas);
}

void font_atlas_close(font_atlas *atlas) {
    glDeleteTextures(1, &atlas->texture);
}

void font_atlas_clear(font_atlas *atlas) {
    memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->glyph_count = 0;
    atlas->texels[0][0] = UINT8_MAX;
    atlas->row_x = atlas->row_height = 1;
    atlas->row_y = atlas->changed_from = 0;
}

void font_atlas_bind(font_atlas *atlas) {
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    const int lines = atlas->row_y + atlas->row_height - atlas->changed_from;
    if (lines > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, atlas->changed_from, ATLAS_SIZE, lines, GL_RED,
                        GL_UNSIGNED_BYTE, atlas->texels[atlas->changed_from]);
    }
    atlas->changed_from = ATLAS_SIZE;
}

static const void *font_of(const font_pen *pen) {
    return pen->glyph.font != NULL ? (const void *)pen->glyph.font : pen->face;
}

/* The slot that has this glyph, or the free one where it belongs. */
static atlas_glyph *slot_for(font_atlas *atlas, const font_pen *pen, int phase) {
    uint32_t scale_bits = 0;
    memcpy(&scale_bits, &pen->scale, sizeof scale_bits);
    const uint32_t golden_ratio = 0x9E3779B1U;
    const uint32_t key = scale_bits + (uint32_t)(pen->glyph.index * ATLAS_PHASES + phase);
    for (uint32_t index = (key * golden_ratio) >> 16;; index++) {
        atlas_glyph *slot = &atlas->slots[index % ATLAS_SLOTS];
        if (slot->font == NULL || (slot->font == font_of(pen) && slot->scale == pen->scale &&
                                   slot->glyph == pen->glyph.index && slot->phase == phase)) {
            return slot;
        }
    }
}

static bool make_room(font_atlas *atlas, atlas_glyph *glyph) {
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

/* The pixels that a glyph touches, from the pen's. */
typedef struct {
    int left, top, right, bottom;
} glyph_box;

static glyph_box box_of(const font_pen *pen, float shift) {
    const font_glyph glyph = pen->glyph;
    const float scale = pen->scale;
    if (glyph.font == NULL) {
        return (glyph_box){(int)floorf(glyph.painted.left * scale + shift) - 1,
                           (int)floorf(glyph.painted.top * scale) - 1,
                           (int)ceilf(glyph.painted.right * scale + shift) + 1,
                           (int)ceilf(glyph.painted.bottom * scale) + 1};
    }
    glyph_box box = {0};
    stbtt_GetGlyphBitmapBoxSubpixel(glyph.font, glyph.index, scale, scale, shift, 0, &box.left,
                                    &box.top, &box.right, &box.bottom);
    return box;
}

static void paint(const font_pen *pen, float shift, glyph_box box, glyph_bitmap bitmap) {
    if (pen->glyph.font == NULL) {
        pen->face->finder.paint(pen->face->weight, pen->character, pen->size,
                                (draw_point){shift - (float)box.left, (float)-box.top}, bitmap);
    } else {
        stbtt_MakeGlyphBitmapSubpixel(pen->glyph.font, bitmap.texels, bitmap.width, bitmap.height,
                                      bitmap.stride, pen->scale, pen->scale, shift, 0,
                                      pen->glyph.index);
    }
}

const atlas_glyph *font_atlas_find(font_atlas *atlas, const font_pen *pen, int phase) {
    atlas_glyph *slot = slot_for(atlas, pen, phase);
    if (slot->font != NULL) {
        return slot;
    }
    if (atlas->glyph_count >= ATLAS_SLOTS * 3 / 4) {
        return NULL;
    }
    const float shift = (float)phase / ATLAS_PHASES;
    const glyph_box box = box_of(pen, shift);
    const int width = box.right - box.left;
    const int height = box.bottom - box.top;
    atlas_glyph glyph = {.font = font_of(pen),
                         .scale = pen->scale,
                         .glyph = pen->glyph.index,
                         .phase = (uint16_t)phase,
                         .left = (int16_t)box.left,
                         .top = (int16_t)box.top};
    if (width > 0 && width < ATLAS_SIZE && height > 0 && height < ATLAS_SIZE) {
        glyph.width = (uint16_t)width;
        glyph.height = (uint16_t)height;
        if (!make_room(atlas, &glyph)) {
            return NULL;
        }
        unsigned char *corner =
            (unsigned char *)atlas->texels + (size_t)glyph.y * ATLAS_SIZE + glyph.x;
        paint(pen, shift, box, (glyph_bitmap){corner, width, height, ATLAS_SIZE});
    }
    atlas->glyph_count++;
    *slot = glyph;
    return slot;
}
