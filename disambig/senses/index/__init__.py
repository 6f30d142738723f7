"""The inventory compiled into arrays that a whole batch of questions can be scored against."""
