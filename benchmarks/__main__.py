"""`make bench`. docs/benchmarks.md has the method and the figures."""

import argparse
import importlib
import os
import subprocess
from pathlib import Path

from benchmarks import runners
from benchmarks.harness import HERE

OTHERS = ("pacing", "kinds", "durability", "slack_side", "growth", "scaling", "commands")


def main() -> None:
    parts = (*runners.WORKLOADS, *OTHERS)
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; default: all")
    parser.add_argument("--peers", type=Path, metavar="DIR", help="also run the peers, installed in DIR if need be")
    parser.add_argument("--only", action="append", choices=runners.PEERS, help="just this peer")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    chosen, peers = options.parts or parts, (options.only or runners.PEERS) if options.peers else ()
    for peer in peers:
        os.environ["PEERS_DIR"] = str(options.peers.resolve())
        if not (options.peers / peer).exists():
            subprocess.run([HERE / "peers/install.sh", peer], check=True)
    if workloads := [part for part in chosen if part in runners.WORKLOADS]:
        runners.compare(workloads, peers)
    for part in chosen:
        if part in OTHERS:
            importlib.import_module(f"benchmarks.{part}").main()


main()
