"""Copied beside compiled modules as `sitecustomize`, so that they stand in for their sources.

With that folder on PYTHONPATH, a process and all its workers run the compiled build.
"""

import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path


class CompiledFinder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        file = Path(__file__).parent / (name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        return spec_from_file_location(name, file) if file.exists() else None


sys.meta_path.insert(0, CompiledFinder())
