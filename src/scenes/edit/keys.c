#include "scenes/edit/keys.h"

#include "workbench/workbench.h"

static const KeyHelp TUNING_KEYS[] = {
    WORKBENCH_KEYS,
    {{{"{7} {8} {9} {0}", "{7} {8} {9} {0}"}},
     {{"Player, shot, enemy, bullet", "自機・ショット・敵・敵弾"}}},
    {{{"{H} {D}", "{H} {D}"}},
     {{"Select the hitbox or the draw rectangle", "命中範囲・表示範囲を選ぶ"}}},
    {{{"{F}", "{F}"}},
     {{"Fit the hitbox to the opaque pixels", "命中範囲を不透明な部分に合わせる"}}},
    {{{"{PageDown} {PageUp} {[} {]}", "{PageDown} {PageUp} {[} {]}"}},
     {{"Make the whole object smaller or larger", "全体を小さく・大きく"}}},
    {{{"{O}", "{O}"}}, {{"Back to the lesson's own values", "教材の値に戻す"}}},
    {{{"{Ctrl+Z} {Ctrl+Y}", "{Ctrl+Z} {Ctrl+Y}"}}, {{"Undo, redo", "元に戻す・やり直し"}}},
    {{{"{Ctrl+S} {Enter}", "{Ctrl+S} {Enter}"}}, {{"Save; save and play", "保存・保存して遊ぶ"}}},
    {{{"{M}", "{M}"}}, {{"Switch to your own sprites", "自分のスプライトに切り替える"}}},
};

static const KeyHelp SHEET_KEYS[] = {
    WORKBENCH_KEYS,
    {{{"{PageUp} {PageDown} {Ctrl+F}", "{PageUp} {PageDown} {Ctrl+F}"}},
     {{"Previous sprite, next, find", "前のスプライト・次・検索"}}},
    {{{"{,} {.} {Home} {End} {Space}", "{,} {.} {Home} {End} {Space}"}},
     {{"Previous frame, next, first, last; play", "前のフレーム・次・最初・最後・再生"}}},
    {{{"{Ctrl+G} {D} {J}", "{Ctrl+G} {D} {J}"}},
     {{"Grid, duration, next tag", "グリッド・表示時間・次のタグ"}}},
    {{{"{B} {O} {Enter}", "{B} {O} {Enter}"}},
     {{"Select the next box or the origin; type its numbers",
       "次のボックスを選ぶ・原点を選ぶ・数値を入力"}}},
    {{{"{N} {F2} {C} {Delete}", "{N} {F2} {C} {Delete}"}},
     {{"Add a box, rename, copy to other frames, delete",
       "ボックスの追加・名前変更・コピー・削除"}}},
    {{{"{A} {H} {P}", "{A} {H} {P}"}},
     {{"On all frames, on this frame; previous frame's boxes",
       "全フレーム共通・このフレームだけ・前のフレームを表示"}}},
    {{{"{F} {Shift+F} {K}", "{F} {Shift+F} {K}"}},
     {{"Fit this frame, each frame; how to fit", "絵に合わせる・全フレームで合わせる・合わせ方"}}},
    {{{"{T} {X} {M}", "{T} {X} {M}"}},
     {{"Try it, flipped; switch to the shooter",
       "試す・反転して試す・シューティングに切り替える"}}},
    {{{"{Ctrl+Z} {Ctrl+Y} {Ctrl+S}", "{Ctrl+Z} {Ctrl+Y} {Ctrl+S}"}},
     {{"Undo, redo, save (with Shift, save as)", "元に戻す・やり直し・保存（Shift で別名保存）"}}},
    {{{"{Ctrl+N} {Ctrl+O} {Ctrl+I}", "{Ctrl+N} {Ctrl+O} {Ctrl+I}"}},
     {{"New sheet, open, add art", "新規・開く・画像追加"}}},
    {{{"{Ctrl+E} {Ctrl+J}", "{Ctrl+E} {Ctrl+J}"}},
     {{"Export a header, export JSON", "ヘッダー出力・JSON 出力"}}},
};

KeyList tuning_keys(void) {
    return (KeyList){TUNING_KEYS, COUNT_OF(TUNING_KEYS)};
}

KeyList sheet_keys(void) {
    return (KeyList){SHEET_KEYS, COUNT_OF(SHEET_KEYS)};
}
