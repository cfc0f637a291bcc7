"""Keys as the game's state machines get them."""

from yahtzee_hdl.table.game import CLOCKS_PER_STEP

MOVES = {"↑": "up", "↓": "down", "←": "left", "→": "right", "⏎": "fire", "⌫": "erase", "⇤": "back"}


def as_press(key):
    if key in MOVES:
        return {MOVES[key]: 1}
    return {"text": 1, "character": ord(key), "fire": key == " "}


async def press(ctx, design, keys, *, apart=CLOCKS_PER_STEP):
    """Offer each key until `design` takes it. Returns how many made it `done`."""
    done = 0
    for key in keys:
        for _ in range(200):
            ctx.set(design.press, as_press(key))
            taken, finished = ctx.get(design.ready), ctx.get(design.done)
            await ctx.tick()
            ctx.set(design.press, {})
            for _ in range(apart - 1):
                await ctx.tick()
            if taken:
                done += finished
                break
        else:
            raise AssertionError(f"{key!r} is never taken")
    return done
