"""The pages, summary and market of an aftermath, and amendments to a confirmed report."""
