#include "core/api/options.h"

#include <string.h>

rubik_status options_copy(void *ours, size_t our_size, const void *theirs, rubik_error *error) {
    memset(ours, 0, our_size);
    if (theirs == NULL) {
        return RUBIK_OK;
    }
    size_t their_size = 0;
    memcpy(&their_size, theirs, sizeof their_size);
    if (their_size < sizeof their_size) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the options' struct_size is not set");
    }
    for (size_t i = our_size; i < their_size; i++) {
        if (((const char *)theirs)[i] != 0) {
            return error_set(error, RUBIK_BAD_ARGUMENT, "an option needs a newer librubik");
        }
    }
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    return RUBIK_OK;
}
