"""A small neural network in whole numbers, so that it gives the same answer on every machine.

Its file is little-endian 16-bit integers. Each layer is its numbers of inputs and of outputs,
a row of weights for each input, and a row of biases.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, compress, pairwise
from operator import mul

from neu_sdk.bots.learned.features import ONE

WEIGHT_BITS = 12
"""A weight is stored as a multiple of 2 to the minus this."""

_SIGNAL_ONE = 1024
_ZERO = 2**31
_CACHED_PARTS = 8_192


class Network:
    """Dense layers, with a rectifier after each but the last."""

    def __init__(self, data: bytes) -> None:
        self._layers: list[_Layer] = []
        start = 0
        while start < len(data):
            inputs, outputs = struct.unpack_from("<2h", data, start)
            end = start + 4 + 2 * (inputs + 1) * outputs
            *rows, biases = struct.iter_unpack(f"<{outputs}h", data[start + 4 : end])
            self._layers.append(_Layer(rows, biases, _SIGNAL_ONE if self._layers else ONE))
            start = end
        self._weighed_part = lru_cache(_CACHED_PARTS)(self._layers[0].weighed)

    def value(self, *parts: bytes) -> float:
        """Return the network's one output for these features, whole or in parts.

        The same parts come up again and again, so what each adds to the first layer is kept.
        """
        weighed = sum(map(self._weighed_part, parts, accumulate(map(len, parts), initial=0)))
        for layer, next_layer in pairwise(self._layers):
            weighed = next_layer.weighed(layer.rectified(weighed))
        return (self._layers[-1].start + weighed - _ZERO) / (_SIGNAL_ONE << WEIGHT_BITS)


class _Layer:
    """Keeps a row of weights as one long integer, 32 bits a weight.

    One multiplication then scales a whole row, which is many times faster than a loop in Python.
    Each total starts from `_ZERO`, so a negative one borrows nothing from its neighbour.
    """

    def __init__(self, rows: list[tuple[int, ...]], biases: tuple[int, ...], one: int) -> None:
        self._lanes = struct.Struct(f"<{len(biases)}I")
        self._zeros = int.from_bytes(self._lanes.pack(*[_ZERO] * len(biases)), "little")
        self._rows = [self._packed(row) * (_SIGNAL_ONE // one) for row in rows]
        self.start = self._zeros + self._packed(biases) * _SIGNAL_ONE

    def weighed(self, signals: Sequence[int], first: int = 0) -> int:
        """Return what these inputs, from number `first` on, add to the totals."""
        rows = compress(self._rows[first:], signals)
        weighed: int = sum(map(mul, rows, filter(None, signals)))
        return weighed

    def rectified(self, weighed: int) -> tuple[int, ...]:
        """Return the outputs. A total's top bit is set unless it is negative, and makes a mask."""
        totals = self.start + weighed
        top_bits = totals & self._zeros
        mask = top_bits - (top_bits >> (31 - WEIGHT_BITS))
        outputs = (totals & mask) >> WEIGHT_BITS
        return self._lanes.unpack(outputs.to_bytes(self._lanes.size, "little"))

    def _packed(self, row: tuple[int, ...]) -> int:
        # Flipping its top bit adds _ZERO to a number in two's complement.
        complements = int.from_bytes(struct.pack(f"<{len(row)}i", *row), "little")
        return (complements ^ self._zeros) - self._zeros
