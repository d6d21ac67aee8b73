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
