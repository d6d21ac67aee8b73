/* The settings: each stays one of its choices, and they read back as they were written. */
#include "checks.h"
#include "viewer/store/format.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    game_settings settings = settings_initial();
    rubik_error error = {0};
    if (settings_format_read((const char *)data, size, &settings, &error) != FORMAT_READ) {
        check_refusal(&error);
    }
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        const int value = settings.value[setting];
        CHECK(value >= 0);
        CHECK(value < setting_choice_count(setting));
    }
    text_buffer text = {0};
    game_settings again = settings_initial();
    settings_format_write(&settings, &text);
    CHECK(settings_format_read(text.bytes, text.length, &again, NULL) == FORMAT_READ);
    CHECK(memcmp(&again, &settings, sizeof again) == 0);
    text_buffer_free(&text);
    return 0;
}
