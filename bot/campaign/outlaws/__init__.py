"""The Watch: accusations, verdicts, bounties, and an outlaw's way back by fine or trial."""
