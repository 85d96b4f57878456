"""The tools that every picture is drawn with."""
