/* detach PROGRAM starts it as Explorer would, with no console and no streams, and ends as it does.
 */
#include <windows.h>

int main(int argc, char **argv) {
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    DWORD status = 0;
    FreeConsole();
    const BOOL ran = argc == 2 &&
                     CreateProcessA(NULL, argv[1], NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL,
                                    &start, &started) &&
                     WaitForSingleObject(started.hProcess, INFINITE) == WAIT_OBJECT_0 &&
                     GetExitCodeProcess(started.hProcess, &status);
    return ran ? (int)status : 127;
}
