#include "workbench/history.h"

#include <assert.h>

size_t history_forget_oldest(History *history) {
    assert(history->done > 0);
    const size_t place = history->oldest;
    history->oldest = (place + 1) % UNDO_LIMIT;
    history->done--;
    return place;
}

size_t history_record(History *history) {
    if (history->done == UNDO_LIMIT) {
        history_forget_oldest(history);
    }
    history->undone = 0;
    return (history->oldest + history->done++) % UNDO_LIMIT;
}

size_t history_step(History *history, bool forward) {
    assert(history_can_step(history, forward));
    history->undone = forward ? history->undone - 1 : history->undone + 1;
    return (history->oldest + (forward ? history->done++ : --history->done)) % UNDO_LIMIT;
}
