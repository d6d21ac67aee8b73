#include "core/platform/old_names.h"
#include "core/platform/stream.h"
