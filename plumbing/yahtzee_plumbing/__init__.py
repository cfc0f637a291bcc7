"""What every command needs, whatever it does: errors, output files, the cache and the tools."""
