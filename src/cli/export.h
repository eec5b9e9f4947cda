#ifndef CLI_EXPORT_H
#define CLI_EXPORT_H

#include "cli/options.h"

/* hitlab export: a sheet as a C header or JSON, or a tuning file as a C header. */
Status run_export(const Options *options, Message *error);

#endif
