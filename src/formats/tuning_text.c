#include "formats/tuning_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Parser {
    TuningText *result;
    const char *section; /* NULL before the first */
    size_t line;
    Message *error;
} Parser;

static size_t offset_of(const Parser *parser, const char *position) {
    return (size_t)(position - parser->result->decoded.text);
}

static bool is_in_section(const Field *field, const char *section) {
    return section != NULL && strcmp(field->section, section) == 0;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The number of letters to add, remove or change (Levenshtein's distance). */
static size_t edit_distance(Slice typed, const char *known) {
    enum { LONGEST = 31 };
    const size_t length = least(strlen(known), LONGEST);
    size_t row[LONGEST + 1];
    for (size_t i = 0; i <= length; i++) {
        row[i] = i;
    }
    while (!slice_is_empty(typed)) {
        const char letter = slice_take(&typed);
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            const size_t changed = diagonal + (letter != known[i - 1]);
            diagonal = row[i];
            row[i] = least(changed, least(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

static const char *nearest_section(Slice typed) {
    const char *nearest = FIELDS[0].section;
    for (size_t i = 1; i < FIELD_COUNT; i++) {
        if (edit_distance(typed, FIELDS[i].section) < edit_distance(typed, nearest)) {
            nearest = FIELDS[i].section;
        }
    }
    return nearest;
}

/* A key of this section, unless a key of another is clearly nearer. */
static const Field *nearest_field(Slice typed, const char *section) {
    const Field *nearest = FIELDS;
    size_t best = SIZE_MAX;
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        const size_t distance = edit_distance(typed, field->key);
        const size_t cost = is_in_section(field, section) ? 2 * distance : 2 * distance + 3;
        if (cost < best) {
            best = cost;
            nearest = field;
        }
    }
    return nearest;
}

static bool parse_section(Parser *parser, Slice line) {
    Slice rest = slice_trimmed(slice_until(line, "#;"));
    slice_take(&rest);
    const Slice inside = slice_until(rest, "]");
    const Slice name = slice_trimmed(inside);
    if (!slice_is((Slice){inside.end, rest.end}, "]")) {
        MESSAGE_FORMAT(parser->error, "expected a section such as [enemy], but found '%.*s'",
                       "'%.*s' ではなく [enemy] のようにセクションを書いてください", QUOTED(line));
        return false;
    }
    parser->section = nearest_section(name);
    if (!slice_is(name, parser->section)) {
        MESSAGE_FORMAT(parser->error, "unknown section [%.*s]; did you mean [%s]?",
                       "[%.*s] というセクションはありません。[%s] ではありませんか？", QUOTED(name),
                       parser->section);
        return false;
    }
    return true;
}

/* File names may hold # and ;. There, a comment starts only after a space or an extension. */
static Slice path_before_comment(Slice text) {
    Slice path = slice_until(text, "#;");
    while (path.end != text.end) {
        if (slice_is_empty(path) || slice_trimmed(path).end != path.end ||
            has_image_extension(path)) {
            break;
        }
        Slice rest = {path.end, text.end};
        slice_take(&rest);
        path.end = slice_until(rest, "#;").end;
    }
    return path;
}

/* `written` is the value with its quotes, `value` without. */
static bool find_value(Slice text, bool is_path, Slice *written, Slice *value, Message *error) {
    Slice rest = text;
    const char quote[] = {slice_take(&rest), '\0'};
    if (quote[0] != '"' && quote[0] != '\'') {
        *written = slice_trimmed(is_path ? path_before_comment(text) : slice_until(text, "#;"));
        *value = *written;
        return true;
    }
    *value = slice_until(rest, quote);
    /* A plain double quote is closed only by another, so a name may hold curly ones. */
    if (text.start[0] == '"' && memchr(rest.start, '"', (size_t)(rest.end - rest.start)) != NULL) {
        value->end = strchr(rest.start, '"');
    }
    rest.start = value->end;
    const bool is_closed = slice_take(&rest) == quote[0];
    *written = (Slice){text.start, rest.start};
    if (!is_closed || !slice_is_empty(slice_trimmed(slice_until(rest, "#;")))) {
        message_set(error, (Phrase){{"the quotes must enclose the whole value",
                                     "引用符は値の全体を囲んでください"}});
        return false;
    }
    return true;
}

static bool parse_value(Parser *parser, const Field *field, Slice text) {
    Place *place = &parser->result->places[field - FIELDS];
    if (place->line != 0) {
        MESSAGE_FORMAT(parser->error, "duplicate key; it is already set on line %zu",
                       "キーが重複しています（%zu 行目で設定済み）", place->line);
        return false;
    }
    Slice written;
    Slice value;
    if (!find_value(text, field->type == VALUE_PATH, &written, &value, parser->error)) {
        return false;
    }
    *place =
        (Place){parser->line, offset_of(parser, written.start), offset_of(parser, written.end), 0};
    return field_parse(field, value, &parser->result->tuning, parser->error);
}

static bool parse_entry(Parser *parser, Slice line) {
    const Slice before = slice_until(line, "=#;");
    const Slice key = slice_trimmed(before);
    Slice rest = {before.end, line.end};
    if (slice_take(&rest) != '=') {
        MESSAGE_FORMAT(parser->error, "expected 'key = value', but found '%.*s'",
                       "'%.*s' ではなく 'キー = 値' の形で書いてください", QUOTED(key));
        return false;
    }
    if (parser->section == NULL) {
        MESSAGE_FORMAT(parser->error, "'%.*s' needs a section above it, such as [enemy]",
                       "'%.*s' の前に [enemy] などのセクションが必要です", QUOTED(key));
        return false;
    }
    const Field *field = nearest_field(key, parser->section);
    if (!is_in_section(field, parser->section) || !slice_is(key, field->key)) {
        MESSAGE_FORMAT(parser->error, "[%s] unknown key '%.*s'; did you mean [%s] '%s'?",
                       "[%s] に '%.*s' というキーはありません。[%s] の '%s' ではありませんか？",
                       parser->section, QUOTED(key), field->section, field->key);
        return false;
    }
    if (!parse_value(parser, field, slice_trimmed(rest))) {
        message_prefix(parser->error, "[%s] %s: ", field->section, field->key);
        return false;
    }
    return true;
}

static bool parse_line(Parser *parser, Slice whole) {
    const Slice line = slice_trimmed(whole);
    if (slice_is_empty(slice_until(line, "#;"))) {
        return true;
    }
    if (!(slice_peek(line) == '[' ? parse_section(parser, line) : parse_entry(parser, line))) {
        return false;
    }
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (is_in_section(&FIELDS[i], parser->section)) {
            parser->result->places[i].section_end = offset_of(parser, whole.end);
        }
    }
    return true;
}

bool tuning_parse(const Host *host, const char *name, Bytes bytes, TuningText *result,
                  Message *error) {
    memset(result->places, 0, sizeof result->places);
    tuning_set_defaults(&result->tuning);
    Parser parser = {.result = result, .error = error};
    bool ok = decode_text(host, bytes, &result->decoded, &parser.line, error);
    parser.line = ok ? 0 : parser.line;
    for (const char *next = result->decoded.text; ok && *next != '\0';) {
        const Slice line = {next, next + strcspn(next, "\r\n")};
        parser.line++;
        ok = parse_line(&parser, line);
        next = line.end + (line.end[0] == '\r');
        next += next[0] == '\n';
    }
    if (!ok) {
        free(result->decoded.text);
        message_prefix(error, "%s:%zu: ", name, parser.line);
    }
    return ok;
}

static const char *line_end_of(const char *text) {
    const char *first = &text[strcspn(text, "\r\n")];
    if (first[0] != '\r') {
        return "\n";
    }
    return first[1] == '\n' ? "\r\n" : "\r";
}

bool tuning_rewrite(const Host *host, const TuningText *file, const Field *field,
                    const Tuning *values, Bytes *result, Message *error) {
    const Place place = file->places[field - FIELDS];
    char value[VALUE_TEXT_SIZE];
    field_format(field, values, value);
    if (place.line != 0) {
        return splice_text(host, &file->decoded, place.value_start, place.value_end, value, result,
                           error);
    }

    const char *text = file->decoded.text;
    const char *newline = line_end_of(text);
    const size_t length = strlen(text);
    char added[VALUE_TEXT_SIZE + 64];
    if (place.section_end != 0) {
        snprintf(added, sizeof added, "%s%s = %s", newline, field->key, value);
    } else {
        snprintf(added, sizeof added, "%s[%s]%s%s = %s%s", length > 0 ? newline : "",
                 field->section, newline, field->key, value, newline);
    }
    const size_t at = place.section_end != 0 ? place.section_end : length;
    return splice_text(host, &file->decoded, at, at, added, result, error);
}
