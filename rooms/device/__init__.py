"""A solo table that runs in the browser, under Pyodide. All of it is sent there, so it has no models."""
