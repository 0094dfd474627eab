"""Takes from the bundle's start what the title screen need not wait for."""

import compileall
import shutil
import sys
from importlib.resources import files
from typing import Any

from installers.product import PACKAGING, WORK, run

# The installers are compressed as a whole, so the modules need not be inflated at each start.
UNCOMPRESSED = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
FIRST_HOOK = str(PACKAGING / "first_hook.py")
_WORKERS_HOOK = "pyi_rth_multiprocessing"


def shiboken_support() -> tuple[str, str]:
    """Shiboken compiles its own Python files at each start, unless it finds them in `files.dir`.

    `SBK_EMBED=0` has it write them there. It does so in a copy, so that our environment stays as installed.
    """
    copy = shutil.copytree(str(files("shiboken6")), WORK / "shiboken" / "shiboken6")
    run(sys.executable, "-c", "import os; os.environ['SBK_EMBED'] = '0'; import shiboken6", cwd=copy.parent)
    folder = copy / "files.dir"
    # Bytecode without its source is never stale, whatever time an installer gives the files.
    if not (folder.is_dir() and compileall.compile_dir(folder, quiet=1, legacy=True)):
        sys.exit("Shiboken's support files could not be compiled.")
    for unwanted in (*folder.rglob("*.py"), *folder.rglob("__pycache__/*")):
        unwanted.unlink()
    return str(folder), "shiboken6/files.dir"


def defer_workers_hook(analysis: Any) -> None:
    """It becomes a module, which `launch.py` imports when it may be a worker."""
    [hook] = [script for script in analysis.scripts if script[0] == _WORKERS_HOOK]
    analysis.scripts.remove(hook)
    analysis.pure.append((_WORKERS_HOOK, hook[1], "PYMODULE"))
