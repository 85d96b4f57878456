"""A worker: it does the jobs that come on standard input. That ends with the bot, however the bot ends."""

import pickle
import signal
import sys
import traceback
from contextlib import suppress

from bot import memory
from cogs.kit.workers import LENGTH_BYTES
from engines.text.language import LANGUAGES, nearest, speaking


def main() -> None:
    # These reach the whole group, and the bot still needs its workers while it stops.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    memory.tune()
    with suppress(BrokenPipeError):
        while length := jobs.read(LENGTH_BYTES):
            answer = _answer(jobs.read(int.from_bytes(length)))
            answers.write(len(answer).to_bytes(LENGTH_BYTES) + answer)
            answers.flush()


def _answer(job: bytes) -> bytes:
    try:
        language, work = pickle.loads(job)
        with speaking(nearest(language, LANGUAGES)):
            return pickle.dumps((work(), None))
    except Exception:  # noqa: BLE001 - the bot raises it
        return pickle.dumps((None, traceback.format_exc()))


if __name__ == "__main__":
    main()
