#include "viewer/app/user_keys.h"

#include <string.h>

enum { MOST_FAULTS = 20 };

typedef struct {
    game_state *game;
    int left; /* how many more are worth a notice */
} fault_teller;

static void tell_fault(void *context, const rubik_error *error) {
    fault_teller *teller = context;
    if (teller->left > 0) {
        teller->left--;
        game_notify(teller->game, NOTICE_PROBLEM, notice_of_error("keys.conf", error).text);
    }
}

static void make_map(user_keys *keys, const game_view *view, fault_teller teller) {
    keys->preset = view->settings->value[SETTING_KEYS];
    keymap_load_preset(&keys->map, (key_preset)keys->preset);
    if (keys->kept != NULL) {
        keymap_read_file(&keys->map, keys->kept, strlen(keys->kept), tell_fault, &teller);
    }
    keymap_read_file(&keys->map, text_buffer_text(&keys->file), keys->file.length, tell_fault,
                     &teller);
}

void user_keys_load(user_keys *keys, text_buffer *file, game_state *game) {
    keys->file = *file;
    *file = (text_buffer){0};
    make_map(keys, game_view_of(game), (fault_teller){game, MOST_FAULTS});
}

void user_keys_update(user_keys *keys, const game_view *view) {
    if (keys->preset != view->settings->value[SETTING_KEYS]) {
        make_map(keys, view, (fault_teller){0});
    }
}

void user_keys_free(user_keys *keys) {
    text_buffer_free(&keys->file);
}
