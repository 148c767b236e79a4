"""Lets `python -m peekbox_host` stand for `peekbox`."""

import sys

from peekbox_host.cli import main

sys.exit(main())
