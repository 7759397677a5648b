"""./run"""

import os
import signal
import subprocess
import sys

from tools import compiled, environment
from tools.web import Web


def main(arguments: list[str]) -> int:
    with environment.setting_up():
        environment.prepare("run")
        if needs_page(arguments):
            Web(environment.ROOT, environment.node_home()).build()
    command = [str(environment.PYTHON), "-P", "-m", "spaceport", *arguments]
    variables = compiled.best_environment()
    if sys.platform != "win32":
        os.execve(command[0], command, variables)  # So that signals reach the server itself.
    signal.signal(signal.SIGINT, lambda *_: None)  # Else Ctrl-C would kill it as it tidies up.
    return subprocess.call(command, env=variables)


def needs_page(arguments: list[str]) -> bool:
    serving = not arguments or arguments[0] == "serve" or arguments[0].startswith("-")
    return serving and {"--help", "-h", "--version"}.isdisjoint(arguments)
