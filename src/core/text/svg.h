/* A cube as a picture. */
#ifndef CORE_TEXT_SVG_H
#define CORE_TEXT_SVG_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/cube/state.h"

typedef struct {
    rubik_view view;
    cube_scheme scheme;
    sticker_set coloured; /* the others are grey, and a piece that is all grey has no arrow */
    bool arrows;
} svg_style;

/* Adds one <svg> element for a legal cube. It has no ids or styles, so a page can hold many. */
void svg_write(text_buffer *svg, const cube_state *cube, const svg_style *style);

#endif
