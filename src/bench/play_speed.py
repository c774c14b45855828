"""What a slider's answer costs on the play page, against a save's verdict in watch mode."""

import json
import statistics
import subprocess
import time
import urllib.request

from harness import SOLUTIONS, workspace
from student_loop import ADAM, saves
from watching import Watcher

MOVES = 21


def main() -> None:
    with workspace() as home:
        file = home / "exercises" / ADAM
        right = (SOLUTIONS / ADAM).read_text(encoding="utf-8")
        file.write_text(right, encoding="utf-8")
        with Watcher(home, "adam") as watcher:
            save = statistics.median(saves(watcher, file, right, "passed", MOVES))
        command = ["./kata", "play", "adam", "--no-open"]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        times = []
        with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            view = server.stdout.readline().strip().replace("/?", "/view?")
            for move in range(MOVES + 1):
                start = time.perf_counter()
                answer = json.load(direct.open(f"{view}&adam.rate=0.1&condition={25 + move}"))
                times.append(time.perf_counter() - start)
                assert answer["tracks"][0]["yours"]
            server.terminate()
        # The first request is the page's opening, and no slider's.
        slider = statistics.median(times[1:])
        print(f"a slider: {slider:.3f} s, which is {slider / save:.0%} of a save's {save:.3f} s")


if __name__ == "__main__":
    main()
