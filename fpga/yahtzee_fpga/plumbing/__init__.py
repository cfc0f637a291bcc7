"""What every command needs, whatever it does: errors, output files, the cache and the tools.

It lies in this package only because that is the lowest one that runs on the host.
"""
