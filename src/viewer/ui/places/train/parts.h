/* What the trainers' views are made of. */
#ifndef VIEWER_UI_PLACES_TRAIN_PARTS_H
#define VIEWER_UI_PLACES_TRAIN_PARTS_H

#include "viewer/game/places/train/progress.h"
#include "viewer/game/places/train/train.h"
#include "viewer/ui/places/place_view.h"

/* `key` may be empty. */
button_spec train_button(const char *label, const char *key, int subject, int value);
button_spec train_main_button(const char *label, const char *key, int subject, int value);

/* A button that does what Esc does, at the left of `row`, which loses that room. */
void train_back_button(ui_state *ui, draw_rect *row, const char *to);

/* The whole side: a body that scrolls, and a foot that stays in sight. Either may be NULL. */
void train_panel(ui_state *ui, draw_rect rect, ui_content *body, ui_content *foot);

/* Whether the window shows another page than in the last frame. */
bool train_page_has_changed(ui_state *ui, int page);

void train_title(ui_state *ui, ui_card *card, const char *text);
/* Beside a page's buttons, if they have left room for it. */
void train_head_title(ui_state *ui, draw_rect row, const char *text);
/* Leaves a space above it. `text` is in capitals. */
void train_heading(ui_state *ui, ui_card *card, const char *text);

/* Large, and wrapped between triggers. `text` is the algorithm's. The move numbered `marked` stands
 * out, if there is one and the text spells every move out. */
void train_moves(ui_state *ui, ui_card *card, const case_algorithm *algorithm, const char *text,
                 size_t marked);

/* A row that holds a line of moves, as a button that plays them or as a choice. `note` is at its
 * right, and may be empty. */
void train_moves_item(ui_state *ui, ui_card *card, ui_element item, const char *moves,
                      const char *note);

/* The usual diagram of the cube that an algorithm solves. */
void train_diagram(ui_state *ui, draw_rect area, const case_algorithm *algorithm, int bottom);

/* "2.35". */
short_text train_seconds(uint32_t ms);

/* "usually 2.35 s, best 1.90 s, 2 of 12 missed". */
short_text train_results_text(const case_results *results);

#endif
