"""The computer players, and what trains `hard`."""
