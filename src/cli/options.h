#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "ui/scene.h"

typedef enum Command {
    COMMAND_SCENE,
    COMMAND_CHECK,
    COMMAND_EXPORT,
    COMMAND_HELP,
    COMMAND_VERSION
} Command;

typedef struct Options {
    Command command;
    size_t scene;
    Setup setup;
    Language language;
    uint64_t frames; /* 0 for no end */
    bool headless;
    const char *screenshot;
    char **files; /* for check */
    size_t file_count;
} Options;

/* Changes only what the arguments name, so set the defaults first. Reorders `arguments`.
 * It reads on after the first mistake, so that --lang and --headless apply to the error too. */
bool options_parse(Options *options, char **arguments, size_t count, Message *error);

#endif
