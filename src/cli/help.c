#include "cli/help.h"

#include "app/scene_table.h"

#include <stdio.h>

typedef struct HelpRow {
    const char *usage;
    Phrase meaning;
} HelpRow;

static const HelpRow COMMANDS[] = {
    {"check [FILE...]",
     {{"Judge cases from files or standard input", "ファイルや標準入力のケースを判定する"}}},
    {"export [FILE]",
     {{"Print a tuning file as a C header", "調整ファイルを C のヘッダーとして出力する"}}},
};

static const HelpRow OPTIONS[] = {
    {"--seed N", {{"Repeat the same random run", "乱数の種を固定する"}}},
    {"--lang en|ja", {{"Language (default: the system's)", "言語（既定はシステムの設定）"}}},
    {"--assets DIR", {{"Folder of the font and sprites", "フォントと画像のフォルダー"}}},
    {"--frames N", {{"Run frames 0..N-1, then exit", "フレーム 0..N-1 を実行して終了する"}}},
    {"--headless",
     {{"No window, no waiting; needs --frames", "ウィンドウなしで一気に実行する（要 --frames）"}}},
    {"--screenshot FILE.bmp", {{"Save the last frame", "最後のフレームを保存する"}}},
    {"--trace", {{"Print a line for each event", "イベントごとに1行出力する"}}},
    {"--tuning FILE", {{"The shooter's tuning file", "shooter の調整ファイル"}}},
    {"--autoplay", {{"The shooter plays by itself", "shooter を自動でプレイする"}}},
    {"--count N", {{"Bullets in the swarm, 100 to 200000", "swarm の弾の数（100～200000）"}}},
    {"--help", {{"Show this text", "この説明を表示する"}}},
    {"--version", {{"Show the version", "バージョンを表示する"}}},
};

static void print_rows(const Host *host, Language language, const HelpRow *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        host->print("  %-23s%s\n", rows[i].usage, rows[i].meaning.in[language]);
    }
}

void print_help(const Host *host, Language language) {
    static const char *const arguments[] = {[ARGUMENT_NONE] = "",
                                            [ARGUMENT_CASE] = " [\"CASE\"]",
                                            [ARGUMENT_TUNING] = " [TUNING_FILE]"};
    host->print(SAY(language, "Usage: hitlab [SCENE] [OPTIONS]\n\nScenes (default: the first):\n",
                    "使い方: hitlab [シーン] [オプション]\n\nシーン（既定は先頭）:\n"));
    for (size_t i = 0; i < scene_count(); i++) {
        const Scene *scene = scene_at(i);
        char usage[64];
        snprintf(usage, sizeof usage, "%s%s", scene->name, arguments[scene->argument]);
        print_rows(host, language, &(HelpRow){usage, scene->summary}, 1);
    }
    host->print(SAY(language, "\nCommands without a window:\n", "\nウィンドウなしのコマンド:\n"));
    print_rows(host, language, COMMANDS, COUNT_OF(COMMANDS));
    host->print(SAY(language, "\nOptions:\n", "\nオプション:\n"));
    print_rows(host, language, OPTIONS, COUNT_OF(OPTIONS));
    host->print("\n%s\n  circle 0 0 1 move 40 0 vs rect 20 -5 2 10 => hit\n",
                SAY(language, "In the window, F1 lists the keys. A case looks like this:",
                    "ウィンドウでは F1 でキー一覧が出ます。ケースの例:"));
}
