"""The computer players, the baselines that they are measured against, and what trains `hard`."""
