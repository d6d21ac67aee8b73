/* The log of solve times. */
#include "books.h"
#include "checks.h"
#include "records/times/log.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    times_book *book = times_book_create();
    times_log_position position = {0};
    rubik_error error = {0};
    CHECK(book != NULL);
    if (times_log_parse((const char *)data, size, &position, book, &error) == RUBIK_OK) {
        CHECK(position.offset <= size);
        CHECK(position.damaged_count <= position.lines);
        check_book(book);
    } else {
        check_refusal(&error);
    }
    times_book_destroy(book);
    return 0;
}
