"""The program, away from the folder it was built in."""
import shutil
import tarfile
import unittest

from building import BuildTest
from picture import png


class Install(BuildTest):
    def test_a_package_without_sdl2_image_runs_every_scene_on_its_own(self):
        source = self.copy_of_project()
        build = self.build(source, "build", "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2_image=ON")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=Release", (build / "CMakeCache.txt").read_text())
        self.call("cpack", "--config", build / "CPackConfig.cmake")
        shutil.rmtree(build)
        shutil.rmtree(source)
        with tarfile.open(next(self.folder.glob("hitlab-*.tar.gz"))) as package:
            package.extractall(self.folder / "場所")
        program = next(self.folder.glob("場所/*/bin/hitlab"))
        for scene in ("circles", "shooter", "edit", "lab", "swarm"):
            self.call(program, scene, "--headless", "--frames", 2, "--screenshot", f"{scene}.bmp")

        (self.folder / "a.png").write_bytes(png(1, 1, lambda x, y: (0, 0, 0, 0)))
        (self.folder / "t.ini").write_text("[enemy]\nimage = a.png")
        result = self.attempt(program, "shooter", "t.ini", "--headless", "--frames", 1, "--lang", "en")
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot read PNG", result.stdout)


if __name__ == "__main__":
    unittest.main()
