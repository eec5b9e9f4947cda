#include "cli/options.h"

#include "app/scene_table.h"

#include <inttypes.h>
#include <string.h>

typedef struct Parser {
    char **arguments;
    size_t count, next;
    const char *option; /* the one being read, perhaps with "=value" */
    Message *error;     /* holds the first mistake */
} Parser;

static bool is_first_mistake(const Parser *parser) {
    return message_is_empty(parser->error);
}

static int name_length(const Parser *parser) {
    return (int)strcspn(parser->option, "=");
}

static bool is_flag(const Parser *parser, const char *name) {
    return strcmp(parser->option, name) == 0;
}

static bool is_option(const Parser *parser, const char *name) {
    const size_t length = strlen(name);
    return (size_t)name_length(parser) == length && strncmp(parser->option, name, length) == 0;
}

static const char *take_value(Parser *parser) {
    const char *equals = strchr(parser->option, '=');
    const char *value = equals != NULL ? equals + 1 : "";
    if (equals == NULL && parser->next < parser->count &&
        strncmp(parser->arguments[parser->next], "--", 2) != 0) {
        value = parser->arguments[parser->next++];
    }
    if (value[0] == '\0' && is_first_mistake(parser)) {
        MESSAGE_FORMAT(parser->error, "%.*s needs a value", "%.*s には値が必要です",
                       name_length(parser), parser->option);
    }
    return value;
}

static uint64_t take_number(Parser *parser, uint64_t low, uint64_t high) {
    const char *value = take_value(parser);
    uint64_t number = 0;
    bool is_valid = true;
    for (const char *letter = value; *letter != '\0' && is_valid; letter++) {
        const uint64_t digit = (uint64_t)(*letter - '0');
        is_valid = digit <= 9 && number <= (high - digit) / 10;
        number = number * 10 + digit;
    }
    if ((!is_valid || number < low) && is_first_mistake(parser)) {
        MESSAGE_FORMAT(parser->error,
                       "%.*s: '%.60s' is not a whole number from %" PRIu64 " to %" PRIu64,
                       "%.*s: '%.60s' は %" PRIu64 " から %" PRIu64 " までの整数ではありません",
                       name_length(parser), parser->option, value, low, high);
    }
    return number;
}

static Language take_language(Parser *parser, Language current) {
    const char *value = take_value(parser);
    if (strcmp(value, "en") == 0 || strcmp(value, "ja") == 0) {
        return value[0] == 'j' ? JAPANESE : ENGLISH;
    }
    if (is_first_mistake(parser)) {
        MESSAGE_FORMAT(parser->error, "--lang: '%.60s' is neither en nor ja",
                       "--lang: '%.60s' ではなく en か ja を指定してください", value);
    }
    return current;
}

static void read_option(Parser *parser, Options *options) {
    Setup *setup = &options->setup;
    if (is_flag(parser, "--help") || is_flag(parser, "-h")) {
        options->command = COMMAND_HELP;
    } else if (is_flag(parser, "--version")) {
        options->command = COMMAND_VERSION;
    } else if (is_flag(parser, "--headless")) {
        options->headless = true;
    } else if (is_flag(parser, "--trace")) {
        setup->trace = true;
    } else if (is_flag(parser, "--autoplay")) {
        setup->autoplay = true;
    } else if (is_option(parser, "--seed")) {
        setup->seed = take_number(parser, 0, UINT64_MAX);
    } else if (is_option(parser, "--frames")) {
        options->frames = take_number(parser, 1, INT64_MAX);
    } else if (is_option(parser, "--count")) {
        setup->count = (uint32_t)take_number(parser, SWARM_MIN_COUNT, SWARM_MAX_COUNT);
    } else if (is_option(parser, "--lang")) {
        options->language = take_language(parser, options->language);
    } else if (is_option(parser, "--assets")) {
        setup->assets = take_value(parser);
    } else if (is_option(parser, "--tuning")) {
        setup->tuning = take_value(parser);
    } else if (is_option(parser, "--screenshot")) {
        options->screenshot = take_value(parser);
    } else if (is_first_mistake(parser)) {
        MESSAGE_FORMAT(parser->error, "unknown option '%.60s'; see hitlab --help",
                       "'%.60s' というオプションはありません（hitlab --help を参照）",
                       parser->option);
    }
}

/* The words that are not options: a scene or a command, and then its own. */
static bool read_words(Options *options, char **words, size_t count, Message *error) {
    if (strcmp(words[0], "check") == 0) {
        options->command = COMMAND_CHECK;
        options->files = &words[1];
        options->file_count = count - 1;
        return true;
    }
    SceneArgument argument = ARGUMENT_TUNING;
    if (strcmp(words[0], "export") == 0) {
        options->command = COMMAND_EXPORT;
    } else if (scene_index(words[0]) < scene_count()) {
        options->scene = scene_index(words[0]);
        argument = scene_at(options->scene)->argument;
    } else {
        MESSAGE_FORMAT(error, "unknown scene or command '%.60s'; see hitlab --help",
                       "'%.60s' というシーンやコマンドはありません（hitlab --help を参照）",
                       words[0]);
        return false;
    }

    Setup *setup = &options->setup;
    for (size_t i = 1; i < count; i++) {
        const char **slot = argument == ARGUMENT_CASE ? &setup->case_text : &setup->tuning;
        if (argument == ARGUMENT_NONE || *slot != NULL) {
            MESSAGE_FORMAT(error, "unexpected argument '%.60s'; text with spaces needs quotes",
                           "余分な引数 '%.60s' があります（空白を含む場合は引用符で囲みます）",
                           words[i]);
            return false;
        }
        *slot = words[i];
    }
    return true;
}

bool options_parse(Options *options, char **arguments, size_t count, Message *error) {
    Parser parser = {.arguments = arguments, .count = count, .error = error};
    message_clear(error);
    size_t word_count = 0;
    bool options_are_over = false;
    while (parser.next < count) {
        char *argument = arguments[parser.next++];
        if (options_are_over || argument[0] != '-' || argument[1] == '\0') {
            arguments[word_count++] = argument;
        } else if (strcmp(argument, "--") == 0) {
            options_are_over = true;
        } else {
            parser.option = argument;
            read_option(&parser, options);
        }
    }
    if (!message_is_empty(error) || options->command != COMMAND_SCENE) {
        return message_is_empty(error);
    }
    if (word_count > 0 && !read_words(options, arguments, word_count, error)) {
        return false;
    }
    if (options->command == COMMAND_SCENE && options->headless && options->frames == 0) {
        message_set(error, (Phrase){{"--headless needs --frames N",
                                     "--headless には --frames N が必要です"}});
        return false;
    }
    return true;
}
