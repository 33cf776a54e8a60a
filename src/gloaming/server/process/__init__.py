"""The server as a process: its port, its logs, its memory and its end."""
