"""An agent hosted on the Codeer platform."""
