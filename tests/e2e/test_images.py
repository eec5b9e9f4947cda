"""Image files of every kind. What `hitlab fit` finds opaque shows how each was decoded."""
import itertools
import re
import struct
import unittest
import zlib

from harness import ROOT, Test

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
SQUARE, EVERYTHING = "rect 2 3 4 4", "rect 0 0 9 8"


def is_inside(x, y):
    return 2 <= x < 6 and 3 <= y < 7


def square_png(kind, depth, inside, outside, interlaced=False, **chunks):
    """9x8, so that rows end within a byte. `inside` and `outside` are a pixel's samples."""
    def row(xs, y):
        bits = "".join(f"{sample:0{depth}b}" for x in xs for sample in (inside if is_inside(x, y) else outside))
        return b"\0" + bytes(int(bits[at:at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))

    rows = [row(range(left, 9, across), y) for left, top, across, down in (ADAM7 if interlaced else [(0, 0, 1, 1)])
            for y in range(top, 8, down)]
    parts = {"IHDR": struct.pack(">IIBBBBB", 9, 8, depth, kind, 0, 0, interlaced), **chunks,
             "IDAT": zlib.compress(b"".join(rows)), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + name.encode() + body + struct.pack(">I", zlib.crc32(name.encode() + body))
        for name, body in parts.items())


def gif(left, top, width, height, index, is_keyed):
    """On a screen of 9x8. A clear code before each pixel keeps all codes 3 bits long."""
    codes = [code for y in range(height) for x in range(width) for code in (4, index(left + x, top + y))] + [5]
    data = sum(code << 3 * at for at, code in enumerate(codes)).to_bytes((3 * len(codes) + 7) // 8, "little")
    return (b"GIF89a" + struct.pack("<HHBBB", 9, 8, 0x81, 0, 0) + bytes.fromhex("000000 ff00ff 102030 ffffff")
            + b"!\xfe\x02,,\0!\xf9\x04" + bytes([is_keyed, 0, 0, 1, 0])
            + b"," + struct.pack("<HHHHB", left, top, width, height, 0) + bytes([2, len(data)]) + data + b"\0;")


def jpeg():
    """24x8 and grey: a white block between two black ones, after a thumbnail's worth of decoy."""
    def segment(marker, body):
        return bytes([0xFF, marker]) + struct.pack(">H", len(body) + 2) + body

    def table(number, symbols):  # of codes 2 bits long
        return segment(0xC4, bytes([number, 0, len(symbols), *[0] * 14, *symbols]))

    steps = "00" + "01101011" + "00" + "01" + "100100100" + "00" + "01" + "011011011" + "00"  # -148, +292, -292
    return (b"\xff\xd8" + segment(0xE1, b"\xff\xc0\0\x0b\x08\0\x01\0\x01") + segment(0xDB, bytes([0] + [8] * 64))
            + table(0x00, [8, 9]) + table(0x10, [0]) + segment(0xC0, struct.pack(">BHH4B", 8, 8, 24, 1, 1, 0x11, 0))
            + segment(0xDA, bytes([1, 1, 0, 0, 63, 0])) + int(steps.ljust(40, "1"), 2).to_bytes(5, "big") + b"\xff\xd9")


class Images(Test):
    def assert_fits(self, images, body, *options):
        paths = [self.write(f"{name}.img", data) for name, data in images.items()]
        sheet = self.succeeds("fit", *paths, *options)
        self.assertEqual(dict(re.findall(r"\[sprite (.+)\]\n.*\nbox.body = (.+)", sheet)), dict.fromkeys(images, body))

    def test_every_kind_of_png_keeps_its_transparency(self):
        images = {}
        for depth, interlaced in itertools.product((1, 2, 4, 8, 16), (False, True)):
            full = (1 << depth) - 1
            cases = {"white": (GREY, [0], [full], {"tRNS": struct.pack(">H", full)}),
                     "black": (GREY, [full], [0], {"tRNS": b"\0\0"})}
            if depth <= 8:
                cases["index"] = (PALETTE, [0], [1], {"PLTE": b"samsam", "tRNS": b"\xff\0"})
                cases["faint"] = (PALETTE, [1], [0], {"PLTE": b"abcdef", "tRNS": b"\x7f\x80"})
            if depth >= 8:
                key = [sample >> 16 - depth for sample in (0x1234, 0x5678, 0x9ABC)]
                cases["key"] = (RGB, [0, 0, 0], key, {"gAMA": struct.pack(">I", 45455), "tRNS": struct.pack(">3H", *key)})
                cases["grey"] = (GREY_ALPHA, [0, full], [full, full // 2], {})
                cases["colour"] = (RGBA, [0, 0, 0, full], [full, full, full, 0], {})
            for name, (kind, inside, outside, chunks) in cases.items():
                images[f"{name}-{depth}-{interlaced}"] = square_png(kind, depth, inside, outside, interlaced, **chunks)
        self.assert_fits(images, SQUARE)

    def test_every_kind_of_png_keeps_its_colours(self):
        greys, colours = {}, {}
        for depth in (2, 4, 8, 16):
            full = (1 << depth) - 1
            greys[f"plain{depth}"] = square_png(GREY, depth, [0], [full // 3])
            greys[f"keyed{depth}"] = square_png(GREY, depth, [0], [full // 3], tRNS=struct.pack(">H", full))
            if depth <= 8:
                colours[f"index{depth}"] = square_png(PALETTE, depth, [0], [1], PLTE=b"abc\x10\x20\x30")
            if depth >= 8:
                colour = [sample * full // 255 for sample in (0x10, 0x20, 0x30)]
                greys[f"alpha{depth}"] = square_png(GREY_ALPHA, depth, [0, full], [full // 3, full])
                colours[f"rgb{depth}"] = square_png(RGB, depth, colour[::-1], colour)
                colours[f"rgba{depth}"] = square_png(RGBA, depth, [0, 0, 0, full], [*colour, full])
        self.assert_fits(greys, SQUARE, "--key", "555555")
        self.assert_fits(colours, SQUARE, "--key", "#102030")
        self.assert_fits({**greys, **colours}, EVERYTHING)
        self.assert_fits({"one bit": square_png(GREY, 1, [0], [1])}, SQUARE, "--key", "FFFFFF")

    def test_gif(self):
        def index(x, y):
            return 2 if is_inside(x, y) else 1

        self.assert_fits({"keyed": gif(0, 0, 9, 8, index, True), "cropped": gif(2, 3, 4, 4, index, False)}, SQUARE)
        self.assert_fits({"plain": gif(0, 0, 9, 8, index, False)}, EVERYTHING)
        self.assert_fits({"plain": gif(0, 0, 9, 8, index, False)}, SQUARE, "--key", "ff00ff")

    def test_jpeg(self):
        self.assert_fits({"photo": jpeg()}, "rect 0 0 24 8")
        self.assert_fits({"photo": jpeg()}, "rect 8 0 8 8", "--key", "000000")

    def test_bmp_with_and_without_alpha(self):
        rows = b"".join(b"".join(b"abc" if is_inside(x, y) else b"\0\0\0" for x in range(9)) + b"\0" for y in range(8))
        bmp = b"BM" + struct.pack("<IIIIiiHH24x", 54 + len(rows), 0, 54, 40, 9, -8, 1, 24) + rows
        self.assert_fits({"dxlib": bmp}, SQUARE, "--key", "000000")
        self.assertNotIn("rect 0 0", self.succeeds("fit", ROOT / "assets/player.bmp"))

    def test_a_file_cut_short_anywhere_is_named(self):
        for data in (square_png(RGB, 16, [0] * 3, [1] * 3, tRNS=bytes(6)), gif(0, 0, 9, 8, is_inside, True), jpeg()):
            for length in (0, 3, 10, 24, 40):
                self.fails(2, ["short.img"], "fit", self.write("short.img", data[:length]))

    def test_a_huge_image_is_refused_by_its_header(self):
        self.fails(2, ["9002x8", "8192"], "fit", self.write("a.gif", gif(9000, 0, 2, 2, is_inside, True)))
        wide = jpeg().replace(struct.pack(">BHH", 8, 8, 24), struct.pack(">BHH", 8, 8, 65000))
        self.fails(2, ["65000x8", "8192"], "fit", self.write("a.jpg", wide))


if __name__ == "__main__":
    unittest.main()
