/* The folders that a desktop keeps for its user's own files. */
#ifndef CORE_PLATFORM_USER_FOLDERS_H
#define CORE_PLATFORM_USER_FOLDERS_H

#include "core/platform/files.h"

typedef enum { FOLDER_PICTURES, FOLDER_DOCUMENTS } user_folder;

/* For pictures, the first that exists of: XDG_PICTURES_DIR as user-dirs.dirs has it, and as the
 * environment does; ~/Pictures; and the home. Documents go likewise. ENOENT if none does. */
int user_folders_find(user_folder which, char path[FILES_PATH_SIZE]);

#endif
