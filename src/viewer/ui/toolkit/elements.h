/* A frame in words, for a screen reader: what each thing is, what it says and what it does. */
#ifndef VIEWER_UI_TOOLKIT_ELEMENTS_H
#define VIEWER_UI_TOOLKIT_ELEMENTS_H

#include "core/base/graphics.h"

enum { ELEMENTS_MAX = 512, ELEMENTS_MAX_TEXT = 32768 };

/* What a control does when it is used. The program gives the numbers their meaning, and an `id` of
 * 0 is nothing. It also tells one control from another between frames. */
typedef struct {
    int32_t id, subject, value;
} ui_action;

static inline ui_action action_with(int32_t id, int32_t subject, int32_t value) {
    return (ui_action){id, subject, value};
}

static inline ui_action action_of(int32_t id) {
    return (ui_action){.id = id};
}

/* Those up to ROLE_FIELD are controls. */
typedef enum {
    ROLE_BUTTON,
    ROLE_TAB,
    ROLE_RADIO,
    ROLE_SWITCH,
    ROLE_SLIDER,
    ROLE_FIELD,
    ROLE_HEADING,
    ROLE_TEXT,
    ROLE_STATUS, /* it has come unasked, so it is to be read out */
    ROLE_IMAGE
} element_role;

typedef struct {
    element_role role;
    const char *label;
    const char *text; /* what a field holds, or a slider's value in words; else empty */
    bool disabled;
    bool chosen;          /* a tab or a radio button, or a switch that is on */
    int32_t value, steps; /* a slider's, from 0 to `steps` */
    /* In pixels, also where it is scrolled out of sight. One that is not drawn has no size. */
    draw_rect rect;
    ui_action action;
    uint32_t key; /* the same thing has the same one in the next frame, wherever it is listed */
    int scroll;   /* the region that it is in, or 0 */
    int section;  /* lower ones are read first */
} ui_element;

typedef struct {
    ui_element items[ELEMENTS_MAX];
    size_t count;
    char text[ELEMENTS_MAX_TEXT];
    size_t text_length;
} element_list;

/* Copies its texts, of which `text` may be NULL. Nothing is added to a list that is full. */
void elements_add(element_list *list, ui_element element);

/* Puts the list in reading order, and gives out the keys. `screen` tells one screen from another.
 */
void elements_finish(element_list *list, int32_t screen);

/* NULL if none has this key. */
const ui_element *elements_find(const element_list *list, uint32_t key);

#endif
