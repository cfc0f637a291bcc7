"""What each move cost: asking the coach's judge, and its verdicts as values and in words."""
