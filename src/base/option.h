/* One option of the command line. The same row parses it and prints its help. */
#ifndef BASE_OPTION_H
#define BASE_OPTION_H

#include "base/message.h"

#include <stdint.h>

typedef enum OptionKind {
    OPTION_FLAG,
    OPTION_NUMBER,
    OPTION_TEXT,
    OPTION_CHOICE /* one of the words in `value_name`, such as "en|ja"; its number is its place */
} OptionKind;

typedef struct Option {
    const char *name, *value_name;
    OptionKind kind;
    Phrase meaning;
    uint64_t low, high; /* for a number */
} Option;

typedef struct OptionValue {
    const Option *option;
    const char *text;
    uint64_t number; /* 1 for a flag */
} OptionValue;

#endif
