#include "viewer/game/input.h"

#include "core/base/array.h"

#include <stdlib.h>

bool input_queue_push(input_queue *queue, const game_input *input) {
    const queued_input item = {*input, strdup(input->text != NULL ? input->text : "")};
    if (item.text == NULL || !ARRAY_PUSH(queue->items, queue->count, queue->capacity, item)) {
        free(item.text);
        return false;
    }
    return true;
}

game_input input_queue_first(const input_queue *queue) {
    game_input input = queue->items[0].input;
    input.text = queue->items[0].text;
    return input;
}

void input_queue_pop(input_queue *queue) {
    free(queue->items[0].text);
    ARRAY_REMOVE(queue->items, queue->count, 0, 1);
}

void input_queue_free(input_queue *queue) {
    while (queue->count > 0) {
        free(queue->items[--queue->count].text);
    }
    free(queue->items);
}
