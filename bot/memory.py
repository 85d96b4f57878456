"""Keeps the process small. Pictures come and go all the time, and left to itself glibc keeps the holes."""

import ctypes
import gc
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_COLLECT_AFTER = 10_000, 30, 2
"""Python's own thresholds look at most objects while a move is still using them, for a twentieth of its CPU time."""
_COLLECT_ALL_AFTER = 8
"""Collections of young objects. Under load, one of all objects takes a fifth of a second."""
_LARGE_BLOCK = 512 * 1024
"""More than most sprites and a compressor, so that they reuse their memory instead of asking the system each time."""


def tune() -> None:
    """Call it once everything is imported."""
    # Python collects old cycles only when they are a quarter of what it tracks, so the modules must not count.
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 4 * _LARGE_BLOCK)
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def return_freed() -> None:
    """Call it every few seconds. A rush of taps would set off a long collection itself, but seldom meets this one."""
    if gc.get_count()[1] >= _COLLECT_ALL_AFTER:
        gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
