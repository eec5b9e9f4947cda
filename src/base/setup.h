#ifndef BASE_SETUP_H
#define BASE_SETUP_H

#include "base/host.h"

/* What the command line chose. It lives as long as the program. */
typedef struct Setup {
    const Host *host;
    uint64_t seed;
    bool trace;
    bool autoplay;
    const char *assets;    /* the folder */
    const char *tuning;    /* NULL for the one among the assets */
    const char *case_text; /* NULL if none was given */
    uint32_t count;        /* of bullets; 0 for the default */
} Setup;

#endif
