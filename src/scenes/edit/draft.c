#include "scenes/edit/draft.h"

static bool differs(const Tuning *a, const Tuning *b) {
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (!field_equals(field, a, b)) {
            return true;
        }
    }
    return false;
}

static Change *change_at(Draft *draft, size_t index) {
    return &draft->changes[(draft->oldest + index) % UNDO_LIMIT];
}

void draft_start(Draft *draft, const Tuning *saved) {
    draft->base = draft->committed = draft->values = *saved;
    draft->done = draft->undone = 0;
}

void draft_commit(Draft *draft) {
    if (!differs(&draft->committed, &draft->values)) {
        return;
    }
    *change_at(draft, draft->done) = (Change){draft->committed, draft->values};
    if (draft->done < UNDO_LIMIT) {
        draft->done++;
    } else {
        draft->oldest++;
    }
    draft->undone = 0;
    draft->committed = draft->values;
}

/* Only the keys that this change touched, so undoing never reverts what came from the disk. */
static void apply(Draft *draft, const Tuning *from, const Tuning *to) {
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (!field_equals(field, from, to)) {
            field_copy(field, &draft->values, to);
        }
    }
    draft->committed = draft->values;
}

void draft_undo(Draft *draft) {
    if (draft->done > 0) {
        const Change *change = change_at(draft, --draft->done);
        draft->undone++;
        apply(draft, &change->after, &change->before);
    }
}

void draft_redo(Draft *draft) {
    if (draft->undone > 0) {
        const Change *change = change_at(draft, draft->done++);
        draft->undone--;
        apply(draft, &change->before, &change->after);
    }
}

void draft_follow(Draft *draft, const Tuning *saved) {
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (field_equals(field, &draft->values, &draft->base) ||
            field_equals(field, &draft->values, saved)) {
            field_copy(field, &draft->base, saved);
            field_copy(field, &draft->committed, saved);
            field_copy(field, &draft->values, saved);
        }
    }
}

bool draft_is_modified(const Draft *draft) {
    return differs(&draft->base, &draft->values);
}
