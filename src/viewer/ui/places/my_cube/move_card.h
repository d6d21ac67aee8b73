/* One move for a real cube, in as much detail as the side has room for. Each adds to a card. */
#ifndef VIEWER_UI_PLACES_MY_CUBE_MOVE_CARD_H
#define VIEWER_UI_PLACES_MY_CUBE_MOVE_CARD_H

#include "viewer/ui/places/my_cube/parts.h"

/* On a low phone the cube gives way, so that the move's words are whole. */
enum { MOVE_CARD_LEAST_STAGE = 110 };

typedef struct {
    size_t made, count;
} move_card_position;

/* A title, the move's notation, and a bar for how far along it is. */
void move_card_progress(ui_state *ui, ui_card *card, const char *title, cube_move move,
                        move_card_position position);

/* In large words. Under them goes the `reason`, or with none a few more words on the move. */
void move_card_words(ui_state *ui, ui_card *card, cube_move move, const char *reason);
void move_card_hold(ui_state *ui, ui_card *card);
void move_card_comparison(ui_state *ui, ui_card *card, cube_move move);

/* Back and Next, with these subjects of COMMAND_IN_PLACE. */
void move_card_buttons(ui_state *ui, ui_card *card, int back_action, int next_action);
/* Any two, of which the second is the main one. */
void move_card_button_pair(ui_state *ui, ui_card *card, button_spec back, button_spec next);

#endif
