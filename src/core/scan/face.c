#include "core/scan/face.h"

int sticker_before_turns(int size, int sticker, int turns) {
    for (int turn = 0; turn < turns; turn++) {
        sticker = (size - 1 - sticker % size) * size + sticker / size;
    }
    return sticker;
}

/* A tie goes to the larger, since a part of a face is easily taken for a smaller one. */
int scan_commonest_size(const int votes[CUBE_MAX_SIZE + 1]) {
    int commonest = 0;
    int most = 1;
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        if (votes[size] >= most) {
            most = votes[size];
            commonest = size;
        }
    }
    return commonest;
}
