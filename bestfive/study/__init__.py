"""What a player asks of a spot besides its equity."""
