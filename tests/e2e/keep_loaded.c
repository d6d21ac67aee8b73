/* Linked into the viewer only under a sanitizer. Once the GL driver is unloaded, all that its
 * globals pointed to would look like a leak of ours. */
#include <dlfcn.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) int dlclose(void *library) {
    (void)library;
    return 0;
}
