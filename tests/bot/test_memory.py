import gc
import weakref

from bot import memory


class Loop:
    def __init__(self):
        self.itself = self


def test_old_cycles_are_collected_only_after_enough_new_objects():
    gc.disable()
    try:
        cycle = Loop()
        gc.collect()
        left = weakref.ref(cycle)
        del cycle
        memory.return_freed()
        assert left()
        for _ in range(10):
            gc.collect(0)
        memory.return_freed()
        assert not left()
    finally:
        gc.enable()
