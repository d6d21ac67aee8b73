#include "core/scan/face.h"

int sticker_before_turns(int size, int sticker, int turns) {
    for (int turn = 0; turn < turns; turn++) {
        sticker = (size - 1 - sticker % size) * size + sticker / size;
    }
    return sticker;
}
