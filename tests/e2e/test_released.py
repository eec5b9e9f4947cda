"""What release 1.0 printed, it still prints."""
import re
import unittest

from harness import ROOT, Test

RELEASED = ROOT / "tests/released"


class Released(Test):
    def test_the_traces_of_a_seed(self):
        for name, arguments in (("circles", ["--frames", 6000]), ("swarm", ["--frames", 20, "--count", 500])):
            self.assertEqual(self.succeeds(name, "--seed", 7, "--headless", "--trace", *arguments),
                             (RELEASED / f"1.0/{name}-seed-7.txt").read_text())

    def test_the_export_of_a_tuning_file(self):
        self.assertEqual(self.succeeds("export", RELEASED / "tuning-1.ini"), (RELEASED / "tuning-1.h.txt").read_text())

    def test_the_form_of_every_other_line(self):
        lines = [line for line in (RELEASED / "1.0/forms.txt").read_text().splitlines() if line[0] != "#"]
        forms = [re.escape(line).replace("<N>", r"\d+").replace("<X>", r"-?[\d.]+(e[-+]\d+)?") for line in lines]
        reckless = self.write("t.ini", "[player]\nlives = 1\nhitbox = circle 0 0 90\n")
        cases = b"circle 0 0 2 vs point 1 0\npoint 0 0 vs point 1 1\npoint 0 0 move 9 0 vs circle 5 0 1\n" \
                b"point 0 0 move 0 9 vs circle 5 0 1\n"
        play = ("--seed", 7, "--headless", "--trace", "--frames", 3000)
        printed = (self.succeeds("shooter", "--autoplay", *play) + self.succeeds("shooter", reckless, *play)
                   + self.succeeds("check", stdin=cases) + self.succeeds("--version")).splitlines()
        self.assertEqual([line for line in printed if not any(re.fullmatch(form, line) for form in forms)], [])
        self.assertEqual([form for form in forms if not any(re.fullmatch(form, line) for line in printed)], [])

    def test_the_form_of_an_error(self):
        self.assertRegex(self.fails(2, [], "check", stdin=b"\noval").stderr, r"^hitlab: <stdin>:2: .+\n$")


if __name__ == "__main__":
    unittest.main()
