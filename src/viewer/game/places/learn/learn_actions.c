#include "viewer/game/places/learn/learn_actions.h"

#include "core/teach/summary_sheet.h"
#include "viewer/game/documents.h"

void learn_save_sheet(place_context *context, const cube_course *course) {
    text_buffer html = {0};
    summary_sheet_write(&html, course, palette_of(context->view->settings, NULL).scheme);
    documents_save(context->services,
                   (document_kind){course->size == 2 ? "summary-2x2" : "summary-3x3", "html",
                                   "text/html", "Open it in a browser to print it."},
                   &html);
}
