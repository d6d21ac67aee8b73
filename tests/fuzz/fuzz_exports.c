/* csTimer's three exports: importing one a second time adds nothing. */
#include "books.h"
#include "checks.h"
#include "records/import/times_import.h"

#include <stdlib.h>

static void on_damaged_row(void *context, const rubik_error *error) {
    (void)context;
    check_refusal(error);
}

static size_t import_into(times_book *book, const times_book *imported) {
    times_change *changes = NULL;
    size_t count = 0;
    CHECK(times_import(book, imported, NULL, &changes, &count, NULL) == RUBIK_OK);
    free(changes);
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    times_export_reading reading = {0};
    rubik_error error = {0};
    if (times_read_export_memory((const char *)data, size, "fuzz",
                                 (times_listener){.damaged = on_damaged_row}, &reading,
                                 &error) != RUBIK_OK) {
        check_refusal(&error);
        return 0;
    }
    check_book(reading.book);
    times_book *own = times_book_create();
    CHECK(own != NULL);
    CHECK(import_into(own, reading.book) == reading.solve_count);
    CHECK(import_into(own, reading.book) == 0);
    times_book_destroy(own);
    times_book_destroy(reading.book);
    return 0;
}
