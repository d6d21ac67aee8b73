#include "core/solver/tables/table_file.h"

#include "core/base/error.h"
#include "core/base/safe_text.h"
#include "core/platform/file_writer.h"
#include "core/solver/common/thread_pool.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#define MAGIC "RUBIKTAB"

/* The checksum is the sum of the chunks' hashes, so that threads can share the reading. */
enum { MAGIC_SIZE = sizeof MAGIC - 1, CHUNK = 2 << 20, FEW_CHUNKS = 16 };

_Static_assert(MAGIC_SIZE + sizeof(table_header) == TABLE_HEADER_SIZE, "the header has no gaps");

const char *table_file_status_text(table_file_status file_status) {
    static const char *const texts[] = {[TABLE_FILE_GOOD] = "good",
                                        [TABLE_FILE_ABSENT] = "missing",
                                        [TABLE_FILE_UNREADABLE] = "unreadable",
                                        [TABLE_FILE_SHORT] = "cut short",
                                        [TABLE_FILE_OUTDATED] = "outdated",
                                        [TABLE_FILE_DAMAGED] = "damaged"};
    return texts[file_status];
}

table_file_status table_file_parse_header(const void *bytes, size_t size, uint64_t file_size,
                                          const table_spec *spec, table_header *header) {
    if (size < TABLE_HEADER_SIZE || file_size < TABLE_HEADER_SIZE) {
        return TABLE_FILE_SHORT;
    }
    if (memcmp(bytes, MAGIC, MAGIC_SIZE) != 0) {
        return TABLE_FILE_DAMAGED;
    }
    memcpy(header, (const char *)bytes + MAGIC_SIZE, sizeof *header);
    if (header->format != TABLE_FILE_FORMAT || header->version != spec->version ||
        header->bytes != spec->bytes) {
        return TABLE_FILE_OUTDATED;
    }
    if (file_size - TABLE_HEADER_SIZE != header->bytes) {
        return file_size - TABLE_HEADER_SIZE < header->bytes ? TABLE_FILE_SHORT
                                                             : TABLE_FILE_DAMAGED;
    }
    return TABLE_FILE_GOOD;
}

static bool is_kept(const char *folder, const table_spec *spec) {
    return folder[0] != '\0' && spec->file != NULL;
}

static bool path_of(const char *folder, const table_spec *spec, const char *suffix,
                    char path[FILES_PATH_SIZE]) {
    return is_kept(folder, spec) &&
           snprintf(path, FILES_PATH_SIZE, "%s/%s%s", folder, spec->file, suffix) < FILES_PATH_SIZE;
}

static rubik_status refuse(const char *folder, const table_spec *spec, const char *verb, int cause,
                           rubik_error *error) {
    return error_set(error, RUBIK_SYSTEM_ERROR, "%s cannot be %s %s: %s", spec->title, verb,
                     safe_text_of(folder).text, files_explain(cause).text);
}

table_file_status table_file_peek(const char *folder, const table_spec *spec,
                                  table_header *header) {
    char path[FILES_PATH_SIZE];
    uint64_t file_size = 0;
    if (!path_of(folder, spec, "", path) || files_size(path, &file_size) != 0) {
        return TABLE_FILE_ABSENT;
    }
    char bytes[TABLE_HEADER_SIZE];
    const size_t size = file_size < sizeof bytes ? (size_t)file_size : sizeof bytes;
    if (files_read_part(path, 0, bytes, size) != 0) {
        return TABLE_FILE_UNREADABLE;
    }
    return table_file_parse_header(bytes, size, file_size, spec, header);
}

static size_t chunk_size(size_t bytes, size_t offset) {
    return bytes - offset < CHUNK ? bytes - offset : CHUNK;
}

static uint64_t chunk_hash(const char *table, size_t bytes, size_t offset) {
    return XXH3_64bits_withSeed(table + offset, chunk_size(bytes, offset), offset);
}

typedef struct {
    char path[FILES_PATH_SIZE];
    char *table;
    size_t bytes;
    atomic_uint_fast64_t checksum;
    atomic_bool failed;
} load_job;

static void load_chunks(void *context, pool_worker *worker) {
    load_job *job = context;
    for (uint64_t chunk = 0; pool_take_task(worker, &chunk);) {
        const size_t offset = (size_t)chunk * CHUNK;
        if (files_read_part(job->path, TABLE_HEADER_SIZE + offset, job->table + offset,
                            chunk_size(job->bytes, offset)) != 0) {
            atomic_store(&job->failed, true);
            pool_drain(worker);
        }
        atomic_fetch_add(&job->checksum, chunk_hash(job->table, job->bytes, offset));
    }
}

rubik_status table_file_load(const char *folder, const table_spec *spec, uint64_t checksum,
                             void *table, progress_monitor *monitor,
                             table_file_status *file_status) {
    load_job load = {.table = table, .bytes = spec->bytes};
    (void)path_of(folder, spec, "", load.path); /* it had one when its header was read */
    const size_t chunks = (spec->bytes + CHUNK - 1) / CHUNK;
    pool_job job = {load_chunks, &load, .end = chunks, .single_thread = chunks <= FEW_CHUNKS};
    const rubik_status status = pool_run(&job, monitor);
    if (load.failed) {
        *file_status = TABLE_FILE_UNREADABLE;
    } else if (load.checksum != checksum) {
        *file_status = TABLE_FILE_DAMAGED;
    }
    return status;
}

/* Returns 0 or an errno value, which is ECANCELED if the monitor stopped it. */
static int write_table(file_writer *writer, const table_spec *spec, const char *table,
                       progress_monitor *monitor) {
    table_header header = {TABLE_FILE_FORMAT, spec->version, spec->bytes, 0};
    for (size_t offset = 0; offset < spec->bytes; offset += CHUNK) {
        header.checksum += chunk_hash(table, spec->bytes, offset);
        if (!monitor_poll(monitor)) {
            return ECANCELED;
        }
    }
    (void)file_writer_append(writer, MAGIC, MAGIC_SIZE); /* the next one fails if this does */
    int error = file_writer_append(writer, &header, sizeof header);
    for (size_t offset = 0; error == 0 && offset < spec->bytes; offset += CHUNK) {
        error = monitor_poll(monitor)
                    ? file_writer_append(writer, table + offset, chunk_size(spec->bytes, offset))
                    : ECANCELED;
    }
    return error;
}

rubik_status table_file_save(const char *folder, const table_spec *spec, const void *table,
                             progress_monitor *monitor, rubik_error *error) {
    if (!is_kept(folder, spec)) {
        return RUBIK_OK;
    }
    char path[FILES_PATH_SIZE];
    file_writer *writer = NULL;
    int cause = path_of(folder, spec, "", path) ? files_make_folder(folder) : ENAMETOOLONG;
    if (cause == 0) {
        cause = file_writer_open(path, &writer);
    }
    if (cause == 0) {
        cause = write_table(writer, spec, table, monitor);
    }
    if (cause == 0) {
        cause = file_writer_commit(writer, false);
    } else {
        file_writer_abandon(writer);
    }
    if (cause == ECANCELED) {
        return RUBIK_CANCELLED;
    }
    return cause == 0 ? RUBIK_OK : refuse(folder, spec, "saved in", cause, error);
}

bool table_file_try_lock(const char *folder, const table_spec *spec, locked_file **lock) {
    char path[FILES_PATH_SIZE];
    return !path_of(folder, spec, ".lock", path) || files_make_folder(folder) != 0 ||
           locked_file_try(path, lock) != EWOULDBLOCK;
}

void table_file_remove_stale(const char *folder, const table_spec *spec) {
    char path[FILES_PATH_SIZE];
    if (!path_of(folder, spec, ".lock", path)) {
        return;
    }
    locked_file *lock = NULL;
    if (files_exists(path) && locked_file_try(path, &lock) == 0) {
        locked_file_close(lock);
    }
    file_writer_remove_stale(folder);
}

rubik_status table_file_remove(const char *folder, const table_spec *spec, uint64_t *bytes_freed,
                               rubik_error *error) {
    char path[FILES_PATH_SIZE];
    uint64_t size = 0;
    if (!path_of(folder, spec, "", path) || files_size(path, &size) != 0) {
        return RUBIK_OK;
    }
    const int cause = files_remove(path);
    if (cause != 0) {
        return refuse(folder, spec, "removed from", cause, error);
    }
    *bytes_freed += size;
    return RUBIK_OK;
}
