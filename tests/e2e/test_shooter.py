import unittest

from harness import Test, fields
from picture import png

MAGENTA, LIME, GREEN, LIT = (255, 0, 255), (0, 255, 0), (110, 240, 130), (44, 104, 200)


class Shooter(Test):
    def events(self, tuning, frames, *more):
        path = self.write("調整.ini", tuning)
        output = self.succeeds("shooter", "--tuning", path, "--seed", 5, "--headless", "--frames", frames,
                               "--trace", *more)
        by_kind = {"spawn": [], "hit": [], "leave": []}
        for event in map(fields, output.splitlines()):
            by_kind.setdefault(event["event"], []).append(event)
        return by_kind

    def test_enemies_enter_in_lanes_and_leave_past_the_bottom(self):
        events = self.events("", 2000)
        self.assertEqual({(e["x"], e["y"]) for e in events["spawn"]},
                         {(str(x), "-16") for x in (80, 200, 320, 440, 560)})
        self.assertEqual(events["leave"][0], {**events["spawn"][0], "frame": "257", "event": "leave", "y": "498"})

    def test_entering_and_leaving_follow_the_hitbox(self):
        events = self.events("[enemy]\nhitbox = circle 0 10 30\nlane_start = 7\nlanes = 1\nspeed = 1", 600)
        self.assertEqual({(e["x"], e["y"]) for e in events["spawn"]}, {("7", "-40")})
        self.assertEqual({e["y"] for e in events["leave"]}, {"501"})

    def test_autoplay_hits_each_enemy_at_most_once_at_any_speed(self):
        for speed in (12, 100000):
            events = self.events(f"[shot]\nspeed = {speed}", 3600, "--autoplay")
            gone = [e["enemy"] for e in events["hit"] + events["leave"]]
            self.assertGreater(len(events["hit"]), 40)
            self.assertEqual(len(gone), len(set(gone)))
            self.assertEqual(len(events["hit"]), len({e["shot"] for e in events["hit"]}))

    def test_keys_move_fire_and_show_hitboxes(self):
        window = self.open("shooter", "--trace", "--tuning", self.write("t.ini", "[enemy]\ncapacity = 0"))
        window.display.xdotool("keydown", "Left", "keydown", "z")
        window.next_line("x=20 y=400")
        window.display.xdotool("keyup", "Left", "keyup", "z")
        window.press("space", "h")
        window.wait_until(lambda p: p.crop(220, 46, 340, 16).count(GREEN), "the table of hitboxes")
        self.quit(window)

    def test_a_click_turns_on_pause_on_hit(self):
        window = self.open("shooter", "--autoplay")
        window.drag((118, 453), (118, 453))
        window.wait_until(lambda p: p.crop(72, 445, 92, 17).count(LIT) > 300, "the lit button")
        window.wait_until(lambda p: p.crop(190, 64, 60, 330).count(GREEN) > 10, "true comparisons")
        self.quit(window)

    def test_saving_the_file_or_an_image_updates_the_game(self):
        self.write("自機.png", png(8, 8, lambda x, y: (*MAGENTA, 255)))
        text = "[enemy]\ncapacity = 0\n[player]\nimage = 自機.png\ndraw = rect -10 -10 {} 20\n"
        window = self.open("shooter", "--tuning", self.write("t.ini", text.format(20)))

        def shows(color, count):
            window.wait_until(lambda p: p.crop(300, 400, 60, 40).count(color) == count, f"{count} of {color}")

        shows(MAGENTA, 400)
        self.write("t.ini", text.format(30).encode("cp932"))
        shows(MAGENTA, 600)
        self.write("自機.png", png(6, 4, lambda x, y: (*LIME, 255 * (x < 3))))
        shows(LIME, 300)
        self.quit(window)


if __name__ == "__main__":
    unittest.main()
