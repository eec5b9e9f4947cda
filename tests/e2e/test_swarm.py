import unittest

from harness import Test


class Swarm(Test):
    def test_bullets_fill_the_field_but_stay_out_of_the_hints(self):
        early, late = (self.screenshot("swarm", frames=frames) for frames in (1, 60))
        self.assertNotEqual(early.crop(0, 424, 640, 20), late.crop(0, 424, 640, 20))
        self.assertEqual(early.crop(0, 444, 640, 36), late.crop(0, 444, 640, 36))

    def test_keys_change_the_count_and_the_pointer_is_the_player(self):
        window = self.open("swarm", "--count", 1234, "--trace")
        window.next_line("count=1234")
        window.press("Up", "c")
        window.next_line("count=2000")
        window.point_at(500, 300)
        window.wait_until(lambda p: min(p.at(517, 300)) > 150 and min(p.at(482, 300)) > 150, "the player's ring")
        self.quit(window)


if __name__ == "__main__":
    unittest.main()
