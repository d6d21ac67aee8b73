#include "viewer/render/fonts.h"

#include "viewer/render/embedded.h"
#include "viewer/render/kerning.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD, LAST_CHARACTER = 0x10FFFF };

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

int font_kerning(const font_face *face, int left, int right) {
    return face->info.gpos != 0 ? kerning_between(face->info.data + face->info.gpos, left, right)
                                : stbtt_GetGlyphKernAdvance(&face->info, left, right);
}

font_pen font_pen_start(font_face *face, float size, const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    return (font_pen){.face = face,
                      .scale = stbtt_ScaleForMappingEmToPixels(&face->info, size),
                      .next = bytes,
                      .end = length > 0 ? bytes + length : bytes,
                      .glyph = -1};
}

static uint32_t take_character(font_pen *pen) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned lead = *pen->next++;
    if (lead < 0x80) {
        return lead;
    }
    const int tail = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3FU >> tail);
    for (int i = 0; i < tail; i++) {
        if (pen->next == pen->end || (*pen->next & 0xC0) != 0x80) {
            return REPLACEMENT_CHARACTER;
        }
        character = character << 6 | (*pen->next++ & 0x3FU);
    }
    const bool valid =
        tail > 0 && lead < 0xF8 && character >= least[tail] && character <= LAST_CHARACTER;
    return valid ? character : REPLACEMENT_CHARACTER;
}

static int kerning_before(const font_pen *pen, uint32_t character, int glyph) {
    font_face *face = pen->face;
    if (pen->character >= FONT_CACHED_CHARACTERS || character >= FONT_CACHED_CHARACTERS) {
        return font_kerning(face, pen->glyph, glyph);
    }
    if (!face->kerning[pen->character][character].known) {
        face->kerning[pen->character][character].units =
            (int16_t)font_kerning(face, pen->glyph, glyph);
        face->kerning[pen->character][character].known = true;
    }
    return face->kerning[pen->character][character].units;
}

bool font_pen_advance(font_pen *pen) {
    if (pen->next == pen->end) {
        return false;
    }
    const uint32_t character = take_character(pen);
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
