"""A save in the testing chapter against Maven, for each of its worked suites."""

import json
import subprocess
from pathlib import Path

from harness import SOLUTIONS, compare, seconds, workspace
from student_loop import after_edits, saves
from watching import Watcher


def main() -> None:
    with workspace() as home:
        listed = json.loads(subprocess.check_output(["./kata", "list", "--json"], cwd=home))
        for exercise in listed["exercises"]:
            if exercise["chapter"] != "testing":
                continue
            file = home / "exercises" / exercise["file"]
            source = (SOLUTIONS / exercise["file"]).read_text(encoding="utf-8")
            command = ["mvn", "test", f"-Dtest={Path(exercise['file']).stem}Test"]
            file.write_text(source, encoding="utf-8")
            seconds(command, home)
            maven = after_edits([*command, "-o"], home, file, source, 0, 3)
            with Watcher(home, exercise["id"]) as watcher:
                times = saves(watcher, file, source, "passed", 11)
            compare(f"first 11 saves, {exercise['id']}", times, maven)


if __name__ == "__main__":
    main()
