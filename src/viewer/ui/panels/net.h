/* The cutout: the six faces unfolded, with the front in the centre, or the front face alone. */
#ifndef VIEWER_UI_PANELS_NET_H
#define VIEWER_UI_PANELS_NET_H

#include "viewer/ui/state.h"

typedef struct {
    bool front_only;
    bool clickable; /* a click on a sticker is COMMAND_STICKER */
    bool outlines_front;
} net_options;

/* For the cutout, as the settings have it. */
net_options net_cutout_options(const ui_state *ui);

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

/* One face alone, whose stickers are buttons as in a clickable net. */
void net_draw_face(ui_state *ui, draw_rect area, const cube_look *look, cube_face face);

/* Gives a screen reader the buttons for the stickers of a face that is drawn too small for them. */
void net_describe_face(ui_state *ui, const cube_look *look, cube_face face);

/* One sticker, with its symbol if the palette has them. */
void net_draw_sticker(ui_state *ui, draw_rect rect, int value);

#endif
