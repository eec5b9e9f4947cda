#include "cli/export.h"

#include "formats/tuning_file.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct Text {
    char text[64];
} Text;

static Text macro_name(const Field *field) {
    Text name;
    snprintf(name.text, sizeof name.text, "TUNING_%s_%s", field->section, field->key);
    for (char *letter = name.text; *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return name;
}

static Text float_literal(float number) {
    const NumberText digits = format_number(number);
    Text literal;
    snprintf(literal.text, sizeof literal.text, number < 0 ? "(%s%sf)" : "%s%sf", digits.text,
             strpbrk(digits.text, ".e") != NULL ? "" : ".0");
    return literal;
}

/* Octal escapes keep the header ASCII for any compiler, and '?' from starting a trigraph. */
static void print_string(const Host *host, const char *name, const char *text) {
    char literal[4 * IMAGE_NAME_SIZE] = "";
    for (size_t length = 0; *text != '\0'; text++) {
        const unsigned char byte = (unsigned char)*text;
        const bool is_plain = byte >= ' ' && byte <= '~' && strchr("\"\\?", byte) == NULL;
        length += (size_t)snprintf(&literal[length], sizeof literal - length,
                                   is_plain ? "%c" : "\\%03o", byte);
    }
    host->print("#define %s \"%s\"\n", name, literal);
}

static void print_figure(const Host *host, const char *name, const Figure *figure) {
    static const char *const parts[FIGURE_KIND_COUNT][5] = {
        [FIGURE_POINT] = {"X", "Y"},
        [FIGURE_CIRCLE] = {"X", "Y", "R"},
        [FIGURE_RECT] = {"X", "Y", "W", "H"},
        [FIGURE_CAPSULE] = {"X1", "Y1", "X2", "Y2", "R"},
        [FIGURE_BOX] = {"X", "Y", "W", "H", "DEGREES"}};
    host->print("#define %s_KIND \"%s\"\n", name, figure_keyword(figure->kind));
    if (figure->kind != FIGURE_POLYGON) {
        for (size_t i = 0; i < figure->count; i++) {
            host->print("#define %s_%s %s\n", name, parts[figure->kind][i],
                        float_literal(figure->numbers[i]).text);
        }
        return;
    }
    host->print("#define %s_COUNT %zu\n#define %s_VERTICES {", name, figure->count / 2, name);
    for (size_t i = 0; i < figure->count / 2; i++) {
        host->print("%s{%s, %s}", i > 0 ? ", " : "", float_literal(figure->points[i].x).text,
                    float_literal(figure->points[i].y).text);
    }
    host->print("}\n");
}

static void print_macros(const Host *host, const Field *field, const void *value) {
    const Text name = macro_name(field);
    switch (field->type) {
    case VALUE_NUMBER:
        host->print("#define %s %s\n", name.text, float_literal(*(const float *)value).text);
        break;
    case VALUE_WHOLE:
        host->print("#define %s %d\n", name.text, (int)*(const int32_t *)value);
        break;
    case VALUE_PATH:
        print_string(host, name.text, value);
        break;
    default:
        print_figure(host, name.text, value);
    }
}

static void print_function(const Host *host, const Field *field, const Figure *figure) {
    host->print("static inline HitShape tuning_%s_%s(void) {\n", field->section, field->key);
    if (figure->kind == FIGURE_POLYGON) {
        const Text name = macro_name(field);
        host->print("    const HitVec vertices[] = %s_VERTICES;\n"
                    "    return hit_shape_polygon(vertices, %s_COUNT);\n}\n",
                    name.text, name.text);
        return;
    }
    host->print("    return hit_shape_%s(", figure_keyword(figure->kind));
    for (size_t i = 0; i < figure->count; i++) {
        host->print("%s%s", i > 0 ? ", " : "", float_literal(figure->numbers[i]).text);
    }
    host->print(");\n}\n");
}

Status run_export(const Setup *setup, Message *error) {
    const Host *host = setup->host;
    char path[PATH_SIZE];
    TuningText file;
    if (!tuning_path(setup, path, error) || !tuning_read(host, path, &file, error)) {
        return STATUS_BAD_INPUT;
    }
    host->print("/* Made by hitlab export. Shapes are relative to each object's centre. */\n"
                "#ifndef HITLAB_TUNING_H\n#define HITLAB_TUNING_H\n");
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (field == FIELDS || strcmp(field->section, field[-1].section) != 0) {
            host->print("\n");
        }
        print_macros(host, field, field_in(field, &file.tuning));
    }
    host->print("\n/* Include <hitlab/collision.h> first to get the shapes ready-made. */\n"
                "#ifdef HITLAB_COLLISION_H\n");
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (field->type == VALUE_SHAPE) {
            print_function(host, field, field_in(field, &file.tuning));
        }
    }
    host->print("#endif\n\n#endif\n");
    return STATUS_OK;
}
