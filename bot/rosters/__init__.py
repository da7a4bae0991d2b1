"""Reading a warband's roster from a file or pasted text, and writing it as hero lines.

`reading.read_roster` tells the format and calls its reader. Every reader hands what it finds to a
`roster.Reading`, which checks it and makes the `roster.Roster`.
"""
