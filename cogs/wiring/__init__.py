"""What every cog stands on: answering, routing, posting and keeping time."""
