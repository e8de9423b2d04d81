"""The functions behind the commands.

`iriscam.cli` imports all of them on every run, so each imports NumPy, OpenCV and Rich only inside
its function.
"""
