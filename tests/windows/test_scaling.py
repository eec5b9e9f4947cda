"""Windows' display scaling, which Wine takes from the registry."""
import subprocess
import unittest

from harness import Test, environment
from picture import CYAN, YELLOW


def set_dots_per_inch(value):
    subprocess.run(["wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD",
                    "/d", str(value), "/f"], env=environment(), capture_output=True, check=True)


class Scaling(Test):
    def test_the_picture_fills_the_window_sharp_and_clicks_land(self):
        self.addCleanup(set_dots_per_inch, 96)
        for scale in (1.25, 1.5, 2):
            set_dots_per_inch(round(96 * scale))
            window = self.open("--seed", 1, "--lang", "en", "--trace")
            window.next_line("frame=120")
            window.press("space")
            picture = window.wait_until(lambda p: p.crop(0, 0, 200, 30).count(YELLOW), "the second placement")
            self.assertEqual((picture.width, picture.height), (640 * scale, 480 * scale))

            # The cyan circle has its centre at 307, 310, and a radius of 180. Its edge is one pixel wide.
            row, edge = round(310 * scale), round(487 * scale)
            self.assertEqual(picture.at(edge - 2, row), CYAN)
            self.assertEqual(picture.at(edge + 1, row), (0, 0, 0))

            window.click(636, 478)  # the far corner of "Esc quit"
            self.assertEqual(window.status(), 0)


if __name__ == "__main__":
    unittest.main()
