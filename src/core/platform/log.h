#include "core/platform/locked_file.h"
#include "core/platform/old_names.h"
