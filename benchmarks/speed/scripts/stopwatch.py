"""Run a command; print its exit code, seconds, CPU seconds, peak megabytes and output as JSON.

It is a small process of its own because a child's peak memory starts at its parent's.
"""

import json
import resource
import subprocess
import sys
import time

began = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
seconds = time.perf_counter() - began
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
cpu_seconds = usage.ru_utime + usage.ru_stime
print(json.dumps([done.returncode, seconds, cpu_seconds, megabytes, done.stdout]))
