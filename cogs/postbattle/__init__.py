"""The pages, summary and market of an aftermath."""
