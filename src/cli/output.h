#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/options.h"

/* To the file that --output names, or else to standard output. Frees the bytes. */
Status deliver_output(const Setup *setup, Bytes bytes, Message *error);

/* To standard error, for what should be known but does not stop the command. */
void report_warning(const Options *options, Message *warning);

#endif
