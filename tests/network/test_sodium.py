"""libsodium gives the same bytes, and refuses the same inputs, in the page and in the window."""

from random import Random

import pytest

from game.host.native.sodium import NativeSodium

NATIVE = NativeSodium()
SEED, NONCE = bytes(range(32)), bytes(range(24))
KEY, POINT, SCALAR = NATIVE.public_key(SEED), NATIVE.hash_to_point(SEED), NATIVE.reduce(SEED * 2)
PRIME, ORDER = 2**255 - 19, 2**252 + 27742317777372353535851937790883648493
BAD_POINTS = [
    (1).to_bytes(32, "little"),  # the identity
    (PRIME - 1).to_bytes(32, "little"),  # of order 2
    bytes(32),  # of order 4
    bytes.fromhex("26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05"),  # of order 8
    (2).to_bytes(32, "little"),  # not on the curve
    (PRIME + 1).to_bytes(32, "little"),  # the identity, not reduced
    b"\xff" * 32,
    # A good point plus the one of order 2, which is outside the main group.
    (PRIME - int.from_bytes(POINT, "little") % 2**255).to_bytes(32, "little"),
]
ANSWER = """
def answer(sodium, name, *arguments):
    try:
        return getattr(sodium, name)(*arguments)
    except ValueError:
        return "refused"
"""


def good_calls(rng):
    seed, other, message = rng.randbytes(32), rng.randbytes(32), rng.randbytes(rng.randrange(2000))
    scalar, point = NATIVE.reduce(seed + other), NATIVE.hash_to_point(other)
    return [
        ("public_key", seed),
        ("sign", seed, message),
        ("verify", NATIVE.public_key(seed), message, NATIVE.sign(seed, message)),
        ("shared_key", seed, NATIVE.public_key(other)),
        ("seal", seed, NONCE, message),
        ("unseal", seed, NONCE, NATIVE.seal(seed, NONCE, message)),
        ("hash_to_point", other),
        ("multiply", scalar, point),
        ("reduce", seed + other),
        ("product", scalar, SCALAR),
        ("invert", scalar),
    ]


def wrong_sizes():
    """Each good call, with one argument that has a fixed size made empty, short or long."""
    for name, *arguments in [*good_calls(Random(0)), ("stretch", b"code", bytes(16))]:
        for place, good in enumerate(arguments):
            if len(good) in (16, 24, 32, 64):
                for bad in (b"", good[:-1], good + b"\0"):
                    yield name, *arguments[:place], bad, *arguments[place + 1 :]


def answer(name, *arguments):
    try:
        return getattr(NATIVE, name)(*arguments)
    except ValueError:
        return "refused"


@pytest.fixture
def in_page(page):
    page.run(f"{ANSWER}\nsodium = (await open_network()).sodium")
    return lambda calls: page(f"[answer(sodium, *call) for call in {calls}]")


def test_both_give_the_same_bytes(in_page):
    calls = [call for seed in range(20) for call in good_calls(Random(seed))]
    calls += [("stretch", b"ACDEFHJKLMPQ", b"twenty-nine room"), ("sign", SEED, b"")]
    calls += [("seal", SEED, NONCE, b""), ("unseal", SEED, NONCE, NATIVE.seal(SEED, NONCE, b""))]
    expected = [getattr(NATIVE, name)(*arguments) for name, *arguments in calls]
    assert False not in expected and in_page(calls) == expected


def test_both_refuse_the_same_inputs(in_page):
    sealed, signature = NATIVE.seal(SEED, NONCE, b"card"), NATIVE.sign(SEED, b"card")
    unreduced = (int.from_bytes(signature[32:], "little") + ORDER).to_bytes(32, "little")
    calls = [
        *wrong_sizes(),
        *(("multiply", SCALAR, point) for point in BAD_POINTS),
        *(("shared_key", SEED, point) for point in BAD_POINTS),
        *(("verify", point, b"card", point + bytes(32)) for point in BAD_POINTS),
        ("multiply", bytes(32), POINT),
        ("multiply", ORDER.to_bytes(32, "little"), POINT),
        ("invert", bytes(32)),
        ("verify", KEY, b"cart", signature),
        ("verify", KEY, b"card", signature[:32] + unreduced),
        ("unseal", SEED[::-1], NONCE, sealed),
        *(("unseal", SEED, NONCE, sealed[:size]) for size in (0, 15, 16, 19)),
    ]
    for call, page_answer in zip(calls, in_page(calls), strict=True):
        refusal = False if call[0] == "verify" else "refused"
        assert (answer(*call), page_answer) == (refusal, refusal), call


def test_the_page_keeps_nothing_of_a_call(page, in_page):
    page.run(f"""
        import js
        point, scalar, junk = {POINT}, {SCALAR}, bytes(60_000)
        def held():
            for _ in range(400):
                sodium.multiply(scalar, point)
                answer(sodium, "unseal", scalar, bytes(24), junk)
            gc.collect()
            heap = sodium._library.libsodium.HEAPU8.length
            return sys.getrefcount(point), sys.getrefcount(junk), heap, js.pyodide._module._hiwire_num_refs()
        before, after = held(), held()
    """)
    assert page("after") == page("before")
