import os
import signal
import sys

import pytest

from spaceport.bots.pool import BotPool


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal masks")
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting():
    pool = BotPool(1)
    try:
        answer = pool.submit(os.getpid)
        (worker,) = pool._processes
        os.kill(worker, signal.SIGINT)

        assert answer.result() == worker
    finally:
        pool.stop()
