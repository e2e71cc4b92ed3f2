"""The files with which a browser runs `rooms.device`: Pyodide, its packages, and our own code."""
