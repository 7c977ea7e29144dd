"""Usage: cut.py PACKAGES CHECKOUT. Cuts the board's font down to what is drawn, in every language."""

from __future__ import annotations

import re
import sys
import tempfile
from pathlib import Path

from fontTools import merge, subset, ttLib
from fontTools.ttLib import scaleUpem

# Latin-1 is whole, so that most new words in a Western language need no new font. The rest are signs.
ALWAYS = {*range(0x20, 0x7F), *range(0xA0, 0x100), 0x2019, 0x2026, 0x2212}
WEIGHTS = {"Medium": "500Medium", "Bold": "700Bold"}
TABLES = {"GlyphOrder", "OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"}


def drawn_characters(locales: Path) -> set[int]:
    """Those of the messages that the English files mark as drawn."""
    english = "".join(path.read_text() for path in locales.glob("en/*.ftl"))
    names = "|".join(re.findall(r"^# Drawn.*\n(\w+) =", english, re.MULTILINE))
    everything = "\n".join(path.read_text() for path in locales.glob("*/*.ftl"))
    messages = re.findall(rf"^(?:{names}) =.*(?:\n .*)*", everything, re.MULTILINE)
    return {ord(character) for character in "".join(messages) if character != "\n"}


def cut(path: Path, characters: set[int]) -> ttLib.TTFont:
    font = ttLib.TTFont(path, recalcTimestamp=False)
    # With no kerning, text is equally wide on every platform.
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += sorted(set(font.keys()) - TABLES)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    return font


def joined(latin: ttLib.TTFont, japanese: ttLib.TTFont) -> ttLib.TTFont:
    scaleUpem.scale_upem(japanese, latin["head"].unitsPerEm)
    with tempfile.TemporaryDirectory() as folder:
        paths = [f"{folder}/latin.ttf", f"{folder}/japanese.ttf"]
        latin.save(paths[0])
        japanese.save(paths[1])
        font = merge.Merger().merge(paths)
    # Inter's line heights, by which the shells centre a caption, and its dates, so that the same input gives the same file.
    for table, fields in [
        ("hhea", ["ascent", "descent", "lineGap"]),
        ("OS/2", ["sTypoAscender", "sTypoDescender", "sTypoLineGap", "usWinAscent", "usWinDescent", "sCapHeight"]),
        ("head", ["created", "modified"]),
    ]:
        for field in fields:
            setattr(font[table], field, getattr(latin[table], field))
    font.recalcTimestamp = False
    return font


if __name__ == "__main__":
    packages, checkout = Path(sys.argv[1]), Path(sys.argv[2])
    wanted = ALWAYS | drawn_characters(checkout / "core/locales")
    for name, weight in WEIGHTS.items():
        inter = cut(packages / f"inter/{weight}/Inter_{weight}.ttf", wanted)
        noto = cut(packages / f"noto-sans-jp/{weight}/NotoSansJP_{weight}.ttf", wanted - set(inter.getBestCmap()))
        joined(inter, noto).save(checkout / f"fonts/Inter-{name}.ttf")
