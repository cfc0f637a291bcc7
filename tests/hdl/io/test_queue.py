"""The queue, beside a deque."""

import random
from collections import deque

from tests.hdl.simulation import drive, simulate
from yahtzee_hdl.io.queue import Queue


def test_it_keeps_the_order_and_drops_only_when_full():
    queue, chance, model = Queue(10), random.Random(0), deque()

    @simulate(queue)
    async def _(ctx):
        for word in range(Queue.DEPTH + 9):
            drive(ctx, queue.i, valid=1, payload=word)
            await ctx.tick()
        model.extend(range(Queue.DEPTH))
        for clock in range(3000):
            writes = 9 < clock < 2900 and chance.random() < 0.3
            drive(ctx, queue.i, valid=writes, payload=clock % 1024)
            ctx.set(queue.o.ready, ready := clock < 9 or chance.random() < 0.7)
            if ready and ctx.get(queue.o.valid):
                assert ctx.get(queue.o.payload) == model.popleft()
            model.extend([clock % 1024] * writes)
            await ctx.tick()
        assert not model and not ctx.get(queue.o.valid)
