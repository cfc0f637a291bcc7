"""The reference model of the rules, and the judges of a part. No game ever asks them."""
