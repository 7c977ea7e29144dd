"""Text as a mask of ink, in any of the open fonts."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFont

# A digit is DIGIT pixels high, and stands TOP pixels under the top of a mask.
DIGIT = 48
TOP = 12
HEIGHT = DIGIT + 2 * TOP
MARGIN = 16
CHARACTERS = "0123456789+-−–xX*×·/÷:?= "
HANDWRITING = ("caveat", "gochi-hand", "indie-flower", "kalam", "patrick-hand")
# The faces that papers and phones use most, or their open look-alikes.
COMMON = ("arimo", "roboto-latin", "inter-", "libre-franklin", "tinos")
STYLES = ("300-normal", "400-normal", "500-normal", "700-normal", "800-normal", "400-italic", "700-italic")


@dataclass
class Glyph:
    mask: Image.Image
    advance: float


@dataclass
class Face:
    name: str
    glyphs: dict[str, Glyph]

    @property
    def is_handwriting(self) -> bool:
        return self.name.startswith(HANDWRITING)

    @property
    def liking(self) -> float:
        usual = 0.25 if "italic" in self.name or "-300-" in self.name or self.is_handwriting else 1.0
        return usual * (5 if self.name.startswith(COMMON) else 1)


def load_faces(folder: Path) -> list[Face]:
    paths = sorted(path for style in STYLES for path in folder.glob(f"*/files/*-latin-{style}.woff"))
    return [load_face(path) for path in paths]


def load_face(path: Path) -> Face:
    def font(size: float) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)

    _, top, _, bottom = font(100).getbbox("8")
    sized = font(100 * DIGIT / (bottom - top))

    def glyph(character: str) -> Glyph:
        advance = sized.getlength(character)
        mask = Image.new("L", (round(advance) + 2 * MARGIN, HEIGHT))
        ImageDraw.Draw(mask).text((MARGIN, TOP + DIGIT), character, 255, sized, anchor="ls")
        return Glyph(mask, advance)

    glyphs = {character: glyph(character) for character in CHARACTERS}
    missing = glyph("\u0e01").mask.tobytes()
    for character, stand_in in ("−-", "–-", "×x", "÷/", "·*"):
        if glyphs[character].mask.tobytes() == missing:
            glyphs[character] = glyphs[stand_in]
    return Face(path.stem, glyphs)


def drawn_sign(sign: str, random: Random) -> Glyph:
    """Many publishers take their signs from a mathematical font, or draw them, larger than the text's own."""
    reach, stroke = random.uniform(15, 24), random.randint(4, 9)
    x, y = MARGIN + reach + 3, TOP + DIGIT * random.uniform(0.45, 0.62)
    mask = Image.new("L", (round(2 * x), HEIGHT))
    pen = ImageDraw.Draw(mask)
    if sign == "×":
        arm = 0.8 * reach
        pen.line((x - arm, y - arm, x + arm, y + arm), 255, stroke)
        pen.line((x - arm, y + arm, x + arm, y - arm), 255, stroke)
    else:
        pen.line((x - reach, y, x + reach, y), 255, stroke)
    if sign == "+":
        pen.line((x, y - reach, x, y + reach), 255, stroke)
    if sign == "÷":
        radius, apart = stroke * random.uniform(0.55, 0.9) + 0.5, reach * random.uniform(0.65, 0.9)
        pen.circle((x, y - apart), radius, 255)
        pen.circle((x, y + apart), radius, 255)
    return Glyph(mask, 2 * reach + 6)


def set_line(glyphs: list[Glyph], tracking: float) -> Image.Image:
    """It has MARGIN empty pixels at each end."""
    width = sum(glyph.advance + tracking for glyph in glyphs)
    line, x = Image.new("L", (round(width) + 2 * MARGIN, HEIGHT)), 0.0
    for glyph in glyphs:
        box = (round(x), 0, round(x) + glyph.mask.width, HEIGHT)
        line.paste(ImageChops.lighter(line.crop(box), glyph.mask), box)
        x += glyph.advance + tracking
    return line
