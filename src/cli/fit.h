#ifndef CLI_FIT_H
#define CLI_FIT_H

#include "cli/options.h"

/* hitlab fit: a sheet of the given art, with a fitted `body` on each frame. */
Status run_fit(const Options *options, Message *error);

#endif
