#include "viewer/game/services.h"

int services_setting(const game_services *services, setting_id setting) {
    return services->preferences.in_force.value[setting];
}

bool services_copy(game_services *services, const char *text) {
    rubik_error error;
    const bool copied = services->host.copy(services->host.context, text, &error) == RUBIK_OK;
    if (!copied) {
        notices_add_error(&services->notices, "The clipboard did not take it", &error);
    }
    return copied;
}

void services_perform(game_services *services, command_id command) {
    rubik_error error;
    if (services->host.perform(services->host.context, command, &error) != RUBIK_OK) {
        notices_add(&services->notices, NOTICE_PROBLEM, "%s", error.message);
    }
}

bool services_store(game_services *services, stored_id id, const char *key, const char *value) {
    if (!dictionary_accepts(key, value)) {
        notices_add(&services->notices, NOTICE_PROBLEM,
                    "That cannot be kept: it must be one line of at most %d characters.",
                    DICTIONARY_VALUE_SIZE - 1);
        return false;
    }
    const bool is_set = dictionary_set(&services->stored[id], key, value);
    if (!is_set) {
        notices_add_no_memory(&services->notices);
    }
    return is_set;
}
