"""For tests that make builds of their own."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["HITLAB_BUILD"])


class BuildTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def attempt(self, *words, **env):
        return subprocess.run([str(word) for word in words], cwd=self.folder, env={**os.environ, **env},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def call(self, *words, **env):
        result = self.attempt(*words, **env)
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout

    def build(self, source, name, *options):
        self.call("cmake", "-S", source, "-B", name, *options)
        self.call("cmake", "--build", name, "--parallel", os.cpu_count())
        return self.folder / name

    def judge_exactness(self, *objects):
        """Runs the exactness test on this build of the library, and gives its summary."""
        libraries = self.call("pkg-config", "--libs", "cmocka", "gmp").split()
        judge = [BUILD / "tests/libexactness_judge.a", BUILD / "tests/libtest_support.a", BUILD / "libhitlab_parts.a"]
        self.call("c++", *objects, *judge, *libraries, "-o", "judge")
        return re.search("cases=.*", self.call("./judge", HITLAB_CASES="15000"))[0]

    def repository_of_project(self):
        copy = self.folder / "source"
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "build-*"))
        for step in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "copy"]):
            self.call("git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@localhost", *step)
        return copy
