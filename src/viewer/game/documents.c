#include "viewer/game/documents.h"

void documents_save(game_services *services, document_kind kind, text_buffer *text) {
    if (text->failed) {
        text_buffer_free(text);
        notices_add_no_memory(&services->notices);
        return;
    }
    jobs_ask(&services->jobs,
             (job_request){.kind = JOB_SAVE_DOCUMENT, .text = *text, .document = kind});
    *text = (text_buffer){0};
}

void documents_receive(game_services *services, job_result *result) {
    static const document_kind times = {"times", "txt", "application/json",
                                        "csTimer and Rubik can import it."};
    if (result->status != RUBIK_OK) {
        notices_add(&services->notices, NOTICE_PROBLEM, "%s",
                    notice_of_error("Nothing was saved", &result->error).text);
    } else if (result->kind == JOB_EXPORT_TIMES) {
        documents_save(services, times, &result->text);
    }
}
