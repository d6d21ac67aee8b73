/* A request or a result as one run of bytes, for a worker that shares no memory with the game. Both
 * ends are the same program, so a parcel is the struct as it is and then each block that it owns.
 * The jobs that read and write the user's files never travel. */
#ifndef VIEWER_APP_JOBS_PARCEL_H
#define VIEWER_APP_JOBS_PARCEL_H

#include "viewer/game/jobs.h"

/* `parcel` must be empty. With no memory it has `failed`. */
void parcel_pack_request(const job_request *request, text_buffer *parcel);
void parcel_pack_result(const job_result *result, text_buffer *parcel);

/* False if there is no memory. Only the kind and the id are then set. */
bool parcel_unpack_request(const char *parcel, job_request *request);
bool parcel_unpack_result(const char *parcel, job_result *result);

#endif
