"""What people see: terminal output, the preview window and plots."""
