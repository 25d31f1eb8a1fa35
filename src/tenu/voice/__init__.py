"""Speech, made on this machine. Its libraries are an extra, and are imported on first use."""
