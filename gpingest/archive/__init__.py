"""`gpingest convert`: many booklets to JSON, unattended."""
