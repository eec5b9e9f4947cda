#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "base/host.h"

void print_help(const Host *host, Language language);

#endif
