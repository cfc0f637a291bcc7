"""Any game as one web page, which needs no server."""
