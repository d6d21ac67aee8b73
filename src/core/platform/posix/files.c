#include "core/platform/files.h"

#include "core/platform/posix/descriptor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_SET_ASIDE = 10000, MAX_LINKS = 40 };

static const char *absolute_variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL && value[0] == '/' ? value : NULL;
}

int files_folder(files_purpose purpose, char path[FILES_PATH_SIZE]) {
    static const struct {
        const char *variable;
        const char *under_home;
    } places[] = {
        [FILES_CONFIG] = {"XDG_CONFIG_HOME", ".config/rubik"},
        [FILES_DATA] = {"XDG_DATA_HOME", ".local/share/rubik"},
        [FILES_STATE] = {"XDG_STATE_HOME", ".local/state/rubik"},
        [FILES_CACHE] = {"XDG_CACHE_HOME", ".cache/rubik"},
    };
    const char *base = absolute_variable(places[purpose].variable);
    if (base != NULL) {
        return files_join(base, "rubik", path);
    }
    const char *home = absolute_variable("HOME");
    if (home != NULL) {
        return files_join(home, places[purpose].under_home, path);
    }
    path[0] = '\0';
    return ENOENT;
}

int files_join(const char *folder, const char *name, char path[FILES_PATH_SIZE]) {
    const size_t length = strlen(folder);
    const char *slash = length > 0 && folder[length - 1] == '/' ? "" : "/";
    if (length == 0 || length + strlen(slash) + strlen(name) >= FILES_PATH_SIZE) {
        path[0] = '\0';
        return length == 0 ? ENOENT : ENAMETOOLONG;
    }
    memmove(path, folder, length + 1);
    snprintf(path + length, FILES_PATH_SIZE - length, "%s%s", slash, name);
    return 0;
}

int files_parent(const char *path, char folder[FILES_PATH_SIZE]) {
    if (strlen(path) >= FILES_PATH_SIZE) {
        return ENAMETOOLONG;
    }
    const char *slash = strrchr(path, '/');
    const size_t length = slash == NULL || slash == path ? 1 : (size_t)(slash - path);
    memmove(folder, slash == NULL ? "." : path, length);
    folder[length] = '\0';
    return 0;
}

int files_follow_links(const char *path, char target[FILES_PATH_SIZE]) {
    int error = snprintf(target, FILES_PATH_SIZE, "%s", path) < FILES_PATH_SIZE ? 0 : ENAMETOOLONG;
    for (int links = 0; error == 0 && links <= MAX_LINKS; links++) {
        char next[FILES_PATH_SIZE] = "";
        if (readlink(target, next, sizeof next - 1) < 0) {
            return errno == EINVAL || errno == ENOENT ? 0 : errno;
        }
        if (next[0] == '/') {
            memcpy(target, next, sizeof next);
        } else { /* it starts from the link's own folder */
            error = files_parent(target, target);
            error = error != 0 ? error : files_join(target, next, target);
        }
    }
    return error != 0 ? error : ELOOP;
}

static int make_one_folder(const char *folder) {
    if (mkdir(folder, 0700) == 0) {
        return 0;
    }
    const int error = errno;
    struct stat facts;
    if (stat(folder, &facts) != 0) {
        return error;
    }
    return S_ISDIR(facts.st_mode) ? 0 : ENOTDIR;
}

int files_make_folder(const char *folder) {
    char prefix[FILES_PATH_SIZE];
    int error = files_join(folder, "", prefix);
    for (size_t i = 1; error == 0 && prefix[i - 1] != '\0'; i++) {
        if (prefix[i] == '/') {
            prefix[i] = '\0';
            error = make_one_folder(prefix);
            prefix[i] = '/';
        }
    }
    return error;
}

bool files_exists(const char *path) {
    return access(path, F_OK) == 0;
}

int files_size(const char *path, uint64_t *size) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return errno;
    }
    if (S_ISDIR(facts.st_mode)) {
        return EISDIR;
    }
    *size = (uint64_t)facts.st_size;
    return 0;
}

int files_remove(const char *path) {
    return unlink(path) == 0 || errno == ENOENT ? 0 : errno;
}

int files_list(const char *folder, files_visitor *visit, void *context) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        return errno == ENOENT ? 0 : errno;
    }
    for (int i = 0; i < count; i++) {
        char path[FILES_PATH_SIZE];
        struct stat facts;
        if (files_join(folder, entries[i]->d_name, path) == 0 && stat(path, &facts) == 0 &&
            S_ISREG(facts.st_mode)) {
            visit(context, entries[i]->d_name, (uint64_t)facts.st_size);
        }
        free(entries[i]);
    }
    free(entries);
    return 0;
}

static int read_all(int descriptor, size_t limit, text_buffer *content) {
    enum { LEAST_ROOM = 16384 };
    while (content->length <= limit) {
        if (!text_buffer_reserve(content, LEAST_ROOM)) {
            return ENOMEM;
        }
        /* One byte past the limit is enough to know that it was passed. */
        const size_t room = content->capacity - content->length - 1;
        const size_t left = limit - content->length;
        const ssize_t got =
            read(descriptor, content->bytes + content->length, room <= left ? room : left + 1);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return got == 0 ? 0 : errno;
        }
        content->length += got > 0 ? (size_t)got : 0;
    }
    return EFBIG;
}

int files_read(const char *path, size_t limit, text_buffer *content) {
    *content = (text_buffer){0};
    /* Without O_NONBLOCK, opening a named pipe could wait for ever. */
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    const int error =
        fcntl(descriptor, F_SETFL, 0) == 0 ? read_all(descriptor, limit, content) : errno;
    close(descriptor);
    if (error != 0) {
        text_buffer_free(content);
    }
    return error;
}

int files_read_part(const char *path, uint64_t offset, void *data, size_t size) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    int error = 0;
    for (size_t done = 0; error == 0 && done < size;) {
        const ssize_t got =
            pread(descriptor, (char *)data + done, size - done, (off_t)(offset + done));
        if (got > 0) {
            done += (size_t)got;
        } else if (got == 0 || errno != EINTR) {
            error = got == 0 ? EIO : errno;
        }
    }
    close(descriptor);
    return error;
}

/* The name is claimed with an empty file first, because rename would replace whatever has it. */
static int rename_to_new(const char *path, const char *new_path) {
    const int claim = open(new_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (claim < 0) {
        return errno;
    }
    close(claim);
    if (rename(path, new_path) != 0) {
        const int error = errno;
        unlink(new_path);
        return error;
    }
    descriptor_sync_parent(new_path);
    return 0;
}

int files_set_aside(const char *path, const char *label, char new_path[FILES_PATH_SIZE]) {
    char file[FILES_PATH_SIZE];
    int error = files_follow_links(path, file);
    error = error != 0 ? error : EEXIST;
    for (int number = 1; error == EEXIST && number <= MAX_SET_ASIDE; number++) {
        const int length =
            number == 1 ? snprintf(new_path, FILES_PATH_SIZE, "%s.%s", file, label)
                        : snprintf(new_path, FILES_PATH_SIZE, "%s.%s-%d", file, label, number);
        error = length < FILES_PATH_SIZE ? rename_to_new(file, new_path) : ENAMETOOLONG;
    }
    if (error != 0) {
        new_path[0] = '\0';
    }
    return error;
}

short_text files_explain(int error) {
    return short_text_of("%s", strerror(error)); /* today's C libraries make it thread-safe */
}
