#include "sandbox.h"

#include "support/suite.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

sandbox_text sandbox_enter(void) {
    sandbox_text folder = {"/tmp/rubik-test-XXXXXX"};
    REQUIRE(mkdtemp(folder.text) != NULL);
    REQUIRE(chdir(folder.text) == 0);
    return folder;
}

static void remove_tree(const char *path) {
    if (remove(path) == 0) {
        return;
    }
    DIR *folder = opendir(path);
    REQUIRE(folder != NULL);
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        char inner[FILES_PATH_SIZE];
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            REQUIRE(files_join(path, entry->d_name, inner) == 0);
            remove_tree(inner);
        }
    }
    closedir(folder);
    REQUIRE(remove(path) == 0);
}

void sandbox_leave(const sandbox_text *folder) {
    REQUIRE(chdir("/") == 0);
    remove_tree(folder->text);
}

void sandbox_put(const char *path, const char *text) {
    char folder[FILES_PATH_SIZE];
    REQUIRE(files_parent(path, folder) == 0);
    REQUIRE(files_make_folder(folder) == 0);
    FILE *file = fopen(path, "w");
    REQUIRE(file != NULL);
    REQUIRE(fputs(text, file) >= 0);
    REQUIRE(fclose(file) == 0);
}

sandbox_text sandbox_get(const char *path) {
    sandbox_text content = {"(none)"};
    FILE *file = fopen(path, "r");
    if (file != NULL) {
        content.text[fread(content.text, 1, sizeof content.text - 1, file)] = '\0';
        fclose(file);
    }
    return content;
}

void sandbox_limit_files(size_t bytes) {
    struct rlimit limit;
    REQUIRE(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes == 0 ? limit.rlim_max : bytes;
    REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}
