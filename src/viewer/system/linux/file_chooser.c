/* The dialog is zenity's, a program that prints the chosen paths. No shell comes between. */
#include "viewer/system/file_chooser.h"

#include "core/platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* A name may hold any other text, even a line break, but no path that zenity gives holds this. */
#define SEPARATOR "//"

enum { CANCEL_CHECK_MS = 20, MOST_OUTPUT_BYTES = 1 << 20, EXIT_NOTHING_CHOSEN = 1 };

/* Like the next two functions, it returns 0 or an errno value. */
static int start_dialog(bool only_photos, int output, pid_t *dialog) {
    char separator[] = "--separator=" SEPARATOR;
    char *const arguments[] = {
        "zenity",
        "--file-selection",
        "--multiple",
        separator,
        only_photos ? "--title=Choose photos of your cube" : "--title=Open a file",
        only_photos ? "--file-filter=Photos | *.jpg *.jpeg *.png *.JPG *.JPEG *.PNG" : NULL,
        "--file-filter=All files | *",
        NULL};
    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure != 0) {
        return failure;
    }
    failure = posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (failure == 0) {
        failure = posix_spawnp(dialog, arguments[0], &actions, NULL, arguments, environ);
    }
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static int read_to_end(int input, const atomic_bool *cancel, text_buffer *output) {
    while (!atomic_load(cancel)) {
        struct pollfd wanted = {.fd = input, .events = POLLIN};
        const int ready = poll(&wanted, 1, CANCEL_CHECK_MS);
        if (ready == 0 || (ready < 0 && errno == EINTR)) {
            continue;
        }
        char bytes[FILES_PATH_SIZE];
        const ssize_t count = ready > 0 ? read(input, bytes, sizeof bytes) : -1;
        if (count <= 0) {
            return count == 0 ? 0 : errno;
        }
        text_buffer_add(output, bytes, (size_t)count);
        if (output->failed || output->length > MOST_OUTPUT_BYTES) {
            return output->failed ? ENOMEM : E2BIG;
        }
    }
    return ECANCELED;
}

/* `ending` is as waitpid gives it. */
static int run_dialog(bool only_photos, const atomic_bool *cancel, text_buffer *output,
                      int *ending) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return errno;
    }
    pid_t dialog = 0;
    int failure = start_dialog(only_photos, ends[1], &dialog);
    close(ends[1]);
    if (failure == 0) {
        failure = read_to_end(ends[0], cancel, output);
        if (failure != 0) {
            kill(dialog, SIGKILL);
        }
        if (TEMP_FAILURE_RETRY(waitpid(dialog, ending, 0)) < 0 && failure == 0) {
            failure = errno;
        }
    }
    close(ends[0]);
    return failure;
}

static rubik_status judge(int failure, int ending, const text_buffer *output, rubik_error *error) {
    const int code = WIFEXITED(ending) ? WEXITSTATUS(ending) : -1;
    if (failure == ENOENT) {
        return error_set(error, RUBIK_SYSTEM_ERROR,
                         "choosing files needs the program zenity, which is not installed");
    }
    if (failure != 0 && failure != ECANCELED) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "the dialog for choosing files failed: %s",
                         files_explain(failure).text);
    }
    if (failure == ECANCELED || code == EXIT_NOTHING_CHOSEN || (code == 0 && output->length <= 1)) {
        return error_set(error, RUBIK_CANCELLED, "no file was chosen");
    }
    return code == 0 ? RUBIK_OK
                     : error_set(error, RUBIK_SYSTEM_ERROR, "the dialog for choosing files failed");
}

static void visit_paths(text_buffer *output, file_chooser_visitor *visit, void *context) {
    if (output->bytes[output->length - 1] == '\n') {
        output->bytes[--output->length] = '\0';
    }
    char *path = output->bytes;
    for (char *end = strstr(path, SEPARATOR); end != NULL; end = strstr(path, SEPARATOR)) {
        *end = '\0';
        visit(context, path);
        path = end + strlen(SEPARATOR);
    }
    visit(context, path);
}

rubik_status file_chooser_pick(bool only_photos, const atomic_bool *cancel,
                               file_chooser_visitor *visit, void *context, rubik_error *error) {
    text_buffer output = {0};
    int ending = 0;
    const int failure = run_dialog(only_photos, cancel, &output, &ending);
    const rubik_status status = judge(failure, ending, &output, error);
    if (status == RUBIK_OK && output.length > 0) {
        visit_paths(&output, visit, context);
    }
    text_buffer_free(&output);
    return status;
}
