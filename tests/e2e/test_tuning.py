import os
import re
import struct
import subprocess
import unittest

from harness import ROOT, Test
from picture import png

PLAIN = "# 表示ソ\n[enemy]\nimage = 絵/表ソ.bmp\nhitbox = rect -1.5 -2 3 4\nspeed = 8\n[shot]\ncapacity = 7\n"
START = ("shooter", "--headless", "--frames", 1, "--tuning")


class Tuning(Test):
    def export(self, content):
        return self.succeeds("export", self.write("調整.ini", content))

    def test_values_are_read_and_the_rest_are_defaults(self):
        header = self.export(PLAIN)
        for line in ("ENEMY_SPEED 8.0f", "ENEMY_HITBOX_X (-1.5f)", "SHOT_CAPACITY 7", "SHOT_SPEED 12.0f",
                     "SHOT_HITBOX_W 8.0f", "ENEMY_LANE_SPACING 120.0f"):
            self.assertIn(f"#define TUNING_{line}\n", header)

    def test_every_way_of_saving_reads_the_same(self):
        expected = self.export(PLAIN)
        for content in (
                PLAIN.encode("utf-8-sig"), PLAIN.encode("utf-16"), ("\ufeff" + PLAIN).encode("utf-16-be"),
                PLAIN.replace("/", "\\").encode("cp932"), PLAIN.replace("\n", "\r\n"), PLAIN.replace("\n", "\r"),
                PLAIN.rstrip(), PLAIN.upper().replace("BMP", "bmp"), PLAIN.replace("\n", "\n \t"),
                PLAIN.replace("\n", " ; note\n"), PLAIN.replace("\n", "#note\n"), PLAIN.replace(" = ", "="),
                PLAIN.replace("絵/表ソ.bmp", '"絵\\表ソ.bmp" # c'), PLAIN.replace("絵/表ソ.bmp", "'絵/表ソ.bmp'"),
                PLAIN.replace("= 8", "= 8.0f;"), PLAIN.replace("-2 3 4", "-2.f, 3.0F, +4"),
                PLAIN.replace(" = ", "　＝　").replace("-1.5 -2 3", "－１．５　−２　３").replace("[shot]", "［ｓｈｏｔ］"),
                PLAIN.replace("-1.5", "ー１．５").replace("=", "＝").encode("cp932")):
            self.assertEqual(self.export(content), expected, content)

    def test_mistakes_name_their_line_and_cause(self):
        for line, *causes in (
                ("sped = 2", "'sped'", "'speed'"), ("lives = 2", "[player] 'lives'"), ("spred = 2", "'speed'"),
                ("sheild_frames = 2", "[player] 'shield_frames'"), ("[enemi]", "[enemy]"),
                ("[shot", "section"), ("speed", "key = value"), ("speed =", "missing"),
                ("LANES = 2", "duplicate", "line 2"), ("speed = 2,5", "ambiguous"), ("speed = 2 5", "not a number"),
                ("speed = -1", "out of range"), ("speed = inf", "not a number"), ("capacity = 65", "0 to 64"),
                ("capacity = 2.5", "whole"), ("draw = circle 0 0 1", "rect"), ("hitbox = circle 0 0 5000", "4096"),
                ("hitbox = rect 0 0 1,5 2,5", "ambiguous"), ("hitbox = rect 0 0 -1 1", "negative"),
                ('image = "a.bmp', "quotes"), ("image = " + "a" * 600, "511"), ("speed = \0", "not text")):
            path = self.write("bad.ini", f"[enemy]\r\nlanes = 2\r\n{line}\r\n")
            self.assertEqual(self.fails(2, ["bad.ini:3:", *causes], "export", path).stdout, "")
        self.fails(2, ["bad.ini:3:"], *START, path)
        self.fails(2, ["bad.ini:1:", "section"], "export", self.write("bad.ini", "speed = 2"))
        self.fails(2, ["bad.ini:2:", "UTF-8"], "export", self.write("bad.ini", b"[enemy]\n# \x81\n"))
        self.fails(2, ["too large", "256 KB"], "export", self.write("big.ini", "#" * (256 * 1024 + 1)))
        self.fails(2, ["none.ini", "no such file"], *START, self.folder / "none.ini")

    def test_bad_images_are_refused_by_name(self):
        tuning = self.write("t.ini", "[shot]\nimage = 弾.img")
        self.fails(2, ["t.ini:2:", "弾.img", "no such file"], *START, tuning)
        bmp = (ROOT / "assets/shot.bmp").read_bytes()
        for data, cause in ((b"RIFF" * 9, "not a BMP, PNG"), (bmp[:900], "damaged"),
                            (bmp[:18] + struct.pack("<ii", 9, -30000) + bmp[26:], "9x30000"),
                            (png(8193, 1, lambda x, y: (0, 0, 0, 0)), "8192"),
                            (png(9, 9, lambda x, y: (x, y, 0, 9))[:60], "damaged")):
            self.write("弾.img", data)
            self.fails(2, ["t.ini:2:", "弾.img", cause], *START, tuning)
        os.truncate(self.write("弾.img", bmp), 301 << 20)
        self.fails(2, ["t.ini:2:", "弾.img", "too large"], *START, tuning)

    def test_the_export_compiles_and_keeps_text_as_text(self):
        name = "*/ a??/表'%s#.png"
        self.write("tuning.h", self.export(
            f'[enemy]\nimage = "{name}"\nhitbox = polygon 0 0 4 0 0 1e-7\n[shot]\nhitbox = box 0 0 1 2 30\n'
            "[player]\nhitbox = point 0 -1\ngraze = capsule 0 0 1 1 2"))
        main = ('#include "tuning.h"\n#include <stdio.h>\nint main(void) { printf("%s %g", TUNING_ENEMY_IMAGE, '
                "1-TUNING_PLAYER_HITBOX_Y); return 0; }\n")
        for compiler in (["gcc", "-xc", "-std=c11"], ["g++", "-xc++", "-std=c++11"]):
            for first in ("", "#include <hitlab/collision.h>\n"):
                subprocess.run([*compiler, "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/include",
                                self.write("main.txt", first + main)], cwd=self.folder, check=True)
                self.assertEqual(subprocess.check_output(self.folder / "a.out").decode(), name + " 2")

    def test_the_first_release_still_reads_and_exports_the_same(self):
        released = ROOT / "tests/released"
        promised = set((released / "tuning-1.h.txt").read_text().splitlines())
        for content in ((released / "tuning-1.ini").read_bytes(), ""):
            self.assertLessEqual(promised, set(self.export(content).splitlines()))

    def test_the_bundled_file_and_the_reference_have_every_key(self):
        macros = "\n".join(re.findall(r"#define (TUNING_\w+)", self.export("")))
        names = set(re.sub(r"(DRAW|HITBOX|PLAYER_GRAZE)_\w+", r"\1", macros).lower().split())
        in_file = set()
        for line in (ROOT / "assets/tuning.ini").read_text("utf-8").splitlines():
            if match := re.match(r"\[(\w+)\]", line):
                section = match[1]
            elif match := re.match(r"(\w+) =", line):
                in_file.add(f"tuning_{section}_{match[1]}")
                self.assertIn(f"`{match[1]}`", (ROOT / "assets/README.md").read_text("utf-8"))
        self.assertEqual(in_file, names)


if __name__ == "__main__":
    unittest.main()
