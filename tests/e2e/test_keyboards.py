"""Keys are pressed by their place (X key codes), as a hand would."""
import unittest

from harness import ON_WINE, Test, wait_for

Z_IN_AMERICA, Y_IN_AMERICA = "52", "29"


@unittest.skipIf(ON_WINE, "Wine's desktop is shared by all the tests")
class Keyboards(Test):
    def test_z_fires_on_any_layout(self):
        self.addCleanup(self.screen().tool, "setxkbmap", "us")
        for layout, place in (("ru", Z_IN_AMERICA), ("gr", Z_IN_AMERICA), ("de", Y_IN_AMERICA)):
            self.screen().xdotool("key", "shift")  # brings its keyboard into use, so that it gets the layout
            self.screen().tool("setxkbmap", layout)
            self.assertRegex(self.screen().tool("setxkbmap", "-query"), rf"layout:\s+{layout}")
            window = self.open("shooter", "--trace")
            window.press(place)
            window.next_line("event=fire")
            self.quit(window)

    def test_the_window_does_not_shrink_past_reading(self):
        window = self.open()
        wait_for(lambda: "minimum size: 640 by 480" in self.screen().tool("xprop", "-id", window.id), "the limit")


if __name__ == "__main__":
    unittest.main()
