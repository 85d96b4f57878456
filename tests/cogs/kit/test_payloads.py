from cogs.kit.controls import Panel
from cogs.kit.custom_ids import decode, split
from cogs.kit.payloads import files, view
from cogs.kit.screens import Attachment, Choice, Menu, Screen


class Stake(Panel, frozen=True, tag="stake"):
    times: int | None = 1


async def test_each_of_a_menus_choices_comes_back_as_it_was_offered_even_a_default():
    offered = [Stake(1), Stake(2), Stake(None)]
    [menu] = view(Screen(rows=[Menu("Stake", [Choice("Some", control) for control in offered])])).children
    _table, words = split(menu.custom_id)
    assert [decode([*words, option.value], [Stake]) for option in menu.options] == offered


def test_a_picture_can_be_sent_again_until_its_upload_is_closed_and_is_then_let_go():
    [upload] = files(Screen(attachments=[Attachment("board.png", b"picture", "A board.")]))
    upload.fp.read()
    upload.fp.close()  # as aiohttp does after each try
    upload.reset()
    assert upload.fp.read() == b"picture"
    upload.close()
    assert upload.fp.closed
