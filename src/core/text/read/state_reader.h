#include "core/text/read/state_refusal.h"
#include "core/text/reader.h"
