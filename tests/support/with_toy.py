"""`python -m support.with_toy` is `spaceport` with the toy game installed beside the others.

TOY_LIMITS lowers the server's limits.
"""

import json
import os
import sys
from pathlib import Path

from spaceport.server import limits

SITE = Path(__file__).with_name("toy_site")
"""What pip would add to site-packages for the toy."""

# A worker process imports its parent's main module under the second name.
if __name__ in {"__main__", "__mp_main__"}:
    sys.path.append(str(SITE))
    vars(limits).update(json.loads(os.environ.get("TOY_LIMITS", "{}")))
if __name__ == "__main__":
    from spaceport.cli import main

    sys.exit(main())
