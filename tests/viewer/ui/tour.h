/* A walk through every screen of every place, by the controls' labels alone. */
#ifndef TESTS_VIEWER_UI_TOUR_H
#define TESTS_VIEWER_UI_TOUR_H

#include "viewer/ui/screen.h"

typedef struct {
    screen *window;                                   /* with a fresh game */
    void (*press)(screen *window, const char *label); /* screen_tap or screen_use */
    /* Is shown each screen. `main` is the start of the label of its main control. */
    void (*visit)(screen *window, const char *name, const char *main);
} tour;

void tour_press(const tour *guide, const char *label);
void tour_visit(const tour *guide, const char *name, const char *main);
/* From the More menu. */
void tour_choose(const tour *guide, const char *label);
void tour_dismiss_notices(const tour *guide);

/* Starts anywhere, and ends in First solve. */
void tour_train(const tour *guide);
/* Starts anywhere, and ends in the Timer. */
void tour_coach(const tour *guide);

/* The screens of a phone, or of a narrow window. */
void tour_phone(const tour *guide);

#endif
