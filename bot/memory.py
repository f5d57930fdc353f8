"""How the process collects its garbage, which stops every thread, and gives memory back."""

import gc

# New objects between young collections, young ones between middle ones, and middle ones between full ones.
THRESHOLDS = (5_000, 2, 1_000)
M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8  # of glibc's mallopt(3)
OWN_PAGES_FROM_BYTES = 256 * 1024


def collect_seldom() -> None:
    """Large work makes many objects and few cycles, so a full collection during it finds next to nothing."""
    gc.set_threshold(*THRESHOLDS)


def keep_no_large_blocks() -> None:
    """Left to itself, glibc keeps for each thread as much as the largest chart or file that it has handled."""
    import ctypes
    import platform

    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, OWN_PAGES_FROM_BYTES)
        libc.mallopt(M_ARENA_MAX, 1)
