/* A cached table's header: only the one that was expected, on a file of the right size, is good. */
#include "checks.h"
#include "core/solver/tables/table_file.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const table_spec recipe = {.version = 3, .bytes = 16};
    const table_header expected = {TABLE_FILE_FORMAT, recipe.version, recipe.bytes, 0};
    const bool is_right = size == TABLE_HEADER_SIZE + recipe.bytes &&
                          memcmp(data, "RUBIKTAB", 8) == 0 &&
                          memcmp(data + 8, &expected, offsetof(table_header, checksum)) == 0;
    table_header header;
    const table_file_status verdict = table_file_parse_header(data, size, size, &recipe, &header);
    CHECK((verdict == TABLE_FILE_GOOD) == is_right);
    check_shown_text(table_file_status_text(verdict));
    return 0;
}
