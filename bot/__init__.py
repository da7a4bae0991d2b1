"""The application: command line, use cases, storage and roster readers."""
