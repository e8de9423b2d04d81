"""Iris and eye-surround recognition on an ordinary webcam."""
