"""The stained paper, ink and rules that posters and the Town Cryer share."""

import io
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.telling import lettering

PAPER = 236, 220, 182
INK = 42, 28, 20
RED = 134, 28, 24
_SCORCH = 120, 82, 40


def sheet(width: int, height: int, seed: str) -> Image.Image:
    """Stained paper with a double border. The same seed gives the same stains."""
    luck = random.Random(seed)
    small = width // 2, height // 2  # stains are made at half size, which is quicker

    def noise(across: int) -> Image.Image:
        size = across, max(1, across * height // width)
        grain = Image.frombytes("L", size, luck.randbytes(size[0] * size[1]))
        return grain.resize(small, Image.Resampling.BICUBIC)

    edge = Image.new("L", (width // 4, height // 4), 150)
    ImageDraw.Draw(edge).rectangle((6, 6, width // 4 - 7, height // 4 - 7), fill=0)
    age = edge.filter(ImageFilter.GaussianBlur(8)).resize(small, Image.Resampling.BICUBIC)
    for across, depth in ((7, 8), (40, 18), (width // 2, 24)):
        age = ImageChops.add(age, noise(across).point([level // depth for level in range(256)]))
    stained = Image.composite(Image.new("RGB", small, _SCORCH), Image.new("RGB", small, PAPER), age)
    image = stained.resize((width, height), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(image)
    pen.rectangle((34, 34, width - 35, height - 35), outline=INK, width=6)
    pen.rectangle((47, 47, width - 48, height - 48), outline=INK, width=2)
    return image


def rule(pen: ImageDraw.ImageDraw, left: int, right: int, y: int) -> None:
    """A line across the page, with an ornament in its middle."""
    middle = (left + right) // 2
    pen.line((left, y, middle - 34, y), INK, 2)
    pen.line((middle + 34, y, right, y), INK, 2)
    pen.text((middle, y - 3), "❦", RED, lettering.font(32), anchor="mm")


def png(image: Image.Image) -> bytes:
    """The picture as a file."""
    out = io.BytesIO()
    image.save(out, "PNG", compress_level=2)  # harder packing would take most of the time
    return out.getvalue()
