#include "app/loop.h"
#include "cli/check.h"
#include "cli/export.h"
#include "cli/help.h"
#include "cli/options.h"
#include "platform/os.h"
#include "platform/system.h"

#include <SDL_main.h> /* on Windows, gives main its arguments as UTF-8 */

static Status run_command(const Options *options, Message *error) {
    const Host *host = options->setup.host;
    switch (options->command) {
    case COMMAND_SCENE:
        return run_scenes(options, error);
    case COMMAND_CHECK:
        return run_check(options);
    case COMMAND_EXPORT:
        return run_export(&options->setup, error);
    case COMMAND_HELP:
        print_help(host, options->language);
        break;
    case COMMAND_VERSION:
        host->print("hitlab %s\n", HITLAB_VERSION);
        break;
    }
    return STATUS_OK;
}

int main(int argc, char *argv[]) {
    os_start();
    char assets[PATH_SIZE];
    system_find_assets(assets);
    Options options = {
        .setup = {.host = &SYSTEM_HOST, .seed = system_seed(), .assets = assets},
        .language = system_language(),
    };

    Message error;
    Status status = STATUS_BAD_INPUT;
    if (options_parse(&options, &argv[1], argc > 0 ? (size_t)argc - 1 : 0, &error)) {
        status = run_command(&options, &error);
    }
    const bool lost_output = (fflush(stdout) != 0 || ferror(stdout)) && !os_has_no_error_stream();
    if (status == STATUS_OK && lost_output) {
        message_set(&error,
                    (Phrase){{"cannot write to standard output", "標準出力に書き込めません"}});
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK && !message_is_empty(&error)) {
        system_report(&error, options.language, !options.headless);
    }
    return (int)status;
}
