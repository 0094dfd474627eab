"""The script that the bundle's programs run."""

import sys

from monumental_gui.audio import PROCESS_FLAG

if sys.argv[1:] == [PROCESS_FLAG]:
    from monumental_gui.audio import worker

    worker.main()
else:
    from monumental_gui.cli import main

    main()
