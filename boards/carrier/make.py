"""Build the carrier board, check it, and write what a board house asks for.

Run it with the Python that has KiCad 6's pcbnew: on Debian 12, /usr/bin/python3.
"""

import argparse
import importlib.util
import sys
from pathlib import Path

_INSTALL = "apt-get install --no-install-recommends kicad kicad-footprints"


def _make(folder: Path) -> None:
    import assembly
    import footprints
    import outputs
    import pcb
    import pcbnew

    if not pcbnew.Version().startswith("6."):
        sys.exit(
            f"This is KiCad {pcbnew.Version()}, and the script needs 6. "
            "Open boards/carrier/carrier.kicad_pcb in it, and use File, Fabrication Outputs."
        )
    if not Path(footprints.LIBRARIES, "Battery.pretty").is_dir():
        sys.exit(f"KiCad's footprints are not in {footprints.LIBRARIES}. Run `{_INSTALL}`.")
    folder.mkdir(parents=True, exist_ok=True)
    gerbers, report = folder / "gerbers.zip", folder / "drc.txt"
    gerbers.unlink(missing_ok=True)  # An earlier run's must not pass for this one's.
    report.write_text("")  # KiCad itself says nothing of a folder that it cannot write to.
    board = pcb.build(folder / "carrier.kicad_pcb")
    outputs.picture(board, folder / "carrier.svg")
    if faults := pcb.faults(board, report):
        sys.exit(f"The board has {faults} faults, so there are no Gerbers. See {report}.")
    # Plotted from the saved file, so that a test can plot that file again and compare.
    outputs.gerbers(pcbnew.LoadBoard(board.GetFileName()), gerbers)
    for name, text in assembly.tables().items():
        (folder / name).write_text(text, encoding="utf-8")
    print(f"Wrote gerbers.zip, parts.csv and positions.csv in {folder}. KiCad finds no fault.")
    print("This board has never been manufactured: read docs/building.md before you order.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, required=True)
    folder = parser.parse_args().output
    if not importlib.util.find_spec("pcbnew"):
        sys.exit(f"This Python has no KiCad. Run `{_INSTALL}`, then use /usr/bin/python3.")
    sys.path.append(str(Path(__file__).resolve().parents[2] / "host"))
    try:
        _make(folder.resolve())
    except OSError as error:
        sys.exit(f"Cannot write in {folder}: {error.strerror or error}. Choose another folder.")


if __name__ == "__main__":
    main()
