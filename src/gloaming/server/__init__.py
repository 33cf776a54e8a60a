"""Routes, live sockets and limits."""
