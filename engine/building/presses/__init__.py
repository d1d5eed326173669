"""What one press can do, and what its button says."""
