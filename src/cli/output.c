#include "cli/output.h"

#include "platform/os.h"
#include "platform/system.h"

#include <stdlib.h>

Status deliver_output(const Setup *setup, Bytes bytes, Message *error) {
    const char *path = setup_text(setup, "--output", NULL);
    if (path == NULL) {
        os_write_text(stdout, bytes.data);
    }
    const bool ok = path == NULL || setup->host->replace_file(path, bytes, error);
    free(bytes.data);
    return ok ? STATUS_OK : STATUS_FAILED;
}

void report_warning(const Options *options, Message *warning) {
    message_introduce(warning, (Phrase){{"warning", "警告"}});
    system_report(warning, options->launch.language, false);
}
