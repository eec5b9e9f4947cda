// A stand-in for DxLib, with the calls that the manual's samples make, so that they can be compiled
// and run. The window closes after 120 frames, and the last frame's text is printed.
#ifndef CONSUMER_DXLIB_H
#define CONSUMER_DXLIB_H

#include <cstdio>
#include <string>

#define WINAPI
using HINSTANCE = void *;
using LPSTR = char *;
enum {
    FALSE,
    TRUE,
    DX_SCREEN_BACK,
    KEY_INPUT_ESCAPE,
    KEY_INPUT_LEFT,
    KEY_INPUT_RIGHT,
    KEY_INPUT_Z
};

struct DxState {
    int frame = 0;
    std::string text;
};

inline DxState &dx_state() {
    static DxState state;
    return state;
}

inline int ChangeWindowMode(int /*flag*/) {
    return 0;
}
inline int DxLib_Init() {
    return 0;
}
inline int DxLib_End() {
    return std::fputs(dx_state().text.c_str(), stdout);
}
inline int SetDrawScreen(int /*screen*/) {
    return 0;
}
inline int ProcessMessage() {
    return dx_state().frame < 120 ? 0 : -1;
}
inline int ScreenFlip() {
    dx_state().frame++;
    return 0;
}
inline int ClearDrawScreen() {
    dx_state().text.clear();
    return 0;
}
inline int CheckHitKey(int key) {
    return key == KEY_INPUT_RIGHT;
}
inline int GetNowCount() {
    return dx_state().frame * 1000 / 60;
}
inline unsigned GetColor(int red, int green, int blue) {
    return unsigned(red << 16 | green << 8 | blue);
}
inline int LoadGraph(const char * /*file*/) {
    return 1;
}
inline int DrawBox(int, int, int, int, unsigned, int) {
    return 0;
}
inline int DrawCircle(int, int, int, unsigned, int = TRUE) {
    return 0;
}
inline int DrawRectGraph(int, int, int, int, int, int, int, int, int = FALSE) {
    return 0;
}
inline int DrawString(int, int, const char *text, unsigned) {
    dx_state().text += std::string(text) + "\n";
    return 0;
}

int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int);

int main() {
    return WinMain(nullptr, nullptr, nullptr, 0);
}

#endif
