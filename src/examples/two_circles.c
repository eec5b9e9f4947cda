/* The lesson: two circles jump to random places every 120 frames. Do they touch? Esc quits.
 * Beside each call stands the DxLib function that does the same. */
#include <hitlab/collision.h>

#include <SDL.h>
#include <SDL_ttf.h>
#include <stdlib.h>
#include <time.h>

#ifndef FONT_PATH
#define FONT_PATH "assets/BIZUDGothic-Regular.ttf"
#endif

enum { WIDTH = 640, HEIGHT = 480, FRAMES_PER_SECOND = 60, FRAMES_BETWEEN_JUMPS = 120 };

static HitCircle circle_at_random(float radius) {
    const int x = rand() % (WIDTH + 1);  // GetRand(640)
    const int y = rand() % (HEIGHT + 1); // GetRand(480)
    return hit_circle((float)x, (float)y, radius);
}

/* SDL has no circles, so this fills one row by row. */
static void draw_circle(SDL_Renderer *screen, HitCircle circle, SDL_Color color) {
    SDL_SetRenderDrawColor(screen, color.r, color.g, color.b, color.a);
    for (int row = -(int)circle.radius; row < (int)circle.radius; row++) {
        const float y = (float)row + 0.5F;
        const float x = SDL_roundf(SDL_sqrtf(circle.radius * circle.radius - y * y));
        SDL_RenderFillRectF(screen, &(SDL_FRect){circle.x - x, circle.y + (float)row, 2 * x, 1});
    }
}

static void draw_text(SDL_Renderer *screen, TTF_Font *font, int x, const char *text) {
    const SDL_Color yellow = {255, 255, 0, 255};
    SDL_Surface *letters = TTF_RenderUTF8_Shaded(font, text, yellow, (SDL_Color){0, 0, 0, 255});
    SDL_Texture *picture = SDL_CreateTextureFromSurface(screen, letters);
    SDL_RenderCopy(screen, picture, NULL, &(SDL_Rect){x, 0, letters->w, letters->h});
    SDL_DestroyTexture(picture);
    SDL_FreeSurface(letters);
}

static bool wants_to_quit(void) {
    bool quits = false;
    for (SDL_Event event; SDL_PollEvent(&event);) { // ProcessMessage, CheckHitKey(KEY_INPUT_ESCAPE)
        quits |= event.type == SDL_QUIT ||
                 (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE);
    }
    return quits;
}

int main(int argc, char *argv[]) {
    SDL_Window *window = NULL;
    SDL_Renderer *screen = NULL;
    TTF_Init();
    TTF_Font *font = TTF_OpenFont(argc > 1 ? argv[1] : FONT_PATH, 16); // CreateFontToHandle
    if (!font || SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &screen)) { // DxLib_Init
        SDL_Log("Cannot start: %s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Two circles");             // SetMainWindowText
    SDL_SetRenderDrawBlendMode(screen, SDL_BLENDMODE_ADD); // SetDrawBlendMode(DX_BLENDMODE_ADD)
    srand((unsigned)time(NULL));                           // SRand

    HitCircle red;
    HitCircle cyan;
    const Uint64 start = SDL_GetTicks64(); // GetNowCount
    for (Uint64 frame = 0; !wants_to_quit(); frame++) {
        if (frame % FRAMES_BETWEEN_JUMPS == 0) {
            red = circle_at_random(100);
            cyan = circle_at_random(180);
        }
        SDL_SetRenderDrawColor(screen, 0, 0, 0, 255);
        SDL_RenderClear(screen);                                  // ClearDrawScreen
        draw_circle(screen, red, (SDL_Color){255, 0, 0, 255});    // DrawCircle, GetColor
        draw_circle(screen, cyan, (SDL_Color){0, 255, 255, 255}); // DrawCircle, GetColor

        /* x * x + y * y < range * range: x and y lie between the centres, range is both radii. */
        if (hit_circles(red, cyan)) {
            draw_text(screen, font, 0, "○ 接触しています！！ Touching!! ○"); // DrawString
        } else {
            draw_text(screen, font, 300, "× 接触していません。 Not touching. ×"); // DrawString
        }

        SDL_RenderPresent(screen); // ScreenFlip, which also waits for the next frame:
        while (SDL_GetTicks64() < start + (frame + 1) * 1000 / FRAMES_PER_SECOND) {
            SDL_Delay(1);
        }
    }
    TTF_CloseFont(font);
    SDL_DestroyRenderer(screen);
    SDL_Quit(); // DxLib_End
    return 0;
}
