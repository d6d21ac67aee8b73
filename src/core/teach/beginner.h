/* The beginner's method: layer by layer, as people first learn it. */
#ifndef CORE_TEACH_BEGINNER_H
#define CORE_TEACH_BEGINNER_H

#include "core/teach/method_table.h"

extern const teach_method beginner_method;

#endif
