"""What all kinds of event share. Each kind is declared in its own feature's folder."""
