"""Turns a course folder into a site: load, record, render, bundle, publish."""
