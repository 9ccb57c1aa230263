import base64
import io
import struct

import pytest
from PIL import Image, ImageCms, features

from builder.model.errors import SortieError
from builder.storage.picture_files import import_photo


def imported(path):
    return Image.open(io.BytesIO(base64.b64decode(import_photo(path))))


def middle(picture):
    return picture.getpixel((picture.width // 2, picture.height // 2))


def profile_with_red_and_green_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"tXYZ").replace(b"gXYZ", b"rXYZ").replace(b"tXYZ", b"gXYZ")


@pytest.mark.parametrize("name", ["photo.jpg", "photo.png", "photo.tiff", "photo.webp"])
def test_a_colour_profile_is_obeyed(name, tmp_path):
    Image.new("RGB", (40, 40), (200, 30, 30)).save(tmp_path / name, icc_profile=profile_with_red_and_green_swapped())
    assert middle(imported(tmp_path / name)) == pytest.approx((30, 200, 30), abs=5)


def test_a_damaged_profile_is_passed_over(tmp_path):
    Image.new("RGB", (40, 40), (200, 30, 30)).save(tmp_path / "photo.jpg", icc_profile=b"nonsense")
    assert middle(imported(tmp_path / "photo.jpg")) == pytest.approx((200, 30, 30), abs=5)


@pytest.mark.parametrize(
    ("mode", "colour", "name", "expected"),
    [
        ("I;16", 0x4000, "deep.png", (64, 64, 64)),
        ("I;16B", 0x4040, "deep.tiff", (64, 64, 64)),
        ("L", 64, "grey.jpg", (64, 64, 64)),
        ("CMYK", (0, 255, 255, 0), "press.jpg", (255, 0, 0)),
        ("RGBA", (0, 0, 0, 0), "clear.png", (255, 255, 255)),
        ("LA", (0, 0), "clear.png", (255, 255, 255)),
    ],
)
def test_every_kind_of_pixel_keeps_its_shade(mode, colour, name, expected, tmp_path):
    Image.new(mode, (1000, 40), colour).save(tmp_path / name)
    assert middle(imported(tmp_path / name)) == pytest.approx(expected, abs=3)


def test_a_photo_of_200_megapixels_opens(tmp_path):
    Image.new("L", (16320, 12240), 90).save(tmp_path / "large.jpg")
    picture = imported(tmp_path / "large.jpg")
    assert (picture.size, middle(picture)) == ((900, 675), pytest.approx((90, 90, 90), abs=2))


def test_a_jpeg_beyond_any_camera_is_refused_with_the_limit(tmp_path):
    path = tmp_path / "vast.jpg"
    Image.new("L", (77, 77)).save(path)
    path.write_bytes(path.read_bytes().replace(struct.pack(">HH", 77, 77), struct.pack(">HH", 60000, 60000), 1))
    with pytest.raises(SortieError, match="limit of 500 megapixels"):
        import_photo(path)


def test_avif_opens(tmp_path):
    assert features.check("avif")
    Image.new("RGB", (40, 40), (200, 30, 30)).save(tmp_path / "photo.avif")
    assert middle(imported(tmp_path / "photo.avif")) == pytest.approx((200, 30, 30), abs=6)


def test_heic_is_refused_with_advice(tmp_path):
    (tmp_path / "photo.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100))
    with pytest.raises(SortieError, match=r"HEIC picture.*export it as a JPEG"):
        import_photo(tmp_path / "photo.heic")
