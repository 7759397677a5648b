"""python -m spaceport"""

import sys

from spaceport.cli import main

if __name__ == "__main__":
    sys.exit(main())
