/* The column at the left of Learn, which its two halves share. */
#ifndef VIEWER_UI_PLACES_LEARN_LEARN_COLUMN_H
#define VIEWER_UI_PLACES_LEARN_LEARN_COLUMN_H

#include "viewer/ui/controls.h"

/* "First solve | Faster". Each half is the command that opens it. */
void learn_column_switch(ui_state *ui, ui_card *card, bool is_faster);

typedef struct {
    const char *title;
    const char *spoken; /* after the title, for a screen reader */
    float done;         /* from 0 to 1 */
    bool is_chosen;
    ui_action action;
} learn_column_item;

/* A button with a title and a progress bar. */
void learn_column_row(ui_state *ui, ui_card *card, const learn_column_item *item);

/* The whole column in `rect`: the switch, a list that scrolls, and a foot, which may be NULL. */
void learn_column_draw(ui_state *ui, draw_rect rect, bool is_faster, ui_content *list,
                       ui_content *foot);

#endif
