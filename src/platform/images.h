#ifndef PLATFORM_IMAGES_H
#define PLATFORM_IMAGES_H

#include "base/host.h"

/* BMP; and PNG, JPEG and GIF if SDL2_image was found at build time. The content decides. */
bool image_load(const char *path, Image *image, Message *error);

/* From the file's header alone. */
bool image_measure(const char *path, PixelSize *size, Message *error);

#endif
