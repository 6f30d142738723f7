"""The two ways to choose a sense, and the cascade of stages that they share."""
