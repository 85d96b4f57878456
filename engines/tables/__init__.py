"""A game at a table, the same for every game. All is pure, `Table` in and `Change` out, except in `stored`."""
