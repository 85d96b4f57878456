"""The small networks that `hard` players judge positions by, and how they are trained."""
