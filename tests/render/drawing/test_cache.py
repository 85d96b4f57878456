from PIL import Image

from render.drawing.cache import BoundedCache, sprite


def test_a_cache_stays_within_its_bytes_and_keeps_what_was_used_again():
    cache = BoundedCache(10_000, lambda text: 1000 * len(text))
    for key in ("aaaa", "bbbb", "aaaa", "cccc"):
        cache.get(key, lambda key=key: key)
    assert (cache.get("aaaa", lambda: "new"), cache.get("bbbb", lambda: "new")) == ("aaaa", "new")


def test_a_sprite_is_drawn_once_and_unpacks_as_it_was_drawn():
    drawn = []

    @sprite
    def sheet(number):
        drawn.append(Image.new("RGBA", (1000, 1000), (number, 2, 3, 4)))
        return drawn[-1]

    first, *others = (sheet(number) for number in range(10))
    assert sheet(0) is first
    assert first.unpacked().tobytes() == drawn[0].tobytes()
    assert first.label not in {other.label for other in others}
    assert len(drawn) == 10
