/* The overlay's elements, for mirror.mjs to put where a screen reader finds them. */
#include "viewer/app/web/host.h"

/* An element's number may have changed since it was listed, but its key has not. */
static void pass(app_state *app, uint32_t key, element_event event) {
    size_t count = 0;
    const ui_element *elements = app_elements(app, &count);
    event.index = -1;
    for (size_t i = 0; i < count; i++) {
        event.index = elements[i].key == key ? (int32_t)i : event.index;
    }
    if (event.index >= 0 || event.kind == ELEMENT_FOCUS) {
        app_handle(app, &(app_event){.kind = EVENT_ELEMENT, .element = event});
    }
}

HOST_CALLS(void page_list_elements(const app_state *app)) {
    static const char *const roles[] = {
        [ROLE_BUTTON] = "button",   [ROLE_TAB] = "tab",        [ROLE_RADIO] = "radio",
        [ROLE_SWITCH] = "switch",   [ROLE_SLIDER] = "slider",  [ROLE_FIELD] = "textbox",
        [ROLE_HEADING] = "heading", [ROLE_TEXT] = "paragraph", [ROLE_STATUS] = "status",
        [ROLE_IMAGE] = "img"};
    size_t count = 0;
    const ui_element *elements = app_elements(app, &count);
    for (size_t i = 0; i < count; i++) {
        host_add_element(roles[elements[i].role], &elements[i]);
    }
}

/* The words for a move that has not been told yet, or none. */
HOST_CALLS(const char *page_take_announcement(const app_state *app)) {
    static uint64_t told;
    uint64_t serial = 0;
    const char *words = app_announcement(app, &serial);
    const bool is_new = serial != told;
    told = serial;
    return is_new ? words : "";
}

HOST_CALLS(void page_focus_element(app_state *app, uint32_t key)) {
    pass(app, key, (element_event){.kind = ELEMENT_FOCUS});
}

HOST_CALLS(void page_activate_element(app_state *app, uint32_t key, game_time time)) {
    pass(app, key, (element_event){.kind = ELEMENT_ACTIVATE, .time = time});
}

HOST_CALLS(void page_set_element(app_state *app, uint32_t key, int32_t value, game_time time)) {
    pass(app, key, (element_event){.kind = ELEMENT_SET_VALUE, .value = value, .time = time});
}
