"""What the tests share: courses on disk, labs in Pyodide, servers and pages."""
