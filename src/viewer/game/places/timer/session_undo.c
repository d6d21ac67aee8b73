#include "viewer/game/places/timer/session_undo.h"

#include "core/base/array.h"

#include <stdlib.h>

static void undo_free(session_undo *undo) {
    free(undo->key);
    free(undo->text);
}

bool session_undos_push(session_undos *undos, times_change inverse, short_text done) {
    session_undo undo = {inverse.kind,
                         strdup(inverse.session),
                         strdup(inverse.text != NULL ? inverse.text : ""),
                         inverse.count,
                         done,
                         false};
    if (undo.key == NULL || undo.text == NULL) {
        undo_free(&undo);
        return false;
    }
    if (undos->count == MOST_SESSION_UNDOS) {
        undo_free(&undos->items[0]);
        ARRAY_REMOVE(undos->items, undos->count, 0, 1);
    }
    undos->items[undos->count++] = undo;
    return true;
}

void session_undos_pop(session_undos *undos) {
    undo_free(&undos->items[--undos->count]);
}

void session_undos_free(session_undos *undos) {
    while (undos->count > 0) {
        session_undos_pop(undos);
    }
}

const session_undo *session_undos_last(const session_undos *undos) {
    return undos->count > 0 ? &undos->items[undos->count - 1] : NULL;
}
