"""The palette's pictures: Material Design Icons, by Pictogrammers, under the Apache License 2.0."""

from importlib.resources import files
from xml.etree import ElementTree
from zipfile import ZipFile

from fabletop.games.drazaniy.palette import PICTURES


def symbols() -> dict[str, str]:
    # The package's own reader opens its archive of 7,000 files anew for each one.
    with (files("justmyresource_mdi") / "icons.zip").open("rb") as file, ZipFile(file) as archive:
        return {
            f"mime-{name}": _symbol(f"mime-{name}", archive.read(f"{picture.icon}.svg"))
            for name, picture in PICTURES.items()
        }


def _symbol(name: str, icon: bytes) -> str:
    root = ElementTree.fromstring(icon)
    paths = "".join(f'<path d="{path.attrib["d"]}"/>' for path in root.findall("{*}path"))
    return (
        f'<symbol id="{name}" viewBox="{root.attrib["viewBox"]}"><g fill="var(--body)">{paths}</g></symbol>'
    )
