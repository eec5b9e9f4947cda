#include "platform/images.h"

#include "base/hash.h"
#include "platform/files.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#ifdef HITLAB_HAS_PNG
#include <SDL_image.h>
#endif

enum { HEADER_SIZE = 26 }; /* enough to hold the dimensions in either format */

typedef struct Dimensions {
    long long width, height;
} Dimensions;

static bool is_png(Bytes bytes) {
    return bytes.size >= HEADER_SIZE && memcmp(bytes.data, "\x89PNG", 4) == 0;
}

static bool is_bmp(Bytes bytes) {
    return bytes.size >= HEADER_SIZE && memcmp(bytes.data, "BM", 2) == 0;
}

/* From the header, so that a huge picture is refused before any memory is spent on it. */
static Dimensions read_dimensions(Bytes bytes) {
    uint32_t words[3];
    if (is_png(bytes)) {
        memcpy(words, &bytes.data[12], sizeof words);
        return (Dimensions){SDL_SwapBE32(words[1]), SDL_SwapBE32(words[2])};
    }
    memcpy(words, &bytes.data[14], sizeof words);
    const uint32_t second = SDL_SwapLE32(words[1]);
    const bool has_16_bit_fields = SDL_SwapLE32(words[0]) == 12;
    if (has_16_bit_fields) {
        return (Dimensions){second & 0xFFFF, second >> 16};
    }
    return (Dimensions){second, llabs((int32_t)SDL_SwapLE32(words[2]))};
}

static SDL_Surface *decode(Bytes bytes, Message *error) {
    if (!is_png(bytes) && !is_bmp(bytes)) {
        message_set(error, (Phrase){{"not a BMP or PNG image", "BMP か PNG の画像ではありません"}});
        return NULL;
    }
    const Dimensions size = read_dimensions(bytes);
    if (size.width > IMAGE_MAX_SIDE || size.height > IMAGE_MAX_SIDE) {
        MESSAGE_FORMAT(error, "the image is too large (%lldx%lld); the limit is %d pixels a side",
                       "画像が大きすぎます（%lldx%lld）。上限は縦横 %d ピクセルです", size.width,
                       size.height, IMAGE_MAX_SIDE);
        return NULL;
    }
    SDL_Surface *surface = NULL;
    if (is_bmp(bytes)) {
        surface = SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), 1);
    } else {
#ifdef HITLAB_HAS_PNG
        surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), 1, "PNG");
#else
        message_set(error,
                    (Phrase){{"this build cannot read PNG; use a BMP, or build with SDL2_image",
                              "このビルドは PNG を読めません。BMP を使うか、SDL2_image "
                              "を入れてビルドしてください"}});
        return NULL;
#endif
    }
    if (surface == NULL) {
        MESSAGE_FORMAT(error, "the image is damaged (%s)", "画像が壊れています（%s）",
                       SDL_GetError());
    }
    return surface;
}

static uint32_t premultiplied(uint32_t pixel) {
    const uint32_t alpha = pixel >> 24;
    uint32_t result = alpha << 24;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        result |= (((pixel >> shift) & 0xFF) * alpha + 127) / 255 << shift;
    }
    return result;
}

static bool copy_pixels(SDL_Surface *decoded, Image *image) {
    SDL_Surface *surface = SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0);
    const size_t count = (size_t)decoded->w * (size_t)decoded->h;
    uint32_t *pixels = surface != NULL ? calloc(count, sizeof *pixels) : NULL;
    if (pixels != NULL) {
        SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_ARGB8888, pixels, surface->w * 4);
        for (size_t i = 0; i < count; i++) {
            pixels[i] = premultiplied(pixels[i]);
        }
        const uint64_t checksum =
            hash_bytes(HASH_START + (uint64_t)surface->w, pixels, count * sizeof *pixels);
        *image = (Image){surface->w, surface->h, pixels, checksum};
    }
    SDL_FreeSurface(surface);
    return pixels != NULL;
}

bool image_load(const char *path, Image *image, Message *error) {
    Bytes bytes;
    if (!file_read(path, (size_t)IMAGE_MAX_MEGABYTES << 20, &bytes, error)) {
        return false;
    }
    SDL_Surface *decoded = decode(bytes, error);
    free(bytes.data);
    const bool loaded = decoded != NULL && copy_pixels(decoded, image);
    if (decoded != NULL && !loaded) {
        message_set(error, OUT_OF_MEMORY);
    }
    if (!loaded) {
        message_prefix(error, "%s: ", path);
    }
    SDL_FreeSurface(decoded);
    return loaded;
}

bool image_measure(const char *path, PixelSize *size, Message *error) {
    Image image = {0};
    const bool loaded = image_load(path, &image, error);
    *size = (PixelSize){image.width, image.height};
    free(image.pixels);
    return loaded;
}
