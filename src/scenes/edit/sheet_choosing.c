/* Forms that ask for a file. */
#include "scenes/edit/sheet_actions.h"

#include "base/path.h"

#include <stdio.h>

Form *ask_for_file(SheetEditor *editor, Phrase title, Phrase answer, const char *extension,
                   const char *path, TakeAnswer take_answer) {
    char folder[PATH_SIZE];
    Message unused;
    Form *form = ask(editor, title, answer, take_answer);
    editor->room = ROOM_BROWSER;
    form->room_height = BROWSER_HEIGHT;
    form_add_field(form, (Phrase){{"File name", "ファイル名"}}, "%s", path_name(path));
    browser_open(&editor->browser, editor->host, extension);
    if (!path_beside(folder, path, ".", &unused) || !browser_enter(&editor->browser, folder)) {
        browser_enter(&editor->browser, ".");
    }
    message_set(&form->note, (Phrase){{"You can also type or paste a whole path.",
                                       "フルパスを入力したり、貼り付けたりもできます。"}});
    return form;
}

bool typed_path(const SheetEditor *editor, char path[PATH_SIZE], Message *error) {
    Slice typed = typed_in(editor, 0);
    if (slice_size(typed) >= 2 && typed.start[0] == '"' &&
        typed.end[-1] == '"') { /* as Windows copies it */
        typed = (Slice){typed.start + 1, typed.end - 1};
    }
    if (slice_is_empty(typed)) {
        message_set(error, (Phrase){{"choose a file, or type its name",
                                     "ファイルを選ぶか、名前を入力してください"}});
        return false;
    }
    char name[PATH_SIZE];
    char joined[PATH_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)slice_size(typed), typed.start);
    return path_join(joined, editor->browser.folder, name, error) &&
           resolve_folder(editor->host, joined, path, error);
}

/* The second answer takes the folder on show. */
static bool take_chosen(SheetEditor *editor, Answer answer, Message *error) {
    char path[PATH_SIZE];
    if (answer == ANSWER_SECOND ? !path_join(path, "", editor->browser.folder, error)
                                : !typed_path(editor, path, error)) {
        return false;
    }
    if (answer == ANSWER_FIRST && editor->host->file_stamp(path) == 0) {
        MESSAGE_FORMAT(error, "%s: there is no such file", "%s: ファイルがありません", path);
        return false;
    }
    sheet_editor_take(editor, (char *[]){path}, 1);
    return true;
}

static Form *ask_for_old_file(SheetEditor *editor, Phrase title, Phrase answer,
                              const char *extension) {
    Form *form =
        ask_for_file(editor, title, answer, extension, editor->draft.file.path, take_chosen);
    text_field_set(&form->fields[0].value, "");
    return form;
}

void ask_sheet_to_open(SheetEditor *editor) {
    ask_for_old_file(editor, (Phrase){{"Open a sheet", "シートを開く"}}, (Phrase){{"Open", "開く"}},
                     ".ini");
}

void ask_art_to_add(SheetEditor *editor) {
    Form *form = ask_for_old_file(editor,
                                  (Phrase){{"Add an image, or a sprite sheet's JSON",
                                            "画像またはスプライトシートの JSON を追加"}},
                                  (Phrase){{"Add the file", "ファイルを追加"}}, NULL);
    form_add_answer(form, (Phrase){{"Add this folder", "このフォルダーを追加"}});
}
