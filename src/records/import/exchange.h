#include "records/import/times_export.h"
#include "records/import/times_import.h"
