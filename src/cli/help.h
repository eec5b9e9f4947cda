#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "core/host.h"

void print_help(const Host *host, Language language);

#endif
