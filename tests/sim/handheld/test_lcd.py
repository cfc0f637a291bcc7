from yahtzee_sim.handheld.lcd import Frames, VirtualLcd


def frame(lit):
    return [
        (15 * high, 1 << common, (lit >> 32 * common ^ -high) & 0xFFFFFFFF)
        for common in range(4)
        for high in (0, 1)
    ]


def test_the_lcd_trusts_only_two_equal_frames():
    lcd, old, new = VirtualLcd(8), 0x1234 << 60 | 5, 1 << 127
    seen = []
    for pins in frame(old) * 2 + frame(old)[:4] + frame(new)[4:] + frame(new) * 2:
        if lcd.sample(pins):
            seen.append((lcd.picture, lcd.steady))
    assert seen == [(0, False), (old, True), (old, False), (old, False), (new, True)]


def test_whole_pictures_are_trusted_by_the_same_rule():
    frames, read = Frames(), []
    for picture in (0, 0, 5, 6, 6):
        frames.take(picture)
        read.append(frames.read())
    assert read == [None, 0, None, None, 6]
