#include "core/solver/tables/table_cache.h"

#include "core/base/safe_text.h"
#include "core/platform/file_writer.h"
#include "core/platform/system.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

enum { LOCK_POLL_MS = 10, CHECK_MEMORY_FROM_BYTES = 30 << 20 };

void table_cache_report(const table_cache *cache, const char *format, ...) {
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

static bool is_kept(const table_cache *cache, const table_spec *spec) {
    return cache->folder[0] != '\0' && spec->file != NULL;
}

static bool path_of(const table_cache *cache, const table_spec *spec, const char *suffix,
                    char path[FILES_PATH_SIZE]) {
    return is_kept(cache, spec) && snprintf(path, FILES_PATH_SIZE, "%s/%s%s", cache->folder,
                                            spec->file, suffix) < FILES_PATH_SIZE;
}

static rubik_status refuse(const table_cache *cache, const table_spec *spec, const char *verb,
                           int cause, rubik_error *error) {
    return error_set(error, RUBIK_SYSTEM_ERROR, "%s cannot be %s %s: %s", spec->title, verb,
                     safe_text_of(cache->folder).text, files_explain(cause).text);
}

table_file_status table_cache_peek(const table_cache *cache, const table_spec *spec) {
    char path[FILES_PATH_SIZE];
    table_header header;
    return path_of(cache, spec, "", path) ? table_file_read_header(path, spec, &header)
                                          : TABLE_FILE_ABSENT;
}

rubik_status table_cache_allocate(const table_spec *spec, size_t spare_bytes, system_memory *memory,
                                  rubik_error *error) {
    const size_t needed = spec->bytes + spare_bytes;
    if ((needed >= CHECK_MEMORY_FROM_BYTES && system_memory_available() < needed + needed / 16) ||
        system_memory_allocate(spec->bytes, memory) != 0) {
        return error_set(error, RUBIK_NO_MEMORY, "%s needs %zu MiB of memory, which is not free",
                         spec->title, (needed >> 20) + (needed % (1 << 20) != 0));
    }
    return RUBIK_OK;
}

rubik_status table_cache_load(const table_cache *cache, const table_spec *spec,
                              progress_monitor *monitor, system_memory *memory,
                              table_file_status *file_status, rubik_error *error) {
    char path[FILES_PATH_SIZE];
    table_header header;
    *file_status = path_of(cache, spec, "", path) ? table_file_read_header(path, spec, &header)
                                                  : TABLE_FILE_ABSENT;
    if (*file_status != TABLE_FILE_GOOD) {
        return RUBIK_OK;
    }
    rubik_status status = table_cache_allocate(spec, 0, memory, error);
    if (status == RUBIK_OK) {
        status = table_file_load(path, spec, header.checksum, memory->data, monitor, file_status);
    }
    if (status != RUBIK_OK || *file_status != TABLE_FILE_GOOD) {
        system_memory_free(memory);
    }
    return status;
}

rubik_status table_cache_save(const table_cache *cache, const table_spec *spec, const void *table,
                              progress_monitor *monitor, rubik_error *error) {
    if (!is_kept(cache, spec)) {
        return RUBIK_OK;
    }
    char path[FILES_PATH_SIZE];
    int cause = path_of(cache, spec, "", path) ? files_make_folder(cache->folder) : ENAMETOOLONG;
    if (cause == 0) {
        cause = table_file_save(path, spec, table, monitor);
    }
    if (cause == ECANCELED) {
        return RUBIK_CANCELLED;
    }
    return cause == 0 ? RUBIK_OK : refuse(cache, spec, "saved in", cause, error);
}

rubik_status table_cache_lock(const table_cache *cache, const table_spec *spec,
                              progress_monitor *monitor, locked_file **lock, bool *waited) {
    char path[FILES_PATH_SIZE];
    *lock = NULL;
    *waited = false;
    if (!path_of(cache, spec, ".lock", path) || files_make_folder(cache->folder) != 0) {
        return RUBIK_OK;
    }
    while (locked_file_try(path, lock) == EWOULDBLOCK) {
        if (!*waited) {
            table_cache_report(cache, "waiting for another process, which is making %s",
                               spec->title);
            *waited = true;
        }
        if (!monitor_poll(monitor)) {
            return RUBIK_CANCELLED;
        }
        system_sleep_ms(LOCK_POLL_MS);
    }
    return RUBIK_OK;
}

void table_cache_remove_stale(const table_cache *cache, const table_spec *spec) {
    char path[FILES_PATH_SIZE];
    if (!path_of(cache, spec, ".lock", path)) {
        return;
    }
    locked_file *lock = NULL;
    if (files_exists(path) && locked_file_try(path, &lock) == 0) {
        locked_file_close(lock);
    }
    file_writer_remove_stale(cache->folder);
}

rubik_status table_cache_remove(const table_cache *cache, const table_spec *spec,
                                uint64_t *bytes_freed, rubik_error *error) {
    char path[FILES_PATH_SIZE];
    uint64_t size = 0;
    if (!path_of(cache, spec, "", path) || files_size(path, &size) != 0) {
        return RUBIK_OK;
    }
    const int cause = files_remove(path);
    if (cause != 0) {
        return refuse(cache, spec, "removed from", cause, error);
    }
    *bytes_freed += size;
    return RUBIK_OK;
}
