"""Verify NAME at the camera for SECONDS, and print the percentage of its FPS frames never seen."""

import sys

import iriscam

name, seconds, fps = sys.argv[1], float(sys.argv[2]), float(sys.argv[3])
times: list[float] = []
iriscam.verify(name, timeout=seconds, observer=lambda s: times.append(s.sighting.frame.time or 0))
sent = round((times[-1] - times[0]) * fps) + 1
print(100 * max(sent - len(times), 0) / sent)
