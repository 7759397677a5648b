"""Worker processes for bots, which never outlive the process that started them."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


class BotPool(ProcessPoolExecutor):
    def __init__(self, workers: int) -> None:
        super().__init__(workers, multiprocessing.get_context("spawn"), _start_worker)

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
