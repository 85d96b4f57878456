"""What makes the files that are shipped: trained networks and palettes. It needs the `dev` extra."""
