#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "cli/options.h"

/* Runs the chosen scene until the user quits or the last frame is done. */
Status run_scenes(const Options *options, Message *error);

#endif
