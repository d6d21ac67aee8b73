/* Stands in for libFuzzer: gives each file that is named to the target, once. */
#include "checks.h"
#include "core/platform/files.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        text_buffer input;
        const int error = files_read(argv[i], 1 << 24, &input);
        fprintf(stderr, "%s\n", argv[i]);
        if (error != 0) {
            fprintf(stderr, "%s\n", files_explain(error).text);
            return EXIT_FAILURE;
        }
        LLVMFuzzerTestOneInput((const uint8_t *)input.bytes, input.length);
        text_buffer_free(&input);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
