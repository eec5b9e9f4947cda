#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "base/setup.h"

typedef struct Launch {
    size_t scene;
    Language language;
    uint64_t frames; /* 0 for no end */
    bool headless;
    const char *screenshot; /* where the last frame goes; NULL for nowhere */
} Launch;

/* Runs the chosen scene until the user quits or the last frame is done. */
Status run_scenes(const Setup *setup, const Launch *launch, Message *error);

#endif
