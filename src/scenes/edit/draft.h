/* Edits to a tuning file that are not saved yet, with undo and redo. */
#ifndef SCENES_EDIT_DRAFT_H
#define SCENES_EDIT_DRAFT_H

#include "formats/tuning.h"

enum { UNDO_LIMIT = 500 };

typedef struct Change {
    Tuning before, after;
} Change;

typedef struct Draft {
    Tuning base;      /* each key as the file had it when its editing began */
    Tuning committed; /* after the last finished change */
    Tuning values;    /* what is shown; change these, then commit */
    size_t oldest, done, undone;
    Change changes[UNDO_LIMIT]; /* a ring */
} Draft;

void draft_start(Draft *draft, const Tuning *saved);

/* Makes one undo step of all that changed since the last commit, if anything did. */
void draft_commit(Draft *draft);
void draft_undo(Draft *draft);
void draft_redo(Draft *draft);

/* Keys that are not being edited take the file's new values. */
void draft_follow(Draft *draft, const Tuning *saved);

bool draft_is_modified(const Draft *draft);

#endif
