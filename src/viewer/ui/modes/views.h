/* How each of the game's modes looks. What a view leaves NULL stays as it is in ordinary play. */
#ifndef VIEWER_UI_MODES_VIEWS_H
#define VIEWER_UI_MODES_VIEWS_H

#include "viewer/ui/toolkit/containers.h"

typedef struct {
    const game_mode *mode;
    ui_content *cards;                         /* under the cutout, in place of the hint */
    void (*bar)(ui_state *ui, draw_rect rect); /* in place of the timeline */
    /* Drawn where the cube is. It returns what is left there for the cube, which may be nothing. */
    draw_rect (*stage)(ui_state *ui, draw_rect rect);
    bool hides_cutout;
    bool (*wants_cutout)(const game_state *game); /* for a view that has it only at times */
} mode_view;

extern const mode_view paint_view, typing_view, gallery_view;

/* Never NULL. */
const mode_view *view_of_mode(const game_mode *mode);

/* A bar with Cancel and a main button at its right, which keeps the width of its longest label.
 * Returns the room that they leave. */
draw_rect mode_bar(ui_state *ui, draw_rect rect, button_spec main, const char *longest_label);

#endif
