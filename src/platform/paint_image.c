/* Each pixel averages a few samples of the image: small sprites stay smooth, pixel art crisp. */
#include "platform/canvas.h"

typedef struct Sampler {
    const Image *image;
    Vec origin;   /* of the image, in canvas pixels */
    Vec texels;   /* image pixels per canvas pixel */
    int32_t taps; /* each way: 1, 2 or 4 */
} Sampler;

static uint32_t texel_at(const Sampler *sampler, double x, double y) {
    const Image *image = sampler->image;
    const double u = (x - sampler->origin.x) * sampler->texels.x;
    const double v = (y - sampler->origin.y) * sampler->texels.y;
    const bool is_inside = u >= 0 && u < image->width && v >= 0 && v < image->height;
    return is_inside ? image->pixels[(ptrdiff_t)v * image->width + (ptrdiff_t)u] : 0;
}

static uint32_t sample(const Sampler *sampler, int32_t x, int32_t y) {
    const double spacing = 1.0 / sampler->taps;
    uint32_t red_blue = 0;
    uint32_t alpha_green = 0;
    for (int32_t row = 0; row < sampler->taps; row++) {
        for (int32_t column = 0; column < sampler->taps; column++) {
            const uint32_t texel =
                texel_at(sampler, x + (column + 0.5) * spacing, y + (row + 0.5) * spacing);
            red_blue += texel & 0xFF00FFU;
            alpha_green += (texel >> 8) & 0xFF00FFU;
        }
    }
    const int32_t shift = sampler->taps == 1 ? 0 : sampler->taps; /* log2 of taps squared */
    return ((red_blue >> shift) & 0xFF00FFU) | ((alpha_green >> shift) & 0xFF00FFU) << 8;
}

void paint_image(const Canvas *canvas, const Image *image, Area area, uint8_t alpha) {
    if (!(area.width > 0 && area.height > 0)) {
        return;
    }
    const Vec texels = {image->width / (area.width * canvas->scale),
                        image->height / (area.height * canvas->scale)};
    const double shrink = fmax(texels.x, texels.y);
    const Sampler sampler = {.image = image,
                             .origin = vec_scale(vec(area.x, area.y), canvas->scale),
                             .texels = texels,
                             .taps = shrink > 2 ? 4 : (shrink > 0.4 ? 2 : 1)};
    const uint32_t opacity = share_of_alpha(alpha);
    const PixelBox box = canvas_box(canvas, area);
    for (int32_t y = box.top; y < box.bottom; y++) {
        uint32_t *row = canvas_row(canvas, y);
        for (int32_t x = box.left; x < box.right; x++) {
            const uint32_t texel = sample(&sampler, x, y);
            const uint32_t share = share_of_alpha(texel >> 24) * opacity >> 8;
            row[x] = pixel_sum(pixel_scaled(texel, opacity),
                               pixel_scaled(row[x], FULL_COVERAGE - share));
        }
    }
}
