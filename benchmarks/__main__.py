"""Prints the table in docs/performance.md. Exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys

from . import rig as rigs
from . import stepping, teaching, visits, working
from .figures import HEADER

GROUPS = {
    "visits": visits.loopback,
    "exercises": visits.many_exercises,
    "throttled": visits.throttled,
    "sizes": visits.sizes,
    "corridor": working.corridor,
    "turtle": working.turtle,
    "stepper": stepping.stepper,
    "labs": working.every_lab,
    "building": teaching.building,
    "regrading": teaching.regrading,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    parser.add_argument("--runs", type=int, default=5, help="how many runs a median is taken of")
    arguments = parser.parse_args()
    all_met = True
    with rigs.set_up(arguments.runs) as rig:
        machine = f"{os.cpu_count()} cores, {platform.machine()}, Chromium {rig.browser.version}"
        print(f"{machine}; medians of {rig.runs}\n\n{HEADER}", flush=True)
        for group in arguments.only:
            for figure in GROUPS[group](rig):
                print(figure.row(), flush=True)
                all_met &= figure.is_met
    return int(not all_met)


if __name__ == "__main__":
    sys.exit(main())
