/* The cutout: the six faces unfolded, with the front in the centre, or the front face alone. */
#ifndef VIEWER_UI_PANELS_NET_H
#define VIEWER_UI_PANELS_NET_H

#include "viewer/ui/state.h"

typedef struct {
    bool front_only;
    bool clickable; /* a click on a sticker is COMMAND_STICKER */
    bool outlines_front;
} net_options;

/* Where things lie, in whole pixels so that every sticker is the same size. */
typedef struct {
    draw_point origin;
    float pitch, gap, face_gap;
    int size;
    bool front_only;
} net_geometry;

net_geometry net_fit(draw_rect area, float scale, int size, bool front_only);
draw_rect net_face(const net_geometry *net, cube_face face);
draw_rect net_sticker_rect(const net_geometry *net, int sticker);

/* As large as fits, in ui->palette. */
void net_draw(ui_state *ui, draw_rect area, const cube_look *look, net_options options);

/* One sticker, with its symbol if the palette has them. */
void net_draw_sticker(ui_state *ui, draw_rect rect, int value);

#endif
