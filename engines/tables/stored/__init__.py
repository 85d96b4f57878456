"""Where tables meet the store."""
