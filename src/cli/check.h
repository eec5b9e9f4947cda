#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "cli/options.h"

/* Prints a line for each case. Reports its own errors as it meets them, and carries on. */
Status run_check(const Options *options, Message *error);

#endif
