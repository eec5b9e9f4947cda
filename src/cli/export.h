#ifndef CLI_EXPORT_H
#define CLI_EXPORT_H

#include "base/setup.h"

/* Prints the tuning file's values as a header for C and C++. */
Status run_export(const Setup *setup, Message *error);

#endif
