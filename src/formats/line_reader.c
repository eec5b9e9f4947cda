#include "formats/line_reader.h"

/* These bytes never occur in UTF-8, so one of them at the very start is a byte order mark. */
static void look_for_utf16(LineReader *reader) {
    const int first = getc(reader->stream);
    if (first == 0xFF || first == 0xFE) {
        reader->is_utf16 = true;
        reader->is_big_endian = getc(reader->stream) == 0xFF;
    } else if (first != EOF) {
        ungetc(first, reader->stream);
    }
}

static int read_unit(LineReader *reader) {
    const int first = getc(reader->stream);
    if (!reader->is_utf16 || first == EOF) {
        return first;
    }
    const int second = getc(reader->stream);
    if (second == EOF) {
        return 0; /* half a unit is not text */
    }
    return reader->is_big_endian ? first << 8 | second : second << 8 | first;
}

LineResult read_line(LineReader *reader) {
    if (reader->line_number++ == 0) {
        look_for_utf16(reader);
    }
    int unit = read_unit(reader);
    if (unit == '\n' && reader->follows_return) {
        unit = read_unit(reader);
    }
    if (unit == EOF) {
        return LINE_NONE_LEFT;
    }

    size_t length = 0;
    bool is_in_comment = false;
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = read_unit(reader)) {
        if (unit == 0) {
            return LINE_NOT_TEXT;
        }
        is_in_comment |= unit == '#';
        if (!is_in_comment && reader->is_utf16) {
            length += utf8_write((uint32_t)unit, &reader->line[length]);
        } else if (!is_in_comment) {
            reader->line[length++] = (char)unit;
        }
        if (length > LINE_MAX_BYTES) {
            return LINE_TOO_LONG;
        }
    }
    reader->follows_return = unit == '\r';
    reader->line[length] = '\0';
    return LINE_READ;
}
