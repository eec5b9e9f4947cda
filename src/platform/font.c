#include "platform/font.h"

#include "base/path.h"
#include "base/utf8.h"
#include "platform/files.h"
#include "ui/text_layout.h"

#include <SDL_ttf.h>
#include <stdlib.h>

enum { CACHE_SLOTS = 2048, MAX_OUTLINE = 8 };
static const double BASELINE = 0.88; /* of the size, from the top */

typedef struct Mask {
    uint8_t letter, outline;
} Mask;

typedef struct Glyph {
    uint32_t code;
    int32_t size; /* 0 in a free slot */
    Mask *masks;  /* NULL if there is nothing to paint */
    PixelBox box; /* relative to the pen on the baseline */
} Glyph;

struct Font {
    TTF_Font *face;
    size_t glyph_count;
    Glyph glyphs[CACHE_SLOTS];
};

static void empty_cache(Font *font) {
    for (size_t i = 0; i < CACHE_SLOTS; i++) {
        free(font->glyphs[i].masks);
        font->glyphs[i] = (Glyph){0};
    }
    font->glyph_count = 0;
}

/* The outline is every inked pixel, spread over a disc. Thin strokes get a solid one too. */
static void add_ink(Mask *center, int32_t stride, int32_t reach, uint8_t ink) {
    const uint8_t shadow = (uint8_t)SDL_min(255, ink * 2);
    /* Light strokes on a dark ground look thinner than they are. */
    center->letter = (uint8_t)SDL_min(255, ink * 3 / 2);
    for (int32_t y = -reach; y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            Mask *mask = center + (ptrdiff_t)y * stride + x;
            if (x * x + y * y <= reach * (reach + 1) && mask->outline < shadow) {
                mask->outline = shadow;
            }
        }
    }
}

static Glyph render_glyph(TTF_Font *face, uint32_t code, int32_t size) {
    Glyph glyph = {.code = code, .size = size};
    int left = 0;
    int top = 0;
    if (TTF_SetFontSize(face, size) != 0 ||
        TTF_GlyphMetrics32(face, code, &left, NULL, NULL, &top, NULL) != 0) {
        return glyph;
    }
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(face, code, (SDL_Color){255, 255, 255, 255});
    if (surface == NULL) {
        return glyph;
    }
    const int32_t reach = SDL_clamp((size + 6) / 14, 1, MAX_OUTLINE);
    const int32_t width = surface->w + 2 * reach;
    const int32_t height = surface->h + 2 * reach;
    glyph.box.left = SDL_min(left, 0) - reach;
    glyph.box.top = -SDL_max(top, TTF_FontAscent(face)) - reach;
    glyph.box.right = glyph.box.left + width;
    glyph.box.bottom = glyph.box.top + height;
    glyph.masks = calloc((size_t)width * (size_t)height, sizeof(Mask));
    for (int32_t y = 0; y < surface->h && glyph.masks != NULL; y++) {
        const uint32_t *row = (const uint32_t *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        for (int32_t x = 0; x < surface->w; x++) {
            const uint8_t ink = (uint8_t)(row[x] >> 24);
            if (ink > 0) {
                add_ink(&glyph.masks[(y + reach) * width + x + reach], width, reach, ink);
            }
        }
    }
    SDL_FreeSurface(surface);
    return glyph;
}

static const Glyph *find_glyph(Font *font, uint32_t code, int32_t size) {
    if (font->glyph_count > CACHE_SLOTS / 2) {
        empty_cache(font);
    }
    for (uint32_t slot = code * 31 + (uint32_t)size * 577;; slot++) {
        Glyph *glyph = &font->glyphs[slot % CACHE_SLOTS];
        if (glyph->size == 0) {
            *glyph = render_glyph(font->face, code, size);
            font->glyph_count++;
        }
        if (glyph->code == code && glyph->size == size) {
            return glyph;
        }
    }
}

static void paint_glyph(const Canvas *canvas, const Glyph *glyph, SDL_Point pen, Color color,
                        bool is_outline) {
    const PixelBox box = glyph->box;
    const int32_t right = SDL_min(box.right, canvas->clip.right - pen.x);
    const int32_t bottom = SDL_min(box.bottom, canvas->clip.bottom - pen.y);
    const uint32_t bits = is_outline ? 0 : color_bits(color);
    for (int32_t y = SDL_max(box.top, canvas->clip.top - pen.y); y < bottom && glyph->masks != NULL;
         y++) {
        uint32_t *row = canvas_row(canvas, pen.y + y);
        for (int32_t x = SDL_max(box.left, canvas->clip.left - pen.x); x < right; x++) {
            const Mask mask = glyph->masks[(y - box.top) * (box.right - box.left) + x - box.left];
            const uint32_t ink = share_of_alpha(is_outline ? mask.outline : mask.letter);
            row[pen.x + x] =
                pixel_over(row[pen.x + x], bits, ink * share_of_alpha(color.alpha) >> 8);
        }
    }
}

static int32_t to_pixel(const Canvas *canvas, double position) {
    return (int32_t)floor(clamp(position * canvas->scale + 0.5, -1e6, 1e6));
}

static void paint_letters(const Canvas *canvas, Font *font, const char *text, Area area,
                          Color color, bool is_outline) {
    const int32_t size = SDL_max(to_pixel(canvas, area.height), 1);
    const int32_t baseline = to_pixel(canvas, area.y + area.height * BASELINE);
    for (double x = area.x; *text != '\0'; text += utf8_read(text).size) {
        const uint32_t code = utf8_read(text).code;
        const SDL_Point pen = {to_pixel(canvas, x), baseline};
        paint_glyph(canvas, find_glyph(font, code, size), pen, color, is_outline);
        x += letter_width(code) * area.height;
    }
}

void paint_text(const Canvas *canvas, Font *font, const char *text, Area area, Color color) {
    /* All outlines first, or each would bite into the letter before it. */
    paint_letters(canvas, font, text, area, color, true);
    paint_letters(canvas, font, text, area, color, false);
}

static bool has_ink(const Glyph *glyph) {
    const int32_t count =
        (glyph->box.right - glyph->box.left) * (glyph->box.bottom - glyph->box.top);
    for (int32_t i = 0; i < count && glyph->masks != NULL; i++) {
        if (glyph->masks[i].letter > 0) {
            return true;
        }
    }
    return false;
}

/* A cut-off or overwritten font can open without complaint and then draw nothing. */
static bool can_draw(Font *font, const char *text) {
    for (; *text != '\0'; text += utf8_read(text).size) {
        const uint32_t code = utf8_read(text).code;
        if (!TTF_GlyphIsProvided32(font->face, code) || !has_ink(find_glyph(font, code, 16))) {
            return false;
        }
    }
    return true;
}

Font *font_open(const char *assets, Message *error) {
    char path[PATH_SIZE];
    if (!path_join(path, assets, FONT_FILE, error) || !file_is_readable(path, error)) {
        message_introduce(error, (Phrase){{"cannot load the font", "フォントを読み込めません"}});
        return NULL;
    }
    Font *font = calloc(1, sizeof *font);
    if (font == NULL || TTF_Init() != 0) {
        free(font);
        message_set(error, OUT_OF_MEMORY);
        return NULL;
    }
    font->face = TTF_OpenFont(path, 16);
    if (font->face != NULL) {
        /* At 12 pixels, hinting thins the waist of an 8 until it reads as a 0. */
        TTF_SetFontHinting(font->face, TTF_HINTING_NONE);
    }
    if (font->face == NULL || !can_draw(font, "Touching○×接触しています！")) {
        MESSAGE_FORMAT(error, "%s: the font is damaged, or has no Japanese letters",
                       "%s: フォントが壊れているか、日本語の文字がありません", path);
        font_close(font);
        return NULL;
    }
    return font;
}

void font_close(Font *font) {
    if (font != NULL) {
        empty_cache(font);
        TTF_CloseFont(font->face);
        TTF_Quit();
        free(font);
    }
}
