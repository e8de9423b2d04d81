"""From eye crops to a decision: array code that knows no camera, disk or terminal."""
