import zlib

from hypothesis import given
from hypothesis import strategies as st

from wiresolve.draw.pdf.streams import joined, pack


@given(st.lists(st.tuples(st.text(st.characters(codec="ascii")), st.sampled_from([1, 40, 9000]))))
def test_pieces_packed_apart_unpack_as_one_with_the_right_checksum(repeated):
    codes = [text * times for text, times in repeated]
    stream = joined([pack(code) for code in codes])
    assert zlib.decompress(stream).decode() == "".join(f"{code}\n" for code in codes)
