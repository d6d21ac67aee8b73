/* The overlay of a player's game, with a made-up font, and ways to look at it and click on it. */
#ifndef TESTS_VIEWER_UI_SCREEN_H
#define TESTS_VIEWER_UI_SCREEN_H

#include "viewer/game/player.h"
#include "viewer/ui/ui.h"

typedef struct {
    player you;
    keymap keys;
    ui_state ui;
    float width, height;
    bool is_touch;
    float pixel_ratio;
} screen;

/* Small and large, wide and tall. */
enum { SCREEN_SIZE_COUNT = 10 };
extern const draw_point screen_sizes[SCREEN_SIZE_COUNT];

screen *screen_open(int size, float width, float height);
void screen_close(screen *window);
void screen_draw(screen *window);

/* These draw first. The box of the topmost text that is exactly this, or one of no width. */
draw_rect screen_find(screen *window, const char *text);
int screen_count(screen *window, const char *text);
bool screen_shows(screen *window, const char *text);
void screen_point(screen *window, draw_point at);
void screen_click(screen *window, draw_point at);
void screen_click_text(screen *window, const char *text);

/* The control that gives this command, or one of no width. */
draw_rect screen_control(screen *window, command_id id, int subject, int value);
void screen_click_control(screen *window, command_id id, int subject, int value);

/* The first of the frame's elements whose label starts so, or NULL. It holds until the next frame.
 */
const ui_element *screen_element(screen *window, const char *start);
/* The same for a control. The test stops if there is none. */
const ui_element *screen_control_named(screen *window, const char *start);
/* Scrolls the first such control into sight, and taps it. The test stops if it cannot. */
void screen_tap(screen *window, const char *start);
/* As a screen reader does. */
void screen_use(screen *window, const char *start);

/* Presses a key, named as in keys.conf. */
void screen_press(screen *window, const char *key);

/* Fails if a control or a text leaves the window, is cut short, or overlaps another. */
void screen_expect_tidy(screen *window);
void screen_expect_tidy_at_every_size(screen *window);

#endif
