#include "core/cube/state.h"
