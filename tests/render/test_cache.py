from PIL import Image

from render.cache import Shelf, piece


def test_a_cache_stays_within_its_bytes_and_keeps_what_was_used_last():
    shelf = Shelf(10, len)
    for key in ("aaaa", "bbbb", "aaaa", "cccc"):
        shelf.get(key, lambda key=key: key)
    assert (shelf.get("aaaa", lambda: "new"), shelf.get("bbbb", lambda: "new")) == ("aaaa", "new")


def test_a_piece_that_was_crowded_out_is_unpacked_and_not_drawn_again():
    drawn = []

    @piece
    def sheet(number):
        drawn.append(number)
        return Image.new("RGBA", (1000, 1000), (number, 2, 3, 4))

    first, *_ = (sheet(number) for number in range(10))
    again = sheet(0)
    assert again is not first
    assert (again.tobytes(), again.info) == (first.tobytes(), first.info)
    assert drawn == list(range(10))
