"""Above the table: the queue, tournaments and the messages about them. All is pure, except in `stored`."""
