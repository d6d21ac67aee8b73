#include "core/platform/file_writer.h"
#include "core/platform/old_names.h"
