/* Progress and own algorithms: what was read, even among damage, reads back as it is written. */
#include "checks.h"
#include "viewer/store/format.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    dictionary_file file = {.id = STORED_PROGRESS};
    rubik_error error = {0};
    if (dictionary_format_read((const char *)data, size, &file, &error) != FORMAT_READ) {
        check_refusal(&error);
    }
    text_buffer text = {0};
    dictionary_file again = {.id = file.id};
    dictionary_format_write(&file, &text);
    CHECK(dictionary_format_read(text.bytes, text.length, &again, NULL) == FORMAT_READ);
    CHECK(again.all.count == file.all.count);
    for (size_t i = 0; i < file.all.count; i++) {
        const dictionary_entry *entry = &file.all.entries[i];
        CHECK(strcmp(dictionary_get(&again.all, entry->key), entry->value) == 0);
    }
    text_buffer_free(&text);
    dictionary_free(&file.all);
    dictionary_free(&again.all);
    return 0;
}
