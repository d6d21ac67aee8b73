#include "core/solver/instance.h"

#include "core/base/error.h"

#include <stdlib.h>
#include <string.h>

rubik_status solver_create(const rubik_solver_options *options, rubik_solver **solver,
                           rubik_error *error) {
    table_cache cache = {.message = options->message, .context = options->context};
    if (options->cache_folder != NULL) {
        const size_t length = strlen(options->cache_folder);
        if (length >= sizeof cache.folder) {
            return error_set(error, RUBIK_BAD_ARGUMENT, "the cache folder's name is too long");
        }
        memcpy(cache.folder, options->cache_folder, length + 1);
    }
    rubik_solver *made = malloc(sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    const solver_kernel *fast = kernel_avx2();
    *made = (rubik_solver){.kernel = fast != NULL ? fast : kernel_portable(),
                           .mutex = PTHREAD_MUTEX_INITIALIZER};
    group_init(&made->group);
    store_init(&made->store, &cache, &made->group);
    *solver = made;
    return RUBIK_OK;
}

void solver_destroy(rubik_solver *solver) {
    if (solver != NULL) {
        store_free(&solver->store);
        pthread_mutex_destroy(&solver->mutex);
        free(solver);
    }
}
