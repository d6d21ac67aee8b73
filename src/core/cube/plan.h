#include "core/cube/move_list.h"
