"""The library in other people's builds."""
import re
import shutil
import unittest

from building import BUILD, ROOT, BuildTest
from headers import public_functions

SOURCES = sorted((ROOT / "src/collision").glob("*.c"))
INCLUDE = f"-I{ROOT}/include"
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

    def test_every_compiler_and_level_is_exact_and_agrees(self):
        results = set()
        for compiler in ("gcc -O0", "clang -O0", "gcc -O3 -march=native -ffp-contract=fast",
                         "clang -O3 -march=native -ffp-contract=fast",
                         "clang -O3 -funsafe-math-optimizations -fno-honor-nans"):  # these it cannot refuse
            self.call(*compiler.split(), INCLUDE, "-c", *SOURCES)
            results.add(self.judge_exactness(*self.folder.glob("*.o")))
        self.assertEqual(len(results), 1, results)

    def test_every_compiler_and_level_repeats_the_recorded_run(self):
        recorded = ROOT / "tests/consumer/recorded_run.c"
        for compiler in ("gcc -O0", "gcc -O2 -march=native -ffp-contract=fast", "clang -O2 -march=native -ffp-contract=fast"):
            self.call(*compiler.split(), INCLUDE, recorded, BUILD / "single/hitlab.c", "-lm", "-o", "run")
            self.assertEqual(self.call("./run"), recorded.with_suffix(".txt").read_text(), compiler)

    def test_a_program_of_the_first_release_prints_the_same(self):
        """From its source with today's header, and as an object made with its own."""
        released = ROOT / "tests/released/1.0"
        self.call("cc", INCLUDE, "-c", *SOURCES)  # the released recipe, which leaves out src/world
        for include in (INCLUDE, f"-I{released}/include"):
            self.call("cc", "-Wall", "-Wextra", "-Werror", include, released / "game.c",
                      *self.folder.glob("*.o"), "-lm", "-o", "game")
            self.assertEqual(self.call("./game"), (released / "game.txt").read_text())

    def test_fast_math_is_refused(self):
        for compiler in ("gcc -ffast-math", "gcc -Ofast", "gcc -funsafe-math-optimizations",
                         "gcc -ffinite-math-only", "clang -ffast-math", "clang -ffinite-math-only"):
            for source in SOURCES:
                result = self.attempt(*compiler.split(), "-fsyntax-only", INCLUDE, source)
                self.assertNotEqual(result.returncode, 0, (compiler, source))
                self.assertIn("cannot be exact with fast-math", result.stdout)


if __name__ == "__main__":
    unittest.main()
