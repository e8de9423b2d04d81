"""From eye crops to a decision: array code that knows no camera, gallery or terminal."""
