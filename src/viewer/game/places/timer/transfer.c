#include "viewer/game/places/timer/transfer.h"

#include "core/base/array.h"
#include "records/times/log_line.h"

#include <stdlib.h>

void transfer_free(times_transfer *transfer) {
    for (size_t i = 0; i < transfer->count; i++) {
        text_buffer_free(&transfer->files[i].text);
    }
    free(transfer->files);
    text_buffer_free(&transfer->offered.text);
}

void transfer_keep_offered(times_transfer *transfer, job_result *result) {
    text_buffer_free(&transfer->offered.text);
    transfer->offered = (waiting_file){result->timer.export_name, result->text};
    result->text = (text_buffer){0};
}

void transfer_add_offer(game_notice *notice) {
    enum { TIME_TO_DECIDE_MS = 20000 };
    notice->offer = COMMAND_OPEN_TIMER;
    notice->offer_label = "Import the Times";
    notice->offer_subject = OPEN_TO_IMPORT;
    notice->extra_ms = TIME_TO_DECIDE_MS;
}

static void start_first(times_transfer *transfer, game_services *services) {
    waiting_file *file = &transfer->files[0];
    jobs_ask(
        &services->jobs,
        (job_request){.kind = JOB_IMPORT_TIMES, .text = file->text, .timer.file_name = file->name});
    file->text = (text_buffer){0};
}

void transfer_import(times_transfer *transfer, game_services *services, const char *name,
                     text_buffer *text) {
    const waiting_file file = {safe_text_of(name), *text};
    if (text->failed || !ARRAY_PUSH(transfer->files, transfer->count, transfer->capacity, file)) {
        text_buffer_free(text);
        notices_add_no_memory(&services->notices);
        return;
    }
    *text = (text_buffer){0};
    if (transfer->count == 1) {
        start_first(transfer, services);
    }
}

void transfer_receive(times_transfer *transfer, game_services *services, const job_result *result) {
    const char *name = transfer->files[0].name.text;
    if (result->status != RUBIK_OK) {
        notices_add(&services->notices, NOTICE_PROBLEM, "No times were imported from %s: %s",
                    name[0] != '\0' ? name : "the clipboard",
                    short_text_of_error(&result->error, true).text);
    } else if (result->timer.first_imported != 0) {
        transfer->first_imported = result->timer.first_imported;
    }
    ARRAY_REMOVE(transfer->files, transfer->count, 0, 1);
    if (transfer->count > 0) {
        start_first(transfer, services);
    }
}

void transfer_export(game_services *services, const char *key, const times_changes *unsaved) {
    job_request request = {.kind = JOB_EXPORT_TIMES, .timer.has_session = key != NULL};
    if (key != NULL) {
        text_buffer_add(&request.text, key, strlen(key) + 1);
    }
    for (size_t i = 0; i < unsaved->count; i++) {
        log_line_write(&unsaved->items[i], &request.text);
    }
    if (request.text.failed) {
        text_buffer_free(&request.text);
        notices_add_no_memory(&services->notices);
        return;
    }
    jobs_ask(&services->jobs, request);
}
