"""Every command works, and plays the games that the source plays."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageStat

from checks import require
from checks.program import AWKWARD_NAME, PATIENCE, Program, at_home_in
from environment import ROOT
from monumental_gui.audio import PROCESS_FLAG

# By the language in which each is pictured.
GAMES = {
    "de": ("--seats", "random,easy,automa:2", "--modules", "heroes,monsters,renaissance"),
    "fr": ("--game", "antiquity", "--seats", "random,easy,normal"),
    "en": ("--seats", "random,random", "--pack", "photos.monupack"),
}
# It has a JPEG, a PNG and a WebP, each of which takes a library of its own.
PACK = ROOT / "tests" / "fixtures" / "packs" / "photos.monupack"
# A mean, out of 255. A missing font or picture differs by several times as much.
_MOST_DIFFERENCE = 0.2


def check(program: Program) -> None:
    with TemporaryDirectory() as folder:
        source = at_home_in(Path(folder), sys.executable, "-m", "monumental_gui", PYTHONPATH=str(ROOT))
        require(program.run("--version") == source.run("--version"), "The versions differ.")
        for each in (program, source):
            shutil.copy(PACK, each.home)
        for language, game in GAMES.items():
            _check_game(program, source, game, language)
        _check_challenges(program, source)
    program.run("pack", "export", "packs")
    for pack in sorted(program.home.glob("packs/*.toml"))[:2]:
        require("OK" in program.run("pack", "check", f"packs/{pack.name}"), f"{pack.name} is not valid.")
    require("nowhere" in program.run("simulate", "--map", "nowhere", status=2), "An error names no cause.")
    _check_sounds(program)
    _check_brackets(program)
    _check_closed_pipe(program)
    print("Every command works, and the games and their pictures are those of the source")


def check_bench(program: Program) -> None:
    """Apart from the others, because it clicks through whole games and takes longer than all of them."""
    require(json.loads(program.run("bench", "--seconds", "0.05", "--json")), "bench measured nothing.")
    print("bench measures every subject")


def _check_game(program: Program, source: Program, game: tuple[str, ...], language: str) -> None:
    saves = f"{AWKWARD_NAME} {language}"
    simulate = ("simulate", *game, "--games", "3", "--seed", "11", "--json", "--save", saves)
    played = program.run(*simulate, "--jobs", "2")
    require(played == source.run(*simulate), f"The games differ from the source's: {' '.join(game)}")
    save = f"{saves}/seed-11.monumental"
    require(json.loads(played.splitlines()[0])["digest"] in program.run("verify", save), "verify disagrees.")
    pictures = []
    for each in (program, source):
        each.run("--language", language, "screenshot", save, f"{saves}/table.png", "--at", "20")
        with Image.open(each.home / saves / "table.png") as picture:
            pictures.append(picture.convert("L"))
    difference = ImageStat.Stat(ImageChops.difference(*pictures)).mean[0]
    require(
        difference < _MOST_DIFFERENCE, f"The table looks different, by {difference:.2f}: {' '.join(game)}"
    )


def _check_challenges(program: Program, source: Program) -> None:
    """With the expert and the review, which read what has been learnt from the assets."""
    first = json.loads(source.run("challenges", "--json").splitlines()[0])["id"]
    for command in (
        ("challenges", "--json"),
        ("simulate", "--challenge", first, "--seats", "expert", "--seed", "1", "--json", "--save", first),
        ("review", f"{first}/seed-1.monumental", "--quick", "--json"),
    ):
        require(
            program.run(*command) == source.run(*command), f"It is not as the source: {' '.join(command)}"
        )


def _check_sounds(program: Program) -> None:
    """The sound process fails unless it loads its library, opens the null device and decodes each sound."""
    names = [file.stem for file in (ROOT / "assets" / "sounds").glob("*.flac")]
    requests = "".join(f"{name} 1\n" for name in names)
    script = Path(program.command[0])
    if (script.parent.parent / "pyvenv.cfg").exists():
        python = replace(program, command=[str(script.with_stem("python"))])
        python.run("-m", "monumental_gui.audio", input=requests)
    else:
        program.run(PROCESS_FLAG, input=requests)


def _check_brackets(program: Program) -> None:
    """A name is no pattern, even beside a file that it would match as one."""
    saves = program.home / f"{AWKWARD_NAME} en"
    (saves / "seed-12.monumental").rename(saves / "seed-1[1].monumental")
    require(
        "seed-1[1]" in program.run("verify", f"{saves.name}/seed-1[1].monumental"), "It read another file."
    )


def _check_closed_pipe(program: Program) -> None:
    command = [*program.command, "simulate", "--games", "10000", "--json", "--jobs", "2"]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=program.home, env=program.environment(), stdin=pipe, stdout=pipe, stderr=pipe
    ) as process:
        assert process.stdout and process.stderr
        process.stdout.readline()
        process.stdout.close()
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
        complaint = process.stderr.read().decode(errors="replace")
    require(not complaint, f"It complains when its reader has had enough:\n{complaint}")
