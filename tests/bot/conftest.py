import pytest

from tests.bot.host import hosting


@pytest.fixture
def host(tmp_path, monkeypatch):
    async def connect(_bot):
        """A bot that starts well stops here, instead of serving for ever."""

    monkeypatch.setattr("bot.client.Turntable.connect", connect)
    with hosting(tmp_path, monkeypatch) as host:
        yield host
