from tests.sim.table.session import *  # noqa: F403
