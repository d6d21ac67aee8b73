/* Reads, writes and locks on file descriptors, for the sources in this folder. */
#ifndef CORE_PLATFORM_POSIX_DESCRIPTOR_H
#define CORE_PLATFORM_POSIX_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>

int descriptor_write_all(int descriptor, const void *data, size_t size);

/* Opens `path` with the open(2) `flags` and locks it for this descriptor alone, so that the lock
 * keeps out other threads too. Those that only read share it. Without `wait`, EWOULDBLOCK if it is
 * held. */
int descriptor_open_locked(const char *path, int flags, bool wait, int *descriptor);

/* Makes a new name in the folder of `path` last through a power cut, where the disk can. */
void descriptor_sync_parent(const char *path);

#endif
