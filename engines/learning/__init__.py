"""The small networks that give each seat's chance to win, and how they are trained."""
