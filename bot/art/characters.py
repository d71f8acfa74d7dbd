"""The bots' faces, each on a square of 100. What is given for the left of a face is mirrored on the right."""

from collections.abc import Callable, Sequence

from PIL import Image

from bot.art.canvas import BLACK, GOLD, PAPER, Colour, Point, Sketch

_PINK, _ORANGE = (244, 158, 170), (238, 122, 40)


class _Face(Sketch):
    def ovals(self, x: float, y: float, across: float, up: float, colour: Colour) -> None:
        for each in (x, 100 - x):
            self.oval(each, y, across, up, colour)

    def shapes(self, points: Sequence[Point], colour: Colour) -> None:
        self.shape(points, colour)
        self.shape([(100 - x, y) for x, y in points], colour)

    def eyes(self, x: float, y: float, radius: float = 4.5) -> None:
        for each in (x, 100 - x):
            self.disc(each, y, radius, BLACK)
            self.disc(each + radius / 3, y - radius / 3, radius / 3, PAPER)

    def smile(self, y: float, half: float) -> None:
        self.line([(50 + half * n / 3, y + half * (1 - (n / 3) ** 2) / 2.5) for n in range(-3, 4)], 2.4, BLACK)


def _penguin(face: _Face) -> None:
    face.oval(50, 62, 37, 44, (40, 48, 72))
    face.ovals(38, 62, 17, 24, PAPER)
    face.eyes(37, 55)
    face.shape([(40, 65), (60, 65), (50, 78)], _ORANGE)


def _hare(face: _Face) -> None:
    fur = (238, 226, 208)
    face.ovals(37, 26, 9, 25, fur)
    face.ovals(37, 27, 4.5, 18, _PINK)
    face.oval(50, 68, 30, 27, fur)
    face.box(22, 48, 78, 55, 3, (214, 48, 60))
    face.eyes(38, 64)
    face.box(45, 78, 55, 88, 2, (255, 255, 255))
    face.smile(76, 9)
    face.oval(50, 72, 4.5, 3.2, _PINK)


def _owl(face: _Face) -> None:
    feathers = (140, 98, 66)
    face.shapes([(18, 44), (17, 14), (44, 30)], feathers)
    face.oval(50, 62, 36, 38, feathers)
    face.oval(50, 94, 22, 18, (232, 208, 168))
    face.ovals(34, 52, 17, 17, GOLD)
    face.ovals(34, 52, 14, 14, PAPER)
    face.eyes(36, 53, 6.5)
    face.shape([(44, 63), (56, 63), (50, 78)], _ORANGE)


def _fox(face: _Face) -> None:
    face.shapes([(17, 50), (18, 10), (46, 32)], _ORANGE)
    face.shapes([(23, 38), (23, 21), (36, 32)], (92, 44, 28))
    face.oval(50, 54, 35, 27, _ORANGE)
    face.shapes([(9, 58), (36, 60), (50, 76), (50, 91), (28, 80)], PAPER)
    face.shape([(36, 60), (64, 60), (50, 82)], _ORANGE)
    face.eyes(35, 54)
    face.shapes([(27, 43), (42, 47), (42, 50), (27, 46)], (92, 44, 28))
    face.oval(50, 81, 6, 4.5, BLACK)


def _mouse(face: _Face) -> None:
    fur = (176, 180, 196)
    face.ovals(25, 33, 18, 18, fur)
    face.ovals(25, 33, 11, 11, _PINK)
    face.oval(50, 63, 29, 28, fur)
    face.eyes(39, 59)
    face.smile(77, 8)
    face.disc(50, 71, 4.5, _PINK)


def _frog(face: _Face) -> None:
    skin = (128, 178, 60)
    face.oval(50, 66, 40, 29, skin)
    face.ovals(31, 38, 15, 15, skin)
    face.ovals(31, 38, 10, 10, PAPER)
    face.eyes(32, 39, 5.5)
    face.ovals(22, 66, 6, 4, _PINK)
    face.smile(66, 20)


def _cat(face: _Face) -> None:
    fur = (58, 54, 78)
    face.shapes([(18, 52), (20, 14), (46, 34)], fur)
    face.shapes([(25, 38), (25, 24), (36, 33)], _PINK)
    face.oval(50, 61, 35, 30, fur)
    face.ovals(35, 57, 8, 7, GOLD)
    face.ovals(35, 57, 2.6, 6.5, BLACK)
    face.shapes([(12, 68), (36, 72), (36, 73.5), (12, 70)], PAPER)
    face.shape([(45, 68), (55, 68), (50, 75)], _PINK)


def _raccoon(face: _Face) -> None:
    fur = (156, 156, 164)
    face.ovals(26, 30, 12, 14, (84, 84, 96))
    face.oval(50, 60, 37, 31, fur)
    face.ovals(32, 56, 18, 11, (44, 44, 54))
    face.ovals(35, 55, 6.5, 6.5, PAPER)
    face.eyes(36, 55, 4)
    face.oval(50, 75, 15, 13, PAPER)
    face.smile(78, 7)
    face.oval(50, 70, 5.5, 4, BLACK)


def _bear(face: _Face) -> None:
    fur, muzzle = (134, 88, 56), (228, 192, 148)
    face.ovals(25, 31, 13, 13, fur)
    face.ovals(25, 31, 7, 7, muzzle)
    face.oval(50, 60, 35, 33, fur)
    face.eyes(36, 53, 4)
    face.oval(50, 72, 16, 13, muzzle)
    face.smile(75, 7)
    face.oval(50, 66, 6, 4.5, BLACK)


# By seat: Comet, Dash, Sage, Blaze, Zip, Olive, Nova, Jinx, Moss.
_CAST: tuple[tuple[Callable[[_Face], None], Colour], ...] = (
    (_penguin, (150, 212, 240)),
    (_hare, (62, 140, 222)),
    (_owl, (128, 104, 196)),
    (_fox, (44, 58, 100)),
    (_mouse, (250, 204, 80)),
    (_frog, (250, 232, 190)),
    (_cat, (232, 120, 168)),
    (_raccoon, (60, 190, 184)),
    (_bear, (170, 212, 128)),
)


def character(number: int, size: int) -> Image.Image:
    draw, sky = _CAST[number]
    face = _Face(size, size, size / 100)
    face.box(0, 0, 100, 100, 0, sky)
    draw(face)
    return face.done()
