"""Keeps native libraries' warnings off stderr: a fault is reported once, as an iriscam error."""

import os

import cv2


def quieten_opencv() -> None:
    """Silence OpenCV's and FFmpeg's logs, unless the user has set their levels."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # AV_LOG_QUIET
    if "OPENCV_LOG_LEVEL" not in os.environ:
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
