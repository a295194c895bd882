"""Pyodide under Node: the toolchain, wheels, bundles and jobs."""
