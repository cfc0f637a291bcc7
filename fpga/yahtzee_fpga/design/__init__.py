"""What is to be built: a game and a display on a board, and the top that joins them."""
