/* Which changes can be undone and redone. The owner keeps the changes themselves, in an array of
 * UNDO_LIMIT, and is told which element to use. Zeros are an empty history. */
#ifndef WORKBENCH_HISTORY_H
#define WORKBENCH_HISTORY_H

#include <stdbool.h>
#include <stddef.h>

enum { UNDO_LIMIT = 500 };

typedef struct History {
    size_t oldest, done, undone;
} History;

/* Where to store a new change. It may take the place of an undone one, or of the oldest. */
size_t history_record(History *history);

static inline bool history_can_step(const History *history, bool forward) {
    return (forward ? history->undone : history->done) > 0;
}

/* The change to redo or undo. There must be one. */
size_t history_step(History *history, bool forward);

/* Gives up the oldest change, and tells where it was. There must be one. */
size_t history_forget_oldest(History *history);

#endif
