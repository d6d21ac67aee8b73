/* A text field of one line, which scrolls to its caret. A view has one at most. */
#ifndef VIEWER_UI_PLACES_FIELD_VIEW_H
#define VIEWER_UI_PLACES_FIELD_VIEW_H

#include "viewer/game/places/text_editor.h"
#include "viewer/ui/places/place_view.h"

typedef struct {
    const text_editor *editor;
    const char *label;   /* for a screen reader */
    const char *example; /* is shown while the field is empty */
    int caret_subject; /* a click gives this place_action, with a place in the text as its value */
    bool holds_moves;  /* one space is too narrow between two of them */
} field_spec;

/* The field with Cancel and a main button: as a window's bar, where the button keeps the width of
 * its longest label, and with Paste too as a phone's foot. */
void field_view_bar(ui_state *ui, draw_rect rect, field_spec spec, button_spec main,
                    const char *longest_label);
float field_view_foot(ui_state *ui, draw_rect area, field_spec spec, button_spec main);

/* For the view's `translate`, so that a finger can slide the caret. */
ui_action field_view_translate(const ui_state *ui, ui_action action, field_spec spec);

/* Adds where the text was refused, or else `heading`, and why. */
void field_view_refusal(ui_state *ui, ui_card *card, const text_editor *editor,
                        const char *heading);

#endif
