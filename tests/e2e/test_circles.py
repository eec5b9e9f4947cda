import math
import subprocess
import unittest

from harness import ON_WINE, Test, fields, wait_for
from picture import BLACK, CYAN, RED, WHITE, YELLOW

SEED = ("--seed", 1)


def centres(line):
    return [tuple(map(int, fields(line)[name].split(","))) for name in "ab"]


class Circles(Test):
    def assert_circles(self, picture, line, scale=1, left=0):
        """Every sampled pixel that is clear of an edge has the colour the geometry gives it."""
        a, b = centres(line)
        colors = {(False, False): BLACK, (True, False): RED, (False, True): CYAN, (True, True): WHITE}
        smooth = 0
        for y in range(round(20 * scale), round(460 * scale), 3):
            for x in range(round(640 * scale)):
                point = ((x + 0.5) / scale, (y + 0.5) / scale)
                edges = [(math.dist(point, c) - r) * scale for c, r in ((a, 100), (b, 180))]
                if min(map(abs, edges)) > 0.5:
                    self.assertEqual(picture.at(left + x, y), colors[edges[0] < 0, edges[1] < 0])
                else:
                    smooth += picture.at(left + x, y) not in colors.values()
        self.assertGreater(smooth, 50)

    def test_a_seed_gives_this_run_everywhere(self):
        self.assertEqual(self.succeeds(*SEED, "--headless", "--frames", 241, "--trace"),
                         "frame=0 a=481,19 b=148,406 touching=no\n"
                         "frame=120 a=243,457 b=307,310 touching=yes\n"
                         "frame=240 a=231,460 b=518,186 touching=no\n")
        self.assertEqual(self.succeeds("--headless", "--frames", 240, "--trace").count("\n"), 2)

    def test_unseeded_runs_differ(self):
        first, second = (self.succeeds("--headless", "--frames", 500, "--trace") for _ in range(2))
        self.assertNotEqual(first, second)

    def test_the_circles_add_up_to_white(self):
        self.assert_circles(self.screenshot(*SEED, frames=121), "a=243,457 b=307,310")

    def test_the_verdict_is_yellow_and_in_its_place(self):
        for language in ("en", "ja"):
            for frames, here, not_here in ((1, 300, 0), (121, 0, 300)):
                picture = self.screenshot(*SEED, "--lang", language, frames=frames)
                self.assertGreater(picture.crop(here, 0, 180, 18).count(YELLOW), 20)
                self.assertEqual(picture.crop(not_here, 0, 180, 18).count(YELLOW), 0)

    def test_the_verdict_has_an_outline_over_a_circle(self):
        self.assertGreater(self.screenshot(*SEED).crop(400, 0, 36, 18).count(BLACK), 50)

    def test_the_window_shows_what_a_screenshot_does(self):
        window = self.open(*SEED, "--trace")
        expected = self.screenshot(*SEED, frames=121)
        window.next_line("frame=120")
        window.press("space")
        window.wait_until(lambda p: p.rows[:460] == expected.rows[:460], "the second placement")
        self.quit(window)

    def test_a_dragged_circle_follows_a_real_pointer(self):
        window = self.open(*SEED, "--trace")
        window.next_line("frame=120")
        window.press("space")
        window.drag((307, 200), (407, 120))
        picture = window.wait_until(lambda p: p.at(570, 230) == CYAN, "cyan in its new place")
        self.assert_circles(picture, "a=243,457 b=407,230")

    def test_closing_the_window_quits(self):
        window = self.open()
        self.screen().click_close_button(window.id)
        self.assertEqual(window.status(), 0)

    def test_frames_end_a_windowed_run(self):
        self.assertIn("frame=0", self.succeeds("--frames", 5, "--trace", DISPLAY=self.screen().name))

    def test_each_toggle_changes_the_picture_and_changes_it_back(self):
        window = self.open()
        window.press("space")
        plain = window.wait_until(lambda p: p.crop(0, 462, 640, 18).count((255, 176, 64)), "'resume'")
        for key in ("e", "l", "F1"):
            window.press(key)
            window.wait_until(lambda p: p != plain, f"the effect of {key}")
            window.press(key)
            window.wait_until(lambda p: p == plain, f"the end of {key}")
        window.press("r")
        window.wait_until(lambda p: p != plain, "new places")
        self.quit(window)

    def test_a_resized_window_keeps_proportions_and_sharp_edges(self):
        window = self.open(*SEED, "--trace")
        window.next_line("frame=120")
        window.press("space")
        window.resize(1200, 720)
        picture = window.wait_until(lambda p: p.crop(120, 0, 270, 27).count(YELLOW) > 200, "larger text")
        self.assertTrue(picture.crop(0, 0, 120, 720).is_blank())
        self.assert_circles(picture, "a=243,457 b=307,310", scale=1.5, left=120)

    @unittest.skipIf(ON_WINE, "Wine's desktop is shared by all the tests")
    def test_f11_is_full_screen(self):
        ready = self.folder / "ready"
        manager = subprocess.Popen(["openbox", "--startup", f"touch '{ready}'"], env=self.screen().env,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(manager.wait)
        self.addCleanup(manager.terminate)
        wait_for(ready.exists, "the window manager")
        window = self.open()
        for size in ([1920, 1080], [640, 480]):
            window.press("F11")
            wait_for(lambda: self.screen().geometry(window.id)[2:] == size, f"a window of {size}")
        self.quit(window)


if __name__ == "__main__":
    unittest.main()
