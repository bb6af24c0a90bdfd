"""Portraits, painted in layers from a figure's title and traits, so that any roster has them."""

from collections.abc import Collection
from random import Random

from fabletop.games.weo_ovare.court import Court
from fabletop.kit.lists import folded
from fabletop.scene import Drawn, Sprite, Tone

Layer = tuple[str, Tone | None]

GILT = "#e2b043"
HAIR = {
    "brown": Tone("#6e4424", "#38200e", "#a06f42"),
    "black": Tone("#221d22", "#0a080a", "#5c5868"),
    "red": Tone("#c8501e", "#732508", "#f39250"),
    "white": Tone("#f1f0ee", "#8f8c90", "#c3c1c6"),
    "grey": Tone("#9b9a9e", "#535257", "#d2d1d6"),
    "fair": Tone("#edc85e", "#9a7220", "#fff0ae"),
}
CLOTH = {
    "red": Tone("#a3242b", "#4d0d12", GILT),
    "blue": Tone("#2c5a9e", "#122a50", GILT),
    "green": Tone("#2f7449", "#113520", GILT),
    "purple": Tone("#6b3a8f", "#30164a", GILT),
    "gold": Tone("#c8932b", "#69480d", GILT),
    "black": Tone("#2b2629", "#0b090a", GILT),
    "white": Tone("#e4dcc8", "#8a8068", GILT),
}
GROUNDS = ("#35606b", "#6d3a3a", "#4c6140", "#4a4a78", "#77603a", "#5f4262")
SKINS = (("#f6d7bb", "#b9825f"), ("#edc29c", "#ab734d"), ("#d9a577", "#94603a"), ("#bd8558", "#74462a"))
EYES = {"brown": "#6b4020", "blue": "#3f7fc0", "green": "#4b8a4e", "grey": "#7d8890"}
SAME = {
    "blond": "fair",
    "blonde": "fair",
    "golden": "fair",
    "ginger": "red",
    "auburn": "red",
    "gray": "grey",
    "silver": "grey",
    "dark": "black",
    "haired": "hair",
    "glasses": "spectacles",
    "bearded": "beard",
    "mustache": "moustache",
    "fur": "furs",
    "raven": "crow",
    "bird": "crow",
    "earrings": "earring",
    "scarred": "scar",
    "scars": "scar",
    "patch": "eyepatch",
    "swords": "sword",
    "female": "woman",
    "f": "woman",
    "lady": "woman",
    "women": "woman",
}
LADIES = frozenset(("queen", "princess", "duchess", "countess", "baroness", "empress", "dame", "woman"))
HEADWEAR = {"king": "crown", "emperor": "crown", "queen": "tiara", "empress": "tiara", "palatine": "cap"}
WORN = ("scar", "eyepatch", "spectacles", "earring", "crow", "sword")


def portrait(court: Court, card: int) -> list[Drawn]:
    """Parts that are 100 by 120. What no trait settles comes from the name, so it is the same each time."""
    figure = court.figures[card]
    traits, title, rng = [words(it) for it in court.traits_of(card)], words(figure.title), Random(figure.name)
    if not any("hair" in words(trait.name) for trait in court.traits):
        traits.append({"hair", rng.choice(list(HAIR))})
    ground = Tone(GROUNDS[(card + card // len(GROUNDS) * 2) % len(GROUNDS)], GILT, GILT)
    return _sprites([("ground", ground), *_figure(traits, title, rng)])


def emblem(trait: str) -> list[Drawn]:
    """A plain figure with this trait alone, or nothing if no picture shows it."""
    layers, plain = (_figure(it, set(), Random(1)) for it in ([words(trait)], []))
    return _sprites([("ground", Tone("#a9a083", GILT, GILT)), *layers]) if layers != plain else []


def words(text: str) -> set[str]:
    found = set(folded(text).split())
    return set() if found & {"no", "not", "without"} else {SAME.get(word, word) for word in found}


def _figure(traits: list[set[str]], title: set[str], rng: Random) -> list[Layer]:
    has = {word for trait in traits for word in trait}
    lady, bald = bool(LADIES & title) or "woman" in has, "bald" in has
    hair = HAIR[_colour(traits, "hair", HAIR, "brown")]
    cloth = CLOTH[_colour(traits, "robe", CLOTH, rng.choice(list(CLOTH)[:5]))]
    skin = Tone(*rng.choice(SKINS), EYES[_colour(traits, "eyes", EYES, rng.choice(list(EYES)))])
    mouth = rng.choice(("smile", "frown"))
    hat = next((HEADWEAR[word] for word in sorted(title) if word in HEADWEAR), "cap" if "hat" in has else "")
    hat = hat or ("crown" if "crown" in has else "")
    layers: list[tuple[bool, str, Tone | None]] = [
        (not bald, "tresses" if lady or {"long", "hair"} in traits else "locks", hair),
        (True, "neck", skin),
        (True, "gown" if lady else "doublet", cloth),
        ("furs" in has, "furs", None),
        ("palatine" in title or "chain" in has, "chain", None),
        (True, "lady" if lady else "lord", skin),
        (not lady, mouth, None),
        ("beard" in has, "beard", hair),
        ("moustache" in has, "moustache", hair),
        (not bald, "parting" if lady else "fringe", hair),
        (bool(hat), hat, None),
        *((thing in has, thing, None) for thing in WORN),
    ]
    return [(art, tone) for shown, art, tone in layers if shown]


def _colour(traits: list[set[str]], part: str, colours: Collection[str], usual: str) -> str:
    return next((it for trait in traits if part in trait for it in colours if it in trait), usual)


def _sprites(layers: list[Layer]) -> list[Drawn]:
    return [Sprite(f"wo-{art}", 0, 0, 100, 120, tone) for art, tone in layers]
