/* The unfolded cube as text. */
#ifndef CORE_TEXT_NET_H
#define CORE_TEXT_NET_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/cube/state.h"

/* In colour it has the same letters, so that a copy of what a terminal shows reads back too. */
void net_write(text_buffer *net, const cube_state *cube, cube_scheme scheme, rubik_net_style style);

#endif
