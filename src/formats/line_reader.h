/* Lines of cases from a stream of any length, in UTF-8 or in UTF-16 with a byte order mark. */
#ifndef FORMATS_LINE_READER_H
#define FORMATS_LINE_READER_H

#include "base/utf8.h"

#include <stdio.h>

enum { LINE_MAX_BYTES = 4096 }; /* comments do not count */

typedef enum LineResult { LINE_READ, LINE_TOO_LONG, LINE_NOT_TEXT, LINE_NONE_LEFT } LineResult;

/* Set `stream` and leave the rest zero. */
typedef struct LineReader {
    FILE *stream;
    bool is_utf16, is_big_endian;
    bool follows_return;
    uint64_t line_number;
    char line[LINE_MAX_BYTES + UTF8_MAX_SIZE + 1]; /* UTF-8, without its comment */
} LineReader;

LineResult read_line(LineReader *reader);

#endif
