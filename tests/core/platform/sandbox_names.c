/* The part of the sandbox that is the same on every system. */
#include "sandbox.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static void add_name(void *context, const char *name, uint64_t size) {
    (void)size;
    sandbox_text *names = context;
    const size_t used = strlen(names->text);
    snprintf(names->text + used, sizeof names->text - used, "%s ", name);
}

sandbox_text sandbox_names(void) {
    sandbox_text names = {""};
    REQUIRE(files_list(".", add_name, &names) == 0);
    return names;
}
