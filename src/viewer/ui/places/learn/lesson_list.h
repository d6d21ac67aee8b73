/* The course's lessons with their progress, and what goes with the list. */
#ifndef VIEWER_UI_PLACES_LEARN_LESSON_LIST_H
#define VIEWER_UI_PLACES_LEARN_LESSON_LIST_H

#include "viewer/ui/panels/lesson_pictures.h"

ui_content lesson_list_switch;
ui_content lesson_list_rows;
ui_content lesson_list_foot;

/* All three, as the column at the left or as a page of its own. */
void lesson_list_draw(ui_state *ui, draw_rect rect);

/* The lesson that is open, with white at the bottom. */
pictured_lesson lesson_list_current(const ui_state *ui);

/* Its title, with a way to the list where that is not in view. */
void lesson_list_title(ui_state *ui, ui_card *card, const pictured_lesson *shown, ui_action back,
                       const char *back_label);

/* "2 of 5 solved without help". */
short_text lesson_list_tally(const ui_state *ui, int lesson);

#endif
