/* The log of solve times. */
#include "checks.h"
#include "database_checks.h"
#include "records/times/log.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    times_database *database = times_database_create();
    times_log_position position = {0};
    rubik_error error = {0};
    CHECK(database != NULL);
    if (times_log_parse((const char *)data, size, &position, database, &error) == RUBIK_OK) {
        CHECK(position.offset <= size);
        CHECK(position.damaged_count <= position.lines);
        check_database(database);
    } else {
        check_refusal(&error);
    }
    times_database_destroy(database);
    return 0;
}
