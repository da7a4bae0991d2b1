"""A warband and its warriors: founding, mustering, hiring, trading, editing and Undo."""
