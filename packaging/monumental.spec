# One folder, so that Qt stays replaceable as its licence asks. Run it through packaging/build.py.
import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from installers import contents, hastening, icons, macos, product, windows

analysis = Analysis(
    [str(product.PACKAGING / "launch.py")],
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
    datas=[*contents.data(), hastening.shiboken_support()],
    runtime_hooks=[hastening.FIRST_HOOK],
)
hastening.defer_workers_hook(analysis)
code = PYZ(analysis.pure)
icon = {"win32": str(icons.ICO), "darwin": str(icons.ICNS)}.get(sys.platform)


def program(name, *, console):
    # UTF-8 mode, so that names and paths survive whatever the locale or code page is.
    options = [("X utf8", None, "OPTION")]
    return EXE(
        code,
        analysis.scripts,
        options,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon,
        upx=False,
        version=windows.version_resource(name) if sys.platform == "win32" else None,
    )


programs = [program(product.COMMAND, console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either has a console or cannot print, so there is one of each.
    programs.append(program(f"{product.COMMAND}w", console=False))

files = [entry for entry in analysis.binaries + analysis.datas if contents.is_needed(*entry[:2])]
folder = COLLECT(*programs, files, name=product.COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.APP.name,
        icon=icon,
        bundle_identifier=macos.IDENTIFIER,
        version=product.VERSION,
        info_plist=macos.INFO,
    )
