"""Draws the top of a square as a camera or a screen might give it, and says what its clue is."""

from __future__ import annotations

import io
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from lettering import DIGIT, MARGIN, TOP, Face, drawn_sign, set_line

# These agree with core/scan/network.rs.
WIDTH, HEIGHT, SQUARE, INSET = 96, 48, 88, 4
SYMBOLS = "0123456789+−×÷"
# Drawn this many times too large, then shrunk.
FINE = 2
WRITTEN_AS = {"+": "+", "−": "−−−–---", "×": "××××××xxxxX**·", "÷": "÷÷÷÷÷÷///:", "": "   ?="}


class Sketch:
    """Places are in squares, from the corner of the square that is to be read."""

    def __init__(self, faces: list[Face], random: Random) -> None:
        self.faces, self.random = faces, random
        self.face = random.choices(faces, [face.liking for face in faces])[0]
        self.side = FINE * SQUARE * random.uniform(0.96, 1.04)
        self.corner = (FINE * (INSET + random.gauss(0, 1.8)), FINE * (INSET + random.gauss(0, 1.8)))
        self.paper = random.randint(200, 255)
        self.image = Image.new("L", (FINE * WIDTH, FINE * HEIGHT), self.paper)
        self.pen = ImageDraw.Draw(self.image)
        self.wall = random.choice([random.uniform(0.007, 0.03), random.uniform(0.025, 0.085)])
        self.text_height = random.triangular(0.1, 0.33, 0.16)
        self.ink = random.choice([0, 0, random.randint(0, 130)])
        self.gap = (random.triangular(-0.01, 0.14, 0.03), random.triangular(0.005, 0.15, 0.05))

    def at(self, x: float, y: float) -> tuple[float, float]:
        return (self.corner[0] + x * self.side, self.corner[1] + y * self.side)

    def box(self, left: float, top: float, right: float, bottom: float, grey: int) -> None:
        self.pen.rectangle((self.at(left, top), self.at(right, bottom)), grey)

    def rule(self, has_clue: bool) -> None:
        random = self.random
        if random.random() < 0.2:
            self.box(0, 0, 1, 1, self.paper - random.randint(0, 90))
        thin, thin_grey = random.uniform(0.002, min(0.02, self.wall / 2)), random.randint(0, self.paper)
        wall_grey, inset = random.choice([0, 0, random.randint(0, 110)]), random.random() < 0.06
        edges = [(0.0, 0.0, True), (0.0, 0.0, False), (1.0, 0.0, True), (-1.0, 0.0, False), (1.0, 0.0, False)]
        for x, y, is_upright in edges:
            is_wall = has_clue and x == 0 or random.random() < 0.55
            half, grey = (self.wall / 2, wall_grey) if is_wall else (thin / 2, thin_grey)
            if inset and is_wall:
                half, shift = 0.005, random.uniform(0.03, 0.05) * (-1 if x else 1)
                x, y = (x + shift, y) if is_upright else (x, y + abs(shift))
            if is_upright:
                self.box(x - half, random.choice([-1, -half]), x + half, 1, grey)
            else:
                self.box(x - half, y - half, x + 1 + half, y + half, grey)
        for outside in [(-1, -1, 0, 1), (-1, -1, 2, 0), (1, -1, 2, 1)]:
            if random.random() < 0.06:
                self.box(*outside, random.randint(0, 160))

    def write(self, mask: Image.Image, x: float, y: float, height: float, room: float, grey: int) -> float:
        """Returns the height that it had room for."""
        scale, stretch = height * self.side / DIGIT, self.random.uniform(0.85, 1.12)
        squeeze = min(1.0, room * self.side / ((mask.width - 2 * MARGIN) * scale * stretch))
        shrink: float = squeeze ** self.random.choice([0.3, 1.0])
        across, down = scale * stretch * squeeze, scale * shrink
        size = (max(1, round(mask.width * across)), max(1, round(mask.height * down)))
        left, top = self.at(x, y)
        corner = (round(left - MARGIN * across), round(top - TOP * down))
        self.image.paste(grey, corner, mask.resize(size, Image.Resampling.BILINEAR))
        return height * shrink

    def lettering(self, text: str, face: Face | None = None) -> Image.Image:
        random, glyphs = self.random, (face or self.face).glyphs
        is_drawn = random.random() < 0.35
        chosen = [drawn_sign(each, random) if is_drawn and each in "+−×÷" else glyphs[each] for each in text]
        return set_line(chosen, random.uniform(-3, 4))

    def clue(self, x: float) -> tuple[str, float]:
        """Returns what it says, and where it ends below."""
        random = self.random
        length = random.choices([1, 2, 3, 4, 5, 6], [38, 32, 18, 9, 2.5, 0.5])[0]
        target = str(random.randrange(10 ** (length - 1) if length > 1 else 0, 10**length))
        sign = random.choices(["+", "−", "×", "÷", ""], [3, 2, 2, 3, 2] if length < 3 else [1, 0.2, 6, 0.2, 2])[0]
        written, space = random.choice(WRITTEN_AS[sign]), " " * (random.random() < 0.12)
        is_sign_first = sign != "" and random.random() < 0.05
        text = written + space + target if is_sign_first else target + space + written
        left, top = self.wall / 2 + self.gap[0], self.wall / 2 + self.gap[1]
        room = 1 - left - self.wall / 2 - random.uniform(0, 0.05)
        height = self.write(
            self.lettering(text.strip()), x + left, top, min(self.text_height, 0.47 - top), room, self.ink
        )
        return (sign + target if is_sign_first else target + sign), top + height

    def clutter(self, below: float) -> None:
        """What a player has written, which must not be read."""
        random = self.random
        face, grey = random.choice(self.faces), random.randint(0, 170)
        kind, digits = random.random(), random.sample("123456789", random.randint(1, 5))
        if kind < 0.25:
            top = max(below - random.uniform(-0.1, 0.1), random.uniform(0.15, 0.42))
            self.write(
                self.lettering(digits[0], face), random.uniform(0.25, 0.5), top, random.uniform(0.4, 0.6), 1, grey
            )
        elif kind < 0.42:
            line = self.lettering(random.choice(["", " ", "  "]).join(sorted(digits)), face)
            left, top = random.uniform(0.08, 0.5), max(below + random.uniform(0.03, 0.15), 0.27)
            self.write(line, left, top, random.uniform(0.1, 0.22), 0.95 - left, grey)
        elif kind < 0.47 and below == 0:
            left = random.uniform(0.4, 0.75)
            self.write(
                self.lettering("  ".join(digits[:2]), face), left, random.uniform(0.06, 0.2), 0.14, 0.95 - left, grey
            )
        for _ in range(random.choice([0, 0, 0, 0, 1, 3])):
            x, y = self.at(random.random(), random.random() / 2)
            self.pen.line(
                (x, y, x + random.gauss(0, 5), y + random.gauss(0, 5)), random.randint(90, 200), random.randint(1, 3)
            )

    def turned_clue(self) -> None:
        """A grid that lies on its side has its clues in another corner."""
        mask = self.lettering(str(self.random.randint(1, 99)) + self.random.choice("+−×÷"))
        scale = self.text_height * self.side / DIGIT
        mask = mask.resize((round(mask.width * scale), round(mask.height * scale))).transpose(
            Image.Transpose.ROTATE_270
        )
        right, top = self.at(1 - self.wall / 2 - self.gap[1], self.wall / 2 + self.gap[0])
        self.image.paste(self.ink, (round(right - mask.width + TOP * scale), round(top - MARGIN * scale)), mask)

    def photographed(self) -> Image.Image:
        random, image = self.random, self.image
        lean, slope = random.gauss(0, 0.025), random.gauss(0, 0.015)
        affine = (1, lean, -lean * HEIGHT, slope, 1, -slope * WIDTH)
        image = image.transform(
            image.size, Image.Transform.AFFINE, affine, Image.Resampling.BILINEAR, fillcolor=self.paper
        )
        # Blur is measured against the text, so that nearly every clue stays legible.
        text = self.text_height * self.side
        blur = text * random.choice([random.uniform(0, 0.04), random.uniform(0.02, 0.1), random.uniform(0.05, 0.125)])
        image = image.filter(
            ImageFilter.GaussianBlur((blur * random.uniform(0.75, 1.2), blur * random.uniform(0.75, 1.2)))
        )
        # Cameras brighten the shadows, which thins ink, and newsprint spreads it.
        gamma = 2 ** random.uniform(-0.9, 0.7)
        image = image.point([round(255 * (grey / 255) ** gamma) for grey in range(256)])
        scale = min(1 / FINE, random.uniform(6.5, 30) / text)
        image = image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.BOX)
        if random.random() < 0.25:
            image = image.filter(ImageFilter.UnsharpMask(random.uniform(0.8, 2), random.randint(40, 150), 0))
        if random.random() < 0.3:
            file = io.BytesIO()
            image.save(file, "JPEG", quality=random.randint(25, 85))
            image = Image.open(file)
        return image.resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)


def draw_square(faces: list[Face], random: Random) -> tuple[Image.Image, str]:
    sketch, has_clue = Sketch(faces, random), random.random() < 0.86
    sketch.rule(has_clue)
    clue, below = sketch.clue(0) if has_clue else ("", 0.0)
    for neighbour in (-1, 1):
        if random.random() < 0.3:
            sketch.clue(neighbour)
    if not has_clue and random.random() < 0.25:
        sketch.turned_clue()
    sketch.clutter(below)
    return sketch.photographed(), clue
