"""A sheet, made in the real window."""
import json
import subprocess
import unittest

import art
from harness import ROOT, Test, wait_for
from picture import png

CHOSEN = (44, 104, 200)
FIRST_SPRITE = (100, 50)

GAME = r"""
#include "knight_sheet.h"
#include <cstdio>

// Which frames strike a post that stands `distance` to the right of the knight.
static void strike(float distance, bool faces_left) {
    const HitlabSprite *knight = &knight_sprites[KNIGHT_SPRITE_KNIGHT];
    HitPlacement place = hit_at(100, 200);
    place.flip_x = faces_left;
    const HitShape post = hit_shape_rect(100 + distance - 1, 150, 2, 50);
    for (int frame = 0; frame < knight->frame_count; frame++) {
        const HitlabFrame *now = hitlab_frame(knight, HITLAB_ALL_FRAMES, 100 * frame);
        std::putchar(hit_test(hitlab_box(now, KNIGHT_BOX_SWORD, place), post) ? 'X' : '.');
    }
    std::putchar('\n');
}

int main() {
    strike(18, false);
    strike(-18, true);
    strike(18, true);
    strike(-18, false);
}
"""


def on_canvas(x, y):
    """From the origin, at the feet of a 48x48 frame."""
    return 276 + 5 * x, 315 + 5 * y


def answer(window, text):
    """Fills in the form that has just opened."""
    window.wait_until(lambda picture: picture.at(*FIRST_SPRITE) != CHOSEN, "the form")
    window.display.xdotool("type", "--delay", 30, "--", text)
    window.press("Return")
    window.wait_until(lambda picture: picture.at(*FIRST_SPRITE) == CHOSEN, "the form to close")


class EditSheet(Test):
    def wait_for_text(self, name, part):
        path = self.folder / name
        wait_for(lambda: path.exists() and part in path.read_text("utf-8"), f"{part} in {name}")
        return path

    def test_from_a_sheet_image_to_a_sword_that_hits_on_the_attack_frames(self):
        window = self.open()
        self.screen().drop_file(window.id, self.write("knight.png", art.knight_png()))
        window.wait_until(lambda picture: picture.at(*FIRST_SPRITE) == CHOSEN, "the sprite in the list")
        window.press("ctrl+g")
        answer(window, "48x48")
        window.press("Return")
        answer(window, "24 48")
        window.press("f", "a", *["period"] * art.STRIKES[0], "n")
        answer(window, "sword")
        window.drag(on_canvas(12, -12), on_canvas(2, -22))  # the new box's corner
        window.drag(on_canvas(-5, -32), on_canvas(15, -20))  # and all of it, out to the blade
        window.press("c", "Return", "ctrl+s")
        self.wait_for_text("knight.ini", "box.sword = rect 8 -24 14 14")
        window.click(300, 434)  # Export header
        window.press("Return")
        self.wait_for_text("knight_sheet.h", "#endif")
        self.quit(window)

        self.write("game.cpp", GAME)
        include = f"-I{ROOT / 'include'}"
        subprocess.run(["gcc", "-c", include, *ROOT.glob("src/collision/*.c")], cwd=self.folder, check=True)
        subprocess.run(["g++", "-std=c++17", "-Wall", "-Wextra", "-Werror", include, "game.cpp",
                        *self.folder.glob("*.o"), "-o", "game"], cwd=self.folder, check=True)
        self.assertEqual(subprocess.check_output([self.folder / "game"], text=True).split(),
                         [".....XX.", ".....XX.", "........", "........"])

    def test_a_new_sheet_with_japanese_names_is_saved_on_quitting_and_exported(self):
        image = self.write("勇者.png", art.knight_png())
        window = self.open("edit", self.folder / "私の シート.ini", image)
        self.screen().set_clipboard("剣\n")
        window.press("n", "ctrl+v", "Return", "ctrl+j", "Return")
        exported = self.wait_for_text("私の シート_sheet.json", "sprites")
        self.screen().click_close_button(window.id)
        window.wait_until(lambda picture: picture.at(*FIRST_SPRITE) != CHOSEN, "the question")
        window.press("y")
        self.assertEqual(window.status(), 0)
        printed = json.loads(self.succeeds("export", self.folder / "私の シート.ini", "--json"))
        self.assertEqual(printed, json.loads(exported.read_text("utf-8")))
        self.assertEqual(printed["sprites"][0]["image"], "勇者.png")
        self.assertEqual(printed["sprites"][0]["frames"][0]["boxes"][0]["name"], "剣")

    def test_save_as_goes_up_and_into_another_folder(self):
        for name in ("絵", "data"):
            (self.folder / name).mkdir()
        window = self.open("edit", self.write("絵/knight.png", art.knight_png()))
        window.press("ctrl+shift+s")
        window.click(200, 107)  # up one folder
        window.click(200, 125)  # data
        answer(window, "cast")
        self.wait_for_text("data/cast.ini", "image = ../絵/knight.png")
        window.press("f", "ctrl+s")
        self.wait_for_text("data/cast.ini", "box.body")
        self.quit(window)
        self.assertEqual([path.name for path in (self.folder / "絵").iterdir()], ["knight.png"])

    def test_an_image_keeps_its_own_pixels_and_follows_its_file(self):
        def checks(color):
            return png(16, 16, lambda x, y: (*color, 255) if (x + y) % 2 else (0, 0, 255, 255))

        def shows_only(color):
            def check(picture):
                inside = picture.crop(201, 90, 150, 150)
                return inside.count(color) == inside.count((0, 0, 255)) == 150 * 75
            return check

        window = self.open("edit", self.write("tile.png", checks((255, 0, 0))))
        window.wait_until(shows_only((255, 0, 0)), "sharp pixels")
        self.write("new.png", checks((0, 255, 0))).replace(self.folder / "tile.png")
        window.wait_until(shows_only((0, 255, 0)), "the new pixels")

    def test_what_cannot_be_opened_is_named(self):
        sheet = self.write("bad.ini", "[sheet]\nformat = 1\n[sprite a]\nimage = a.png\ngrid = wide\n")
        self.fails(2, ["bad.ini:5"], "edit", sheet, "--headless", "--frames", 1)
        self.fails(2, ["gone.png"], "edit", self.folder / "gone.png", "--headless", "--frames", 1)


if __name__ == "__main__":
    unittest.main()
