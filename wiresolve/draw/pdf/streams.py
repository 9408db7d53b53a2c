"""A page's compressed stream, joined from pieces that were compressed earlier.

Compressing is most of the cost of saving a large book. Done as each puzzle arrives, it leaves
next to nothing to do after Ctrl-C. Deflate allows this: blocks that end on a whole byte, and look
back only at their own piece, can follow one another (RFC 1950 and 1951).
"""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

_HEADER, _LAST_BLOCK = b"\x78\x9c", b"\x03\x00"
_STORED = 0  # the kind of block that holds its bytes as they are
_WORTH_PACKING = 1500  # bytes: for fewer, starting the compressor is most of the work
_ADLER_MODULUS = 65521


class Packed(NamedTuple):
    blocks: bytes
    length: int  # before it was compressed
    checksum: int


def pack(code: str) -> Packed:
    data = f"{code}\n".encode("ascii")
    if len(data) < _WORTH_PACKING:
        blocks = struct.pack("<BHH", _STORED, len(data), len(data) ^ 0xFFFF) + data
    else:
        packer = zlib.compressobj(wbits=-15)
        blocks = packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH)
    return Packed(blocks, len(data), zlib.adler32(data))


def joined(pieces: Sequence[Packed]) -> bytes:
    """What `zlib.decompress` turns into the pieces' codes, one after another."""
    low, high = 1, 0  # Adler-32's two sums, of which each piece's own began at 1 and 0
    for _, length, checksum in pieces:
        high = (high + (checksum >> 16) + length * (low - 1)) % _ADLER_MODULUS
        low = (low + (checksum & 0xFFFF) - 1) % _ADLER_MODULUS
    blocks = [piece.blocks for piece in pieces]
    return b"".join([_HEADER, *blocks, _LAST_BLOCK, (high << 16 | low).to_bytes(4)])
