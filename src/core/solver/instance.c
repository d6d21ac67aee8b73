#include "core/solver/instance.h"

#include "core/base/error.h"

#include <stdlib.h>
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

rubik_status rubik_solver_create(const rubik_solver_options *options, rubik_solver **solver,
                                 rubik_error *error) {
    if (solver == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is nowhere to put the solver");
    }
    rubik_solver_options chosen;
    const rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    if (status != RUBIK_OK) {
        return status;
    }
    table_cache cache = {.message = chosen.message, .context = chosen.context};
    if (chosen.cache_folder != NULL) {
        const size_t length = strlen(chosen.cache_folder);
        if (length >= sizeof cache.folder) {
            return error_set(error, RUBIK_BAD_ARGUMENT, "the cache folder's name is too long");
        }
        memcpy(cache.folder, chosen.cache_folder, length + 1);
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

void rubik_solver_destroy(rubik_solver *solver) {
    if (solver != NULL) {
        store_free(&solver->store);
        pthread_mutex_destroy(&solver->mutex);
        free(solver);
    }
}
