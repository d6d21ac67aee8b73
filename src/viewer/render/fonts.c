#include "viewer/render/fonts.h"

#include "viewer/render/embedded.h"

bool font_open(font_face *face, draw_font font) {
    const unsigned char *file = font == FONT_BOLD ? embedded_font_bold : embedded_font_regular;
    const int offset = stbtt_GetFontOffsetForIndex(file, 0);
    if (offset < 0 || !stbtt_InitFont(&face->info, file, offset)) {
        return false;
    }
    for (int character = 0; character < FONT_CACHED_CHARACTERS; character++) {
        const int shown = character < ' ' ? ' ' : character;
        face->glyphs[character] = (uint16_t)stbtt_FindGlyphIndex(&face->info, shown);
    }
    return true;
}

font_pen font_pen_start(font_face *face, float size, const char *text, size_t length) {
    return (font_pen){.face = face,
                      .scale = stbtt_ScaleForMappingEmToPixels(&face->info, size),
                      .rest = cursor_over(text, length),
                      .glyph = -1};
}

static int kerning_before(const font_pen *pen, uint32_t character, int glyph) {
    font_face *face = pen->face;
    if (pen->character >= FONT_CACHED_CHARACTERS || character >= FONT_CACHED_CHARACTERS) {
        return stbtt_GetGlyphKernAdvance(&face->info, pen->glyph, glyph);
    }
    if (!face->kerning[pen->character][character].known) {
        face->kerning[pen->character][character].units =
            (int16_t)stbtt_GetGlyphKernAdvance(&face->info, pen->glyph, glyph);
        face->kerning[pen->character][character].known = true;
    }
    return face->kerning[pen->character][character].units;
}

bool font_pen_advance(font_pen *pen) {
    if (cursor_at_end(pen->rest)) {
        return false;
    }
    const uint32_t character = cursor_next(&pen->rest);
    const int glyph = character < FONT_CACHED_CHARACTERS
                          ? pen->face->glyphs[character]
                          : stbtt_FindGlyphIndex(&pen->face->info, (int)character);
    const int kerning = pen->glyph < 0 ? 0 : kerning_before(pen, character, glyph);
    int advance = 0;
    stbtt_GetGlyphHMetrics(&pen->face->info, glyph, &advance, NULL);
    pen->character = character;
    pen->glyph = glyph;
    pen->x = pen->width + (float)kerning * pen->scale;
    pen->width = pen->x + (float)advance * pen->scale;
    return true;
}
