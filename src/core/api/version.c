#include <rubik/rubik.h>

const char *rubik_version(void) {
    return RUBIK_VERSION_TEXT;
}
