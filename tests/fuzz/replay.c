/* Stands in for libFuzzer: runs the target once on each file named. */
#include "fuzz.h"

#include "platform/files.h"

int main(int argc, char *argv[]) {
    for (int i = 1; i < argc; i++) {
        Bytes bytes;
        Message error;
        insist(file_read(argv[i], 1 << 20, &bytes, &error));
        LLVMFuzzerTestOneInput((const uint8_t *)bytes.data, bytes.size);
        free(bytes.data);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
