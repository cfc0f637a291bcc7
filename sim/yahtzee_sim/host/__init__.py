"""What both games use of this computer: its state folder, its keyboard and its serial ports."""
