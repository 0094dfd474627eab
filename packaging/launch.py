"""The script that the bundle's programs run."""

import gc
import sys
from importlib import import_module

from monumental_gui.audio import PROCESS_FLAG

# All that has been loaded so far stays for good.
gc.freeze()
gc.enable()

if sys.argv[1:] == [PROCESS_FLAG]:
    from monumental_gui.audio import worker

    worker.main()
else:
    from monumental_gui.cli import main

    if sys.argv[1:]:
        # It may be a worker. See `installers/hastening.py`.
        import_module("pyi_rth_multiprocessing")
    main()
