"""One live table: its seats, clocks, commands and bots. Knows no sockets and no SQL."""
