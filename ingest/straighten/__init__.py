"""Making a scan or photo look like a rendered page."""
