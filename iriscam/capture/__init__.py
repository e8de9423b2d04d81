"""From cameras and files to bursts of eye crops."""
