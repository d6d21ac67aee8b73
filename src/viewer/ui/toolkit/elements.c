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

/* FNV-1a over whole numbers. A switch's action changes with its state, so that part is left out. */
static uint32_t key_of(const ui_element *element) {
    const int32_t parts[] = {(int32_t)element->role, element->section, element->action.id,
                             element->action.subject,
                             element->role == ROLE_SWITCH ? 0 : element->action.value};
    uint32_t key = 2166136261U;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        key = (key ^ (uint32_t)parts[i]) * 16777619U;
    }
    return key;
}

void elements_finish(element_list *list) {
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
        uint32_t key = key_of(&items[list->count]);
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
