/* A hitbox against the opaque pixels of an image that is drawn in `drawn`. */
#ifndef SCENES_EDIT_FIT_H
#define SCENES_EDIT_FIT_H

#include "base/image.h"
#include "formats/figure.h"

/* Shares from 0 to 1, judged on a grid of at most 256 x 256 points. */
typedef struct Coverage {
    double covered; /* of the opaque pixels, inside the hitbox */
    double empty;   /* of the hitbox, with no opaque pixel */
} Coverage;

static inline bool is_opaque(const Image *image, int32_t x, int32_t y) {
    return image->pixels[(ptrdiff_t)y * image->width + x] >> 24 >= 128;
}

/* Around the opaque pixels; all of `drawn` if there are none. */
Area opaque_bounds(const Image *image, Area drawn);

/* A tight figure of the same kind around the opaque pixels. False if there are none. */
bool fit_hitbox(const Image *image, Area drawn, Figure *hitbox);

Coverage measure_coverage(const Image *image, Area drawn, const Figure *hitbox);

#endif
