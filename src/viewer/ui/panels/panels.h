/* The parts of the overlay, each in a file of its own. ui.c puts them together. */
#ifndef VIEWER_UI_PANELS_PANELS_H
#define VIEWER_UI_PANELS_PANELS_H

#include "viewer/ui/toolkit/containers.h"

void toolbar_draw(ui_state *ui);
bool toolbar_shows(const ui_state *ui, command_id command);
void timeline_draw(ui_state *ui, draw_rect rect);

ui_content hint_card, tutor_cards, method_card, tables_card;

/* The lesson's stages, beside the cube if there is room. Returns what it leaves of the stage. */
draw_rect stages_draw(ui_state *ui, draw_rect stage);

/* A move in large type, in words, and with its key. */
void move_row(ui_state *ui, ui_card *card, cube_move move);

void commands_panel_draw(ui_state *ui);
void more_menu_draw(ui_state *ui);
void settings_panel_draw(ui_state *ui);

/* Steps through a file's cubes. Returns what it leaves of the stage. */
draw_rect pager_draw(ui_state *ui, draw_rect stage);
void notices_draw(ui_state *ui, draw_rect stage);
void confetti_draw(ui_state *ui, draw_rect stage);

#endif
