#include "core/text/read/stickers.h"
