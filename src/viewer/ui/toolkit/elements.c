#include "viewer/ui/toolkit/elements.h"

#include <string.h>

/* NULL if there is no room. */
static const char *keep(element_list *list, const char *text) {
    const size_t size = strlen(text) + 1;
    if (size > ELEMENTS_MAX_TEXT - list->text_length) {
        return NULL;
    }
    list->text_length += size;
    return memcpy(list->text + list->text_length - size, text, size);
}

void elements_add(element_list *list, ui_element element) {
    element.label = keep(list, element.label);
    const char *text = element.text != NULL ? keep(list, element.text) : NULL;
    element.text = text != NULL ? text : "";
    if (element.label != NULL && list->count < ELEMENTS_MAX) {
        list->items[list->count++] = element;
    }
}

/* They are read as they were drawn, but a row is read from the left however it was filled. */
static bool comes_before(const ui_element *later, const ui_element *earlier) {
    if (later->section != earlier->section) {
        return later->section < earlier->section;
    }
    return later->rect.y == earlier->rect.y && later->rect.height == earlier->rect.height &&
           later->rect.x < earlier->rect.x;
}

/* A step of FNV-1a. */
static uint32_t mix(uint32_t hash, int32_t number) {
    return (hash ^ (uint32_t)number) * 16777619U;
}

/* A switch goes by its label, since its action changes with its state. A control may outlast a
 * screen, as a tab does, but one screen's first heading is not the next one's. */
static uint32_t key_of(const ui_element *element, int32_t screen) {
    const ui_action action = element->action;
    uint32_t key = mix(mix(2166136261U, (int32_t)element->role), element->section);
    if (element->role > ROLE_FIELD) {
        return mix(key, screen);
    }
    if (element->role != ROLE_SWITCH) {
        return mix(mix(mix(key, action.id), action.subject), action.value);
    }
    for (const char *at = element->label; *at != '\0'; at++) {
        key = mix(key, *at);
    }
    return key;
}

void elements_finish(element_list *list, int32_t screen) {
    ui_element *items = list->items;
    for (size_t i = 0; i < list->count; i++) {
        const ui_element moved = items[i];
        size_t at = i;
        for (; at > 0 && comes_before(&moved, &items[at - 1]); at--) {
            items[at] = items[at - 1];
        }
        items[at] = moved;
    }
    /* Those that are alike, as texts are, are told apart by their order. */
    const size_t count = list->count;
    for (list->count = 0; list->count < count; list->count++) {
        uint32_t key = key_of(&items[list->count], screen);
        while (key == 0 || elements_find(list, key) != NULL) {
            key++;
        }
        items[list->count].key = key;
    }
}

const ui_element *elements_find(const element_list *list, uint32_t key) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].key == key) {
            return &list->items[i];
        }
    }
    return NULL;
}
