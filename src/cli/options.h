#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "app/loop.h"

typedef struct Options {
    const struct Command *command; /* NULL to run a scene */
    Setup setup;
    Launch launch;
} Options;

/* The program's own options, then each scene's; NULL past the last. */
const Option *option_at(size_t index);

/* Changes only what the arguments name, so set the defaults first. Reorders `arguments`.
 * It reads on after the first mistake, so that --lang and --headless apply to the error too. */
bool options_parse(Options *options, char **arguments, size_t count, Message *error);

#endif
