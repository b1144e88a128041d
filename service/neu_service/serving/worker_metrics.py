"""Memory that the master makes and its workers inherit, with a slot for each worker to write.

It is no file, so a temporary folder that is full or cleaned cannot harm it.
"""

import mmap
import struct
import time
import zlib

SLOTS = 256
_SLOT_BYTES = 2**19  # Only the pages that are written take memory.
_LENGTH = struct.Struct("I")


class Scoreboard:
    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, SLOTS * _SLOT_BYTES)
        self.slot = 0
        """The slot that this process writes to."""

    def write(self, data: bytes) -> None:
        packed = zlib.compress(data, 1)
        if len(entry := _LENGTH.pack(len(packed)) + packed) <= _SLOT_BYTES:
            start = self.slot * _SLOT_BYTES
            self._memory[start : start + len(entry)] = entry

    def read_own(self) -> bytes | None:
        return self._read(self.slot)

    def read_all(self) -> list[bytes]:
        return [data for slot in range(SLOTS) if (data := self._read(slot))]

    def _read(self, slot: int) -> bytes | None:
        """There is no lock, which a killed worker could keep. The checksum shows a torn read."""
        start = slot * _SLOT_BYTES + _LENGTH.size
        for _ in range(20):
            [length] = _LENGTH.unpack_from(self._memory, start - _LENGTH.size)
            try:
                return zlib.decompress(self._memory[start : start + length]) if length else None
            except zlib.error:
                time.sleep(0.005)
        return None
