/* Files that are made for a person to take away: into their documents, or a browser's downloads. */
#ifndef VIEWER_GAME_DOCUMENTS_H
#define VIEWER_GAME_DOCUMENTS_H

#include "viewer/game/services.h"

/* Takes the text over. A notice says where it went, or why it did not. */
void documents_save(game_services *services, document_kind kind, text_buffer *text);

/* For JOB_SAVE_DOCUMENT, and for JOB_EXPORT_TIMES, whose text is then saved. */
void documents_receive(game_services *services, job_result *result);

#endif
