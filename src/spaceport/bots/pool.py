"""Worker processes for bots, which never outlive the process that started them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class BotPool(ProcessPoolExecutor):
    def __init__(self, workers: int) -> None:
        if sys.platform == "win32":
            workers = min(workers, 61)  # More are refused there.
        super().__init__(workers, multiprocessing.get_context("spawn"), _start_worker)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """A worker may start here. It inherits the block, so Ctrl-C cannot catch it starting."""
        if sys.platform == "win32":
            return super().submit(fn, *args, **kwargs)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def stop(self) -> None:
        """Ends the workers now, where `shutdown` would wait for them to finish thinking."""
        for process in list(self._processes.values()):
            process.terminate()
        self.shutdown()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
