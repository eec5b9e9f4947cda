/* Two figures under a camera, handled with the mouse and keys. The lab and the editor both use it.
 */
#ifndef WORKBENCH_WORKBENCH_H
#define WORKBENCH_WORKBENCH_H

#include "ui/widgets.h"
#include "workbench/camera.h"
#include "workbench/handles.h"

enum { TOOLBAR_HEIGHT = 30, KNOB_REACH = 7 };

/* Each new kind is made from the figure as the user left it, so trying several loses nothing. */
typedef struct KindChange {
    Figure source, result;
} KindChange;

typedef struct Workbench {
    Camera camera;
    size_t selected;    /* 0 or 1 */
    bool stays_rect[2]; /* that figure neither turns nor changes kind */
    bool snaps;
    KindChange kind_changes[2];

    Handle held;     /* HANDLE_NONE while nothing is dragged */
    Figure original; /* as it was when grabbed */
    Vec grabbed_at;  /* in the world */
    bool has_moved;  /* a mere click must not snap the figure */
    bool is_panning;
    Vec last_pointer;
} Workbench;

/* The key that was pressed, or the one that a click on either set of buttons stands for. */
Key workbench_key(const Input *input, const Button *buttons, size_t count);

/* Selects, drags, nudges, changes kinds, zooms and pans. The figures stay valid. */
void workbench_step(Workbench *bench, Figure figures[2], const Input *input, Key key);

/* What positions are rounded to: 1, or with snapping off a power of ten too small to see. */
double workbench_grid(const Workbench *bench);

void draw_knobs(DrawList *list, const Workbench *bench, const Figure figures[2], Color color);
void draw_toolbar(DrawList *list, const Workbench *bench, const Figure figures[2],
                  Language language);

/* The rows of the F1 list that both scenes share. */
/* clang-format off */
#define WORKBENCH_KEYS \
    {{{"Drag", "ドラッグ"}}, {{"Move; the knobs resize and turn", "移動（つまみで大きさと向きを変更）"}}}, \
    {{{"Arrows", "矢印"}}, {{"Nudge by one pixel; with Shift, ten", "1ピクセル動かす（Shift で10）"}}}, \
    {{{"1 to 6", "1～6"}}, {{"Kind of shape", "図形の種類"}}}, \
    {{{"G", "G"}}, {{"Snap to whole pixels", "整数の位置にスナップ"}}}, \
    {{{"Wheel, +, -", "ホイール, +, -"}}, {{"Zoom; drag the background to pan", "拡大・縮小（背景のドラッグでスクロール）"}}}, \
    {{{"V", "V"}}, {{"Bring everything into view", "全体を表示"}}}
/* clang-format on */

#endif
