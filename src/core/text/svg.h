/* A cube as a picture. */
#ifndef CORE_TEXT_SVG_H
#define CORE_TEXT_SVG_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/text/diagram.h"

/* Adds one <svg> element. It has no ids or styles, so a page can hold many. */
void svg_write(text_buffer *svg, const cube_state *cube, const diagram_style *style,
               cube_scheme scheme);

#endif
