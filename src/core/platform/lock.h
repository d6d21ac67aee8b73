/* A named lock that keeps out other processes and other threads. It ends with its holder, even a
 * killed one. Its file holds no data, and is removed on release. */
#ifndef CORE_PLATFORM_LOCK_H
#define CORE_PLATFORM_LOCK_H

typedef struct files_lock files_lock;

/* EWOULDBLOCK if it is held. To wait, sleep and try again: such a wait can be cancelled. */
int files_lock_try(const char *path, files_lock **lock);

/* Accepts NULL, which is what a failed call leaves in `lock`. */
void files_lock_release(files_lock *lock);

#endif
