#include "core/solver/tables/cache.h"

#include "core/base/error.h"
#include "core/base/safe_text.h"
#include "core/platform/file_writer.h"
#include "core/platform/system.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

enum { LOCK_POLL_MS = 10, WORTH_ASKING_BYTES = 30 << 20 };

void cache_tell(const table_cache *cache, const char *format, ...) {
    if (cache->message == NULL) {
        return;
    }
    char text[600];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cache->message(cache->context, text);
}

static bool is_kept(const table_cache *cache, const table_recipe *recipe) {
    return cache->folder[0] != '\0' && recipe->file != NULL;
}

static bool path_of(const table_cache *cache, const table_recipe *recipe, const char *suffix,
                    char path[FILES_PATH_SIZE]) {
    return is_kept(cache, recipe) && snprintf(path, FILES_PATH_SIZE, "%s/%s%s", cache->folder,
                                              recipe->file, suffix) < FILES_PATH_SIZE;
}

static rubik_status refuse(const table_cache *cache, const table_recipe *recipe, const char *verb,
                           int cause, rubik_error *error) {
    return error_set(error, RUBIK_SYSTEM_ERROR, "%s cannot be %s %s: %s", recipe->title, verb,
                     text_safe(cache->folder).text, files_explain(cause).text);
}

file_verdict cache_peek(const table_cache *cache, const table_recipe *recipe) {
    char path[FILES_PATH_SIZE];
    return path_of(cache, recipe, "", path) ? table_file_peek(path, recipe) : FILE_ABSENT;
}

rubik_status cache_allocate(const table_recipe *recipe, size_t spare_bytes, system_memory *memory,
                            rubik_error *error) {
    const size_t needed = recipe->bytes + spare_bytes;
    if ((needed >= WORTH_ASKING_BYTES && system_memory_available() < needed + needed / 16) ||
        system_memory_allocate(recipe->bytes, memory) != 0) {
        return error_set(error, RUBIK_NO_MEMORY, "%s needs %zu MiB of memory, which is not free",
                         recipe->title, (needed >> 20) + (needed % (1 << 20) != 0));
    }
    return RUBIK_OK;
}

rubik_status cache_load(const table_cache *cache, const table_recipe *recipe, solver_watch *watch,
                        system_memory *memory, file_verdict *verdict, rubik_error *error) {
    char path[FILES_PATH_SIZE];
    *verdict = path_of(cache, recipe, "", path) ? table_file_peek(path, recipe) : FILE_ABSENT;
    if (*verdict != FILE_GOOD) {
        return RUBIK_OK;
    }
    rubik_status status = cache_allocate(recipe, 0, memory, error);
    if (status == RUBIK_OK) {
        status = table_file_load(path, recipe, memory->data, watch, verdict);
    }
    if (status != RUBIK_OK || *verdict != FILE_GOOD) {
        system_memory_free(memory);
    }
    return status;
}

rubik_status cache_save(const table_cache *cache, const table_recipe *recipe, const void *table,
                        solver_watch *watch, rubik_error *error) {
    if (!is_kept(cache, recipe)) {
        return RUBIK_OK;
    }
    char path[FILES_PATH_SIZE];
    int cause = path_of(cache, recipe, "", path) ? files_make_folder(cache->folder) : ENAMETOOLONG;
    if (cause == 0) {
        cause = table_file_save(path, recipe, table, watch);
    }
    if (cause == ECANCELED) {
        return RUBIK_CANCELLED;
    }
    return cause == 0 ? RUBIK_OK : refuse(cache, recipe, "saved in", cause, error);
}

rubik_status cache_take_turn(const table_cache *cache, const table_recipe *recipe,
                             solver_watch *watch, locked_file **lock, bool *waited) {
    char path[FILES_PATH_SIZE];
    *lock = NULL;
    *waited = false;
    if (!path_of(cache, recipe, ".lock", path) || files_make_folder(cache->folder) != 0) {
        return RUBIK_OK;
    }
    while (locked_file_try(path, lock) == EWOULDBLOCK) {
        if (!*waited) {
            cache_tell(cache, "waiting for another process, which is making %s", recipe->title);
            *waited = true;
        }
        if (!watch_goes_on(watch)) {
            return RUBIK_CANCELLED;
        }
        system_sleep_ms(LOCK_POLL_MS);
    }
    return RUBIK_OK;
}

void cache_tidy(const table_cache *cache, const table_recipe *recipe) {
    char path[FILES_PATH_SIZE];
    if (!path_of(cache, recipe, ".lock", path)) {
        return;
    }
    locked_file *lock = NULL;
    if (files_exists(path) && locked_file_try(path, &lock) == 0) {
        locked_file_close(lock);
    }
    file_writer_remove_stale(cache->folder);
}

rubik_status cache_remove(const table_cache *cache, const table_recipe *recipe,
                          uint64_t *bytes_freed, rubik_error *error) {
    char path[FILES_PATH_SIZE];
    uint64_t size = 0;
    if (!path_of(cache, recipe, "", path) || files_size(path, &size) != 0) {
        return RUBIK_OK;
    }
    const int cause = files_remove(path);
    if (cause != 0) {
        return refuse(cache, recipe, "removed from", cause, error);
    }
    *bytes_freed += size;
    return RUBIK_OK;
}
