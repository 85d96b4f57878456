from cogs.kit.payloads import files
from cogs.kit.screens import Attachment, Screen


def test_a_picture_can_be_sent_again_until_its_upload_is_closed_and_is_then_let_go():
    [upload] = files(Screen(attachments=[Attachment("board.png", b"picture", "A board.")]))
    upload.fp.read()
    upload.fp.close()  # as aiohttp does after each try
    upload.reset()
    assert upload.fp.read() == b"picture"
    upload.close()
    assert upload.fp.closed
