/* For a system whose dialog Rubik cannot open. */
#include "viewer/system/file_chooser.h"

#include "core/base/error.h"

rubik_status file_chooser_pick(bool only_photos, const atomic_bool *cancel,
                               file_chooser_visitor *visit, void *context, rubik_error *error) {
    (void)only_photos;
    (void)cancel;
    (void)visit;
    (void)context;
    return error_set(error, RUBIK_SYSTEM_ERROR,
                     "Rubik has no dialog for choosing files on this system");
}
