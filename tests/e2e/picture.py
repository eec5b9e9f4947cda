"""Pixels to check, and image files to feed to the program."""
import struct
import zlib
from dataclasses import dataclass, field

BLACK, WHITE, RED, CYAN, YELLOW = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 255, 255), (255, 255, 0)


@dataclass
class Picture:
    width: int
    height: int
    rows: list = field(repr=False)  # of bytes: blue, green, red

    @staticmethod
    def from_bmp(data):
        offset, _, width, height, _, bits = struct.unpack_from("<IIiiHH", data, 10)
        assert data[:2] == b"BM" and bits == 24
        starts = (offset + y * ((width * 3 + 3) // 4 * 4) for y in reversed(range(height)))
        return Picture(width, height, [data[start:start + width * 3] for start in starts])

    def at(self, x, y):
        return tuple(self.rows[y][x * 3:x * 3 + 3])[::-1]

    def crop(self, x, y, width, height):
        return Picture(width, height, [row[x * 3:(x + width) * 3] for row in self.rows[y:y + height]])

    def count(self, color):
        return sum(row.count(bytes(color[::-1])) and
                   list(zip(row[2::3], row[1::3], row[0::3])).count(color) for row in self.rows)

    def is_blank(self):
        return not any(row.strip(b"\0") for row in self.rows)


def png(width, height, pixel):
    """pixel(x, y) gives red, green, blue and alpha."""
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    rows = b"".join(b"\0" + b"".join(bytes(pixel(x, y)) for x in range(width)) for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))
