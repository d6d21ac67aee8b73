/* Pair kerning from a font's GPOS table. stb_truetype has its own, but it skips extension lookups,
 * and those are where large fonts keep their pairs. */
#ifndef VIEWER_RENDER_KERNING_H
#define VIEWER_RENDER_KERNING_H

/* What to add to the advance of glyph `left` before glyph `right`, in the font's units. The table
 * is trusted: it is of a font that was built in. */
int kerning_between(const unsigned char *gpos, int left, int right);

#endif
