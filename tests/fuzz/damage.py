"""Ways to damage a good input. Random bytes alone would seldom get past a parser's first check."""

import copy
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("SAYSO_TEST_EXAMPLES", 40)),
    suppress_health_check=list(HealthCheck),
)

_ODD = [
    None, True, -1, 0, 1, 3, 2**70, 10**400, 1.5, 1e300, float("nan"), "", " ", "x", "*", "\0",
    "\ud800", "user", "tool", "0001-01-01", "9999-12-31T23:59:59-12:00", "x" * 3000, [], [[]], [1],
    [0, 9], ["x"], [None], [{}], {}, {"": {}}, {"type": "text"},
]  # fmt: skip
_MARKUP = [
    b"\0", b"\xff", b"\xef\xbb\xbf", b"\n", b"\n\n", b"\r", b"\t", b" ", b'"', b",", b";", b"|",
    b"\\", b"[", b"]", b"{", b"}", b":", b"-", b"---\n", b"+++\n", b"===\n", b"```", b"* -", b"&a ",
    b"*a", b"<", b"<![", b"</table>", b"<td rowspan=9>", b"&#99999999999;", b"9" * 5000,
]  # fmt: skip

odd_values = st.sampled_from(_ODD).map(copy.deepcopy)


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


@st.composite
def misshapen(draw, sample):
    """A copy of a JSON value, with a few of its parts dropped or replaced."""
    value = copy.deepcopy(sample)
    for _ in range(draw(st.integers(1, 3))):
        if places := list(_places(value)):
            parent, key = places[draw(st.integers(0, len(places) - 1))]
            if draw(st.integers(0, 4)) == 4:
                del parent[key]
            else:
                parent[key] = draw(odd_values)
    return value


@st.composite
def spliced(draw, sample):
    """A copy of some bytes, with a few runs cut out, put in or overwritten."""
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.sampled_from(range(len(sample) + 1)))
        put = draw(st.sampled_from(_MARKUP) | st.binary(max_size=4))
        cut = draw(st.sampled_from([len(put), 0, 1, 20, 200]))
        sample = sample[:start] + put + sample[start + cut :]
    return sample
