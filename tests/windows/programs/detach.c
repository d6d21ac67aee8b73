/* detach COMMAND starts it with no streams, and ends as it does. Further words are ignored. On a
 * terminal it stands for a shell, which has a console. Otherwise it stands for Explorer, which has
 * none. */
#include <windows.h>

int main(int argc, char **argv) {
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    DWORD status = 0;
    if (!GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &status)) {
        FreeConsole();
    }
    const BOOL ran = argc >= 2 &&
                     CreateProcessA(NULL, argv[1], NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL,
                                    &start, &started) &&
                     WaitForSingleObject(started.hProcess, INFINITE) == WAIT_OBJECT_0 &&
                     GetExitCodeProcess(started.hProcess, &status);
    return ran ? (int)status : 127;
}
