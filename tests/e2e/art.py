"""Pixel art for the editor's tests: a knight who walks and strikes, and some company."""
import math
from pathlib import Path

from picture import png

Color = tuple[int, int, int]
Pixels = dict[tuple[int, int], Color]

SIDE, FRAMES, STRIKES = 48, 8, (5, 6)
INK: Color = (24, 20, 37)
COLORS: dict[str, Color] = {
    "W": (244, 246, 255), "s": (192, 203, 220), "S": (139, 155, 180), "d": (90, 105, 136),
    "k": (38, 43, 68), "r": (228, 59, 68), "R": (162, 38, 51), "b": (0, 149, 233),
    "B": (18, 78, 137), "y": (254, 200, 70), "n": (150, 95, 70), "g": (99, 199, 77),
    "G": (62, 137, 72), "p": (181, 80, 136)}

KNIGHT = """
...rrrrr......
..rrrRRrr.....
.rrR.sWWss....
.rR.sWWssss...
.R.sWssssssS..
...sWsssssSS..
...ssskkkkkk..
...Ssskykkyk..
...SssssskSS..
...SSsssskSd..
....SSSSSSd...
..RRrrrrrrr...
.RRsWsbbbbbs..
.RRsssbbybbS..
RRRSSSbyyybS..
RRRdSdbbybB...
RRR.BbbbybB...
RRR.BbbbbbB...
RR..nnnyynn...
RR..BbbBbbB...
R...BbBBBbB...
"""
SLIME = """
.....gggggg.....
...ggWWgggggg...
..ggWggggggggg..
.ggggggkgggkggG.
.ggggggkgggkggG.
gggggggggggggggG
GgggggggkkkgggGG
GGggggggggggGGGG
.GGGGGGGGGGGGGG.
"""
BAT = """
p.....p..p.....p
pp....pppp....pp
ppp..pyppyp..ppp
pppppppppppppppp
pppppppWWppppppp
p.pp..pppp..pp.p
.......pp.......
"""


def stamp(pixels: Pixels, picture: str, left: int, top: int) -> Pixels:
    for y, row in enumerate(picture.split()):
        pixels.update({(left + x, top + y): COLORS[letter] for x, letter in enumerate(row) if letter != "."})
    return pixels


def line(pixels: Pixels, start: tuple[float, float], degrees: float, letters: str) -> None:
    """Two pixels thick, with a letter's colour for each step."""
    along = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    for step in range(2 * len(letters)):
        x, y = (round(start[axis] + along[axis] * step / 2) for axis in (0, 1))
        for place in ((x, y), (x + 1, y) if abs(along[1]) > 0.7 else (x, y + 1)):
            pixels[place] = COLORS[letters[step // 2]]


def outlined(pixels: Pixels) -> Pixels:
    return {**{(x + dx, y + dy): INK for x, y in pixels for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}, **pixels}


def knight(frame: int) -> Pixels:
    stride = (25, 0, -25, 0, 15, 35, 35, 15)[frame]
    swing = (-70, -65, -70, -75, -125, -35, 5, 55)[frame]
    top = 19 + (stride != 0)
    pixels: Pixels = {}
    line(pixels, (21, top + 20), 90 + stride, "ddddkkk")
    line(pixels, (25, top + 20), 90 - stride, "SSSSnnn")
    stamp(pixels, KNIGHT, 16, top)
    hand = (30, top + (9 if frame == 4 else 14))
    line(pixels, hand, swing, "nn" + "W" * 10 + "sss")
    guard = [hand[0] + 2 * math.cos(math.radians(swing)) + 2 * math.sin(math.radians(swing)),
             hand[1] + 2 * math.sin(math.radians(swing)) - 2 * math.cos(math.radians(swing))]
    line(pixels, (guard[0], guard[1]), swing + 90, "yyyyy")
    return outlined(pixels)


def strip(frames: list[Pixels], width: int, height: int) -> bytes:
    def pixel(x: int, y: int) -> tuple[int, ...]:
        color = frames[x // width].get((x % width, y))
        return (*color, 255) if color else (0, 0, 0, 0)

    return png(width * len(frames), height, pixel)


def knight_png() -> bytes:
    return strip([knight(frame) for frame in range(FRAMES)], SIDE, SIDE)


def write_cast(folder: Path) -> None:
    (folder / "knight.png").write_bytes(knight_png())
    for name, picture in (("slime", SLIME), ("bat", BAT)):
        frames = [outlined(stamp({}, picture, 4, 12 - lift)) for lift in (0, 2, 4, 2)]
        (folder / f"{name}.png").write_bytes(strip(frames, 24, 24))
