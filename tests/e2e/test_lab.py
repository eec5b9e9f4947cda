import unittest

from harness import Test, wait_for

# The first preset is "circle 0 0 60 vs circle 120 50 70", shown at its own size.
A, B = (255, 174), (375, 224)


class Lab(Test):
    def assert_copies(self, window, case):
        def is_copied():
            window.press("ctrl+c")
            self.copied = self.screen().clipboard()
            return self.copied == case

        try:
            wait_for(is_copied, "the clipboard")
        finally:
            self.assertEqual(self.copied, case)

    def drag_everything(self, window):
        window.drag(A, (A[0] - 40, A[1] + 10))
        window.drag((A[0] - 40, A[1] - 50), (A[0] - 40, A[1] - 20))
        window.drag((A[0] - 40, A[1] + 60), (A[0] + 260, A[1] + 10))
        window.drag(B, (B[0], B[1] - 6))
        window.press("Left")
        self.assert_copies(window, "circle -40 10 30 move 300 0 vs circle 119 44 70")
        self.quit(window)

    def test_dragging_with_a_real_pointer(self):
        self.drag_everything(self.open("lab"))

    def test_dragging_in_a_resized_window(self):
        window = self.open("lab")
        window.resize(1500, 960)
        self.drag_everything(window)

    def test_buttons_panning_and_zooming(self):
        window = self.open("lab")
        window.drag((425, 15), (425, 15))
        window.drag((125, 15), (125, 15))
        window.drag((60, 300), (80, 300))
        window.drag(A, (A[0], A[1] + 10), button=3)
        window.point_at(A[0] + 20, A[1] + 10)
        window.display.xdotool("click", 4, "sleep", 0.1)
        window.drag((A[0] + 20, A[1] + 10), (A[0] - 30, A[1] + 10))
        self.assert_copies(window, "circle -40 0 60 vs rect 50 -20 140 140")

    def test_the_slider_follows_a_real_pointer(self):
        window = self.open("lab", "circle 0 0 10 move 200 0 vs rect 100 -50 20 100")
        window.drag((300, 345), (10, 200))
        window.wait_until(lambda p: p.at(103, 345) == (44, 104, 200), "the knob at the start")
        self.assert_copies(window, "circle 0 0 10 move 200 0 vs rect 100 -50 20 100")

    def test_pasting_and_copying_lose_no_digit(self):
        case = "box 1e-30 0.1 338.11212 3e+30 33.3 move 0 16777216 vs point -0.33333334 1.4013e-45"
        window = self.open("lab", "point 0 0 vs point 1 1")
        before = window.picture()
        self.screen().set_clipboard(f"# a comment\n{case.upper()} => hit\n")
        wait_for(lambda: window.press("ctrl+v") or window.picture().crop(0, 420, 640, 40) != before.crop(0, 420, 640, 40),
                 "the pasted case")
        self.assert_copies(window, case)

    def test_a_bad_case_on_the_command_line(self):
        self.fails(2, ["circle X Y R"], "lab", "circle 0 0 vs point 1 1", "--headless", "--frames", 1)


if __name__ == "__main__":
    unittest.main()
