/* The functions of files.h that ask the system about names and folders. */
#include "core/platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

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

short_text files_explain(int error) {
    return short_text_of("%s", strerror(error)); /* today's C libraries make it thread-safe */
}
