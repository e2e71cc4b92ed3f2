"""The computers of Coiffeur."""
