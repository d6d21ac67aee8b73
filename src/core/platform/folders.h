#include "core/platform/files.h"
#include "core/platform/old_names.h"
