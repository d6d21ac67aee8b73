/* Preloaded into an unchanged build of the viewer, this appends a line for each frame to the file
 * $FRAME_LOG: when it was shown, the seconds since its events were read, its draw calls, and the
 * allocations of the drawing thread since the frame before, by the program and by its libraries. */
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <glad/gl.h>
#include <link.h>
#include <time.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): glibc's own names for its allocator */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

/* A function that stands in for another is given no context, so this cannot be passed around. */
static _Thread_local __attribute__((tls_model("initial-exec"))) struct {
    int log;
    uintptr_t program_start, program_end;
    double began;
    unsigned draw_calls, own_allocations, other_allocations;
    PFNGLDRAWELEMENTSPROC draw_elements;
    PFNGLDRAWARRAYSINSTANCEDPROC draw_arrays_instanced;
    int (*poll_event)(SDL_Event *);
    int (*wait_event)(SDL_Event *, int);
    void (*swap_window)(SDL_Window *);
    void *(*get_proc_address)(const char *);
} probe;

/* ISO C has no cast between object and function pointers. */
#define COPY_POINTER(to, from) memcpy(&(to), &(from), sizeof(void *))

static void find_next(void *function, const char *name) {
    void *address = dlsym(RTLD_NEXT, name);
    memcpy(function, &address, sizeof address);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* The first object is the program itself. */
static int find_program(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size;
    (void)unused;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        if (object->dlpi_phdr[i].p_type == PT_LOAD && object->dlpi_phdr[i].p_flags & PF_X) {
            probe.program_start = object->dlpi_addr + object->dlpi_phdr[i].p_vaddr;
            probe.program_end = probe.program_start + object->dlpi_phdr[i].p_memsz;
        }
    }
    return 1;
}

__attribute__((constructor)) static void start_probe(void) {
    const char *path = getenv("FRAME_LOG");
    probe.log = path == NULL ? -1 : open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    dl_iterate_phdr(find_program, NULL);
    find_next(&probe.poll_event, "SDL_PollEvent");
    find_next(&probe.wait_event, "SDL_WaitEventTimeout");
    find_next(&probe.swap_window, "SDL_GL_SwapWindow");
    find_next(&probe.get_proc_address, "SDL_GL_GetProcAddress");
}

static void count_allocation(const void *caller) {
    const uintptr_t address = (uintptr_t)caller;
    if (address >= probe.program_start && address < probe.program_end) {
        probe.own_allocations++;
    } else {
        probe.other_allocations++;
    }
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved */
void *malloc(size_t size) {
    count_allocation(__builtin_return_address(0));
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    count_allocation(__builtin_return_address(0));
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    count_allocation(__builtin_return_address(0));
    return __libc_realloc(memory, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void draw_elements(GLenum mode, GLsizei count, GLenum type, const void *indices) {
    probe.draw_calls++;
    probe.draw_elements(mode, count, type, indices);
}

static void draw_arrays_instanced(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    probe.draw_calls++;
    probe.draw_arrays_instanced(mode, first, count, instances);
}

/* Any other way to draw is withheld, so that none can go uncounted. */
void *SDL_GL_GetProcAddress(const char *proc) {
    void *address = probe.get_proc_address(proc);
    if (strcmp(proc, "glDrawElements") == 0) {
        const PFNGLDRAWELEMENTSPROC counted = draw_elements;
        COPY_POINTER(probe.draw_elements, address);
        COPY_POINTER(address, counted);
    } else if (strcmp(proc, "glDrawArraysInstanced") == 0) {
        const PFNGLDRAWARRAYSINSTANCEDPROC counted = draw_arrays_instanced;
        COPY_POINTER(probe.draw_arrays_instanced, address);
        COPY_POINTER(address, counted);
    } else if (strstr(proc, "DrawArrays") != NULL || strstr(proc, "Elements") != NULL) {
        address = NULL;
    }
    return address;
}

int SDL_PollEvent(SDL_Event *event) {
    const int found = probe.poll_event(event);
    probe.began = now();
    return found;
}

int SDL_WaitEventTimeout(SDL_Event *event, int timeout) {
    const int found = probe.wait_event(event, timeout);
    probe.began = now();
    return found;
}

void SDL_GL_SwapWindow(SDL_Window *window) {
    probe.swap_window(window);
    const double shown = now();
    if (dprintf(probe.log, "%.6f %.6f %u %u %u\n", shown, shown - probe.began, probe.draw_calls,
                probe.own_allocations, probe.other_allocations) < 0) {
        abort();
    }
    probe.draw_calls = probe.own_allocations = probe.other_allocations = 0;
}
