#include "core/solver/tables/table_file.h"

#include "core/platform/file_writer.h"
#include "core/platform/files.h"
#include "core/solver/core/crew.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#define MAGIC "RUBIKTAB"

/* The checksum is the sum of the chunks' hashes, so that threads can share the reading. */
enum { MAGIC_SIZE = sizeof MAGIC - 1, CHUNK = 2 << 20, FEW_CHUNKS = 16 };

_Static_assert(MAGIC_SIZE + sizeof(table_header) == TABLE_HEADER_SIZE, "the header has no gaps");

const char *file_verdict_text(file_verdict verdict) {
    static const char *const texts[] = {
        [FILE_GOOD] = "good",       [FILE_ABSENT] = "missing",    [FILE_UNREADABLE] = "unreadable",
        [FILE_SHORT] = "cut short", [FILE_OUTDATED] = "outdated", [FILE_DAMAGED] = "damaged"};
    return texts[verdict];
}

file_verdict table_header_parse(const void *bytes, size_t size, uint64_t file_size,
                                const table_recipe *recipe, table_header *header) {
    if (size < TABLE_HEADER_SIZE || file_size < TABLE_HEADER_SIZE) {
        return FILE_SHORT;
    }
    if (memcmp(bytes, MAGIC, MAGIC_SIZE) != 0) {
        return FILE_DAMAGED;
    }
    memcpy(header, (const char *)bytes + MAGIC_SIZE, sizeof *header);
    if (header->format != TABLE_FILE_FORMAT || header->version != recipe->version ||
        header->bytes != recipe->bytes) {
        return FILE_OUTDATED;
    }
    if (file_size - TABLE_HEADER_SIZE != header->bytes) {
        return file_size - TABLE_HEADER_SIZE < header->bytes ? FILE_SHORT : FILE_DAMAGED;
    }
    return FILE_GOOD;
}

static file_verdict read_header(const char *path, const table_recipe *recipe,
                                table_header *header) {
    uint64_t file_size = 0;
    if (files_size(path, &file_size) != 0) {
        return FILE_ABSENT;
    }
    char bytes[TABLE_HEADER_SIZE];
    const size_t size = file_size < sizeof bytes ? (size_t)file_size : sizeof bytes;
    if (files_read_part(path, 0, bytes, size) != 0) {
        return FILE_UNREADABLE;
    }
    return table_header_parse(bytes, size, file_size, recipe, header);
}

file_verdict table_file_peek(const char *path, const table_recipe *recipe) {
    table_header header;
    return read_header(path, recipe, &header);
}

static size_t chunk_size(size_t bytes, size_t offset) {
    return bytes - offset < CHUNK ? bytes - offset : CHUNK;
}

static uint64_t chunk_hash(const char *table, size_t bytes, size_t offset) {
    return XXH3_64bits_withSeed(table + offset, chunk_size(bytes, offset), offset);
}

typedef struct {
    const char *path;
    char *table;
    size_t bytes;
    atomic_uint_fast64_t checksum;
    atomic_bool failed;
} load_job;

static void load_chunks(void *context, crew_member *member) {
    load_job *job = context;
    for (uint64_t chunk = 0; crew_take(member, &chunk);) {
        const size_t offset = (size_t)chunk * CHUNK;
        if (files_read_part(job->path, TABLE_HEADER_SIZE + offset, job->table + offset,
                            chunk_size(job->bytes, offset)) != 0) {
            atomic_store(&job->failed, true);
            crew_wind_up(member);
        }
        atomic_fetch_add(&job->checksum, chunk_hash(job->table, job->bytes, offset));
    }
}

rubik_status table_file_load(const char *path, const table_recipe *recipe, void *table,
                             solver_watch *watch, file_verdict *verdict) {
    table_header header;
    *verdict = read_header(path, recipe, &header);
    if (*verdict != FILE_GOOD) {
        return RUBIK_OK;
    }
    load_job load = {.path = path, .table = table, .bytes = recipe->bytes};
    const size_t chunks = (recipe->bytes + CHUNK - 1) / CHUNK;
    crew_job job = {load_chunks, &load, .end = chunks, .alone = chunks <= FEW_CHUNKS};
    const rubik_status status = crew_run(&job, watch);
    if (load.failed) {
        *verdict = FILE_UNREADABLE;
    } else if (load.checksum != header.checksum) {
        *verdict = FILE_DAMAGED;
    }
    return status;
}

static int write_table(file_writer *writer, const table_recipe *recipe, const char *table,
                       solver_watch *watch) {
    table_header header = {TABLE_FILE_FORMAT, recipe->version, recipe->bytes, 0};
    for (size_t offset = 0; offset < recipe->bytes; offset += CHUNK) {
        header.checksum += chunk_hash(table, recipe->bytes, offset);
        if (!watch_goes_on(watch)) {
            return ECANCELED;
        }
    }
    (void)file_writer_append(writer, MAGIC, MAGIC_SIZE); /* the next one fails if this does */
    int error = file_writer_append(writer, &header, sizeof header);
    for (size_t offset = 0; error == 0 && offset < recipe->bytes; offset += CHUNK) {
        error = watch_goes_on(watch)
                    ? file_writer_append(writer, table + offset, chunk_size(recipe->bytes, offset))
                    : ECANCELED;
    }
    return error;
}

int table_file_save(const char *path, const table_recipe *recipe, const void *table,
                    solver_watch *watch) {
    file_writer *writer = NULL;
    int error = file_writer_open(path, &writer);
    if (error == 0) {
        error = write_table(writer, recipe, table, watch);
    }
    if (error != 0) {
        file_writer_abandon(writer);
        return error;
    }
    return file_writer_commit_unsynced(writer);
}
