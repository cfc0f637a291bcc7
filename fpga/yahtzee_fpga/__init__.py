"""From gateware to a board.

The modules here are what a board's file uses. They hold records, and import none of the folders.
``yahtzee build`` goes from such a record to a bitstream in five steps:

1. ``boards/`` finds the :class:`Board`, which says which pin does what.
2. ``design/offers.py`` adds a game and a display to it. The result is a :class:`Target`.
3. ``design/target.py`` works out the wires and the clock, and ``design/gateware.py`` the game.
4. ``design/board_top.py`` joins those three into the design's top module.
5. ``build/`` runs the tools on it. ``vendors/`` has what differs between FPGA families.
"""

__all__: list[str] = []
