"""The library in other people's builds."""
import re
import shutil
import unittest

from building import ROOT, BuildTest
from headers import public_functions

NO_SDL = ["-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2_ttf=ON"]


class Library(BuildTest):
    def setUp(self):
        super().setUp()
        samples = re.findall(r"```c\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
        code = next(sample for sample in samples if "<hitlab/world.h>" in sample)
        self.example = self.folder / "example.c"
        self.example.write_text(code)
        self.promised = "".join(line + "\n" for line in re.findall(r"// prints: (.*)", code))

    def use(self, route, *options):
        build = self.build(ROOT / "tests/consumer", route, f"-DROUTE={route}", f"-DEXAMPLE={self.example}", "-DCMAKE_BUILD_TYPE=Debug",
                           *NO_SDL, *options)
        self.assertEqual(self.call(build / "example"), self.promised)
        self.assertEqual(self.call(build / "dxlib_style"), "frame=28 y=40 touching=0\n")

    def test_installed_and_moved(self):
        build = self.build(ROOT, "library", "-DHITLAB_PROGRAM=OFF", "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_INSTALL_LIBDIR=lib", *NO_SDL)
        self.call("cmake", "--install", build, "--prefix", self.folder / "first")
        shutil.rmtree(build)
        prefix = (self.folder / "first").rename(self.folder / "moved")
        self.use("find_package", f"-DCMAKE_PREFIX_PATH={prefix}")
        flags = self.call("pkg-config", "--cflags", "--libs", "hitlab", PKG_CONFIG_PATH=f"{prefix}/lib/pkgconfig")
        self.call("cc", self.example, *flags.split(), "-o", "plain")
        self.assertEqual(self.call("./plain"), self.promised)

    def test_shared_it_exports_the_public_names_and_no_others(self):
        build = self.build(ROOT, "library", "-DHITLAB_PROGRAM=OFF", "-DCMAKE_BUILD_TYPE=Debug", "-DBUILD_SHARED_LIBS=ON", *NO_SDL)
        symbols = self.call("nm", "-D", "--defined-only", "--just-symbols", build / "libhitlab_collision.so")
        self.assertEqual(set(symbols.split()), public_functions())
        self.call("cmake", "--install", build, "--prefix", self.folder / "prefix")
        self.use("find_package", f"-DCMAKE_PREFIX_PATH={self.folder / 'prefix'}")

    def test_add_subdirectory(self):
        self.use("add_subdirectory", f"-DHITLAB_SOURCE={ROOT}")

    def test_fetch_content(self):
        self.use("FetchContent", f"-DHITLAB_SOURCE={self.repository_of_project()}")


if __name__ == "__main__":
    unittest.main()
