#include "viewer/app/jobs/parcel.h"

#include <stdlib.h>
#include <string.h>

/* One list of a struct's blocks serves both ways: packing has `to`, and unpacking has `from`. */
typedef struct {
    text_buffer *to;
    const char *from;
    bool failed;
} courier;

/* Returns where the block is now. Unpacking gives a new one, with a NUL after it. */
static void *carry(courier *self, void *block, size_t size) {
    if (block == NULL) {
        return NULL;
    }
    if (self->from == NULL) {
        text_buffer_add(self->to, (const char *)&size, sizeof size);
        text_buffer_add(self->to, block, size);
        return block;
    }
    memcpy(&size, self->from, sizeof size);
    char *copy = malloc(size + 1);
    if (copy != NULL) {
        memcpy(copy, self->from + sizeof size, size);
        copy[size] = '\0';
    }
    self->from += sizeof size + size;
    self->failed |= copy == NULL;
    return copy;
}

#define CARRY_ARRAY(self, items, count, capacity)                                                  \
    ((items) = carry(self, items, (count) * sizeof *(items)), (capacity) = (count))

static void carry_text(courier *self, text_buffer *text) {
    text->bytes = carry(self, text->bytes, text->length);
    text->capacity = text->bytes != NULL ? text->length + 1 : 0;
}

static void carry_picture(courier *self, picture *image) {
    image->pixels =
        carry(self, image->pixels, (size_t)image->width * (size_t)image->height * PICTURE_CHANNELS);
}

/* Static texts lie at the same addresses in every copy of the program. */
static void carry_request(courier *self, job_request *request) {
    carry_text(self, &request->text);
    char *text = request->cubes.text;
    request->cubes.text = carry(self, text, self->from == NULL && text != NULL ? strlen(text) : 0);
    request->statistics.results =
        carry(self, request->statistics.results, request->statistics.count * sizeof(times_result));
    picture *image = &request->picture.image;
    carry_picture(self, image);
    request->picture.alpha =
        carry(self, request->picture.alpha, (size_t)image->width * (size_t)image->height);
}

static void carry_result(courier *self, job_result *result) {
    cube_list *list = &result->cubes;
    carry_text(self, &result->text);
    CARRY_ARRAY(self, list->cubes, list->count, list->capacity);
    CARRY_ARRAY(self, list->moves.moves, list->moves.count, list->moves.capacity);
    CARRY_ARRAY(self, list->labels, list->label_count, list->label_capacity);
    carry_text(self, &list->texts.texts);
    carry_picture(self, &result->sighting.image);
}

void parcel_pack_request(const job_request *request, text_buffer *parcel) {
    job_request copy = *request;
    text_buffer_add(parcel, (const char *)request, sizeof *request);
    carry_request(&(courier){.to = parcel}, &copy);
}

void parcel_pack_result(const job_result *result, text_buffer *parcel) {
    job_result copy = *result;
    text_buffer_add(parcel, (const char *)result, sizeof *result);
    carry_result(&(courier){.to = parcel}, &copy);
}

bool parcel_unpack_request(const char *parcel, job_request *request) {
    courier self = {.from = parcel + sizeof *request};
    memcpy(request, parcel, sizeof *request);
    carry_request(&self, request);
    if (self.failed) {
        const job_request empty = {.kind = request->kind, .id = request->id};
        job_request_free(request);
        *request = empty;
    }
    return !self.failed;
}

bool parcel_unpack_result(const char *parcel, job_result *result) {
    courier self = {.from = parcel + sizeof *result};
    memcpy(result, parcel, sizeof *result);
    carry_result(&self, result);
    if (self.failed) {
        const job_result empty = {.kind = result->kind, .id = result->id};
        job_result_free(result);
        *result = empty;
    }
    return !self.failed;
}
