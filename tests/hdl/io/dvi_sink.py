"""A DVI receiver, from the DVI 1.0 specification. It shares nothing with the encoder."""

import numpy as np

from tests.hdl.io.monitor import LINE, WATCH, frame_of, record

#: (C1, C0) for each control symbol, as the specification spells it: in the order of sending.
CONTROLS = {"0010101011": (0, 0), "1101010100": (0, 1), "0010101010": (1, 0), "1101010101": (1, 1)}
CONTROL_OF = {int(sent[::-1], 2): 2 * c1 + c0 for sent, (c1, c0) in CONTROLS.items()}
#: A blanking period has at least so many control symbols.
BLANKING = 128


def decode(bits):
    """The eight bits of a byte, from the ten of its symbol. They may be numbers or signals."""
    plain = [bit ^ bits[9] for bit in bits[:8]]
    return [plain[0], *(plain[n] ^ plain[n - 1] ^ bits[8] ^ 1 for n in range(1, 8))]


def _bits(symbol):
    return [symbol >> n & 1 for n in range(10)]


BYTE = np.array([sum(bit << n for n, bit in enumerate(decode(_bits(s)))) for s in range(1024)])
CONTROL = np.array([CONTROL_OF.get(symbol, -1) for symbol in range(1024)])
DISPARITY = np.array([2 * symbol.bit_count() - 10 for symbol in range(1024)])


def serialise(symbols):
    """A lane's bits in the order of sending."""
    return (np.asarray(symbols)[:, None] >> np.arange(10) & 1).astype(np.uint8).ravel()


def find_symbols(bits):
    """A lane's symbols, from its bits. Their boundaries are where a blanking period shows."""

    def cut(stream):
        return stream[: len(stream) // 10 * 10].reshape(-1, 10) @ (1 << np.arange(10))

    def finds_blanking(skip):
        is_control = CONTROL[cut(bits[skip : skip + 20 * LINE])] >= 0
        return np.convolve(is_control, np.ones(BLANKING, int), "valid").max() == BLANKING

    # One bit off, two of the control symbols look like the other two, but only while they repeat.
    def controls_found(skip):
        return (CONTROL[cut(bits[skip:])] >= 0).sum()

    skips = [skip for skip in range(10) if finds_blanking(skip)]
    assert skips, "no blanking period is found"
    return cut(bits[max(skips, key=controls_found) :])


def check_disparity(symbols):
    """From each blanking period on, ones and zeros must never be more than 8 apart."""
    is_data = CONTROL[symbols] < 0
    total = np.cumsum(np.where(is_data, DISPARITY[symbols], 0))
    last_control = np.maximum.accumulate(np.where(is_data, 0, np.arange(len(symbols))))
    running = (total - total[last_control])[np.argmin(is_data) :]
    assert abs(running).max() <= 8, "the running disparity stays within 8"


def receive(lanes):
    """The first whole frame in three lanes' serial bits, as rows of (red, green, blue) bytes."""
    lanes = [find_symbols(bits) for bits in lanes]
    blue, green, red = lanes = [lane[: min(map(len, lanes))] for lane in lanes]
    visible = CONTROL[blue] < 0
    for lane in lanes:
        check_disparity(lane)
    for lane in (green, red):
        assert np.array_equal(CONTROL[lane], -visible.astype(int)), "lanes 1 and 2 blank with 0"

    # A sink keeps the last syncs while pixels come; both are idle then.
    syncs = np.where(visible, 0b11, CONTROL[blue])
    hsync, vsync = syncs & 1, syncs >> 1
    assert frame_of(visible, hsync, vsync).all(), "the whole picture is sent"
    colour = np.stack([BYTE[lane] * visible for lane in (red, green, blue)], axis=1)
    return frame_of(colour.astype(np.uint8), hsync, vsync)


def watch_dvi(design, late=3):
    """The next whole frame on a compiled design's `tmds`, plugged in `late` bits into a symbol."""
    design.run(LINE)
    (words,) = record(design, ["tmds"], WATCH)
    return receive([serialise(words >> 10 * lane & 1023)[late:] for lane in range(3)])
