/* keys.conf: whatever it binds, every key's name can still be shown. */
#include "checks.h"
#include "viewer/ui/keys/keymap.h"

static void on_bad_line(void *context, const rubik_error *error) {
    (void)context;
    check_refusal(error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    keymap keys = {0};
    keymap_load_preset(&keys, (key_preset)(size % (KEYS_CSTIMER + 1)));
    keymap_read_file(&keys, (const char *)data, size, on_bad_line, NULL);
    CHECK(keys.count > 0);
    CHECK(keys.count <= KEYMAP_CAPACITY);
    for (int i = 0; i < keys.count; i++) {
        check_shown_text(chord_name_of(keys.bindings[i].chord, "").text);
    }
    return 0;
}
